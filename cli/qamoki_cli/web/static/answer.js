// Draws the library's explanation. Every verdict, sentence and threshold comes from there.

import { asTyped, button, chain, element, sign } from "./dom.js";
import { label } from "./labels.js";

export const drawWaiting = () => element("p", { class: "waiting" }, label("waiting"));

export const drawError = (error, retry) =>
  element(
    "div",
    { class: "alert" },
    element("p", { role: "alert" }, error.message),
    retry && button("pill", retry, label("retry")),
  );

export function drawAnswer({ outcome, doubts, links, standards }, plea, actions) {
  const pleadable = links.filter((link) => link.pleadable).pop(); // one plea serves both links of a joker
  const { judgeAgain } = actions;
  return [
    outcome && drawOutcome(outcome),
    outcome && judgeAgain && element("p", { class: "doubt" }, `${standards}.`, button("link", judgeAgain, label("judge_again"))),
    ...doubts.map((doubt) => drawDoubt(doubt, actions.choose)),
    outcome && button("pill", actions.fresh, label("fresh")),
    ...links.map((link) => drawLink(link, link === pleadable && drawPlea(plea, actions.plead), actions)),
  ].filter(Boolean);
}

function drawOutcome({ verdict, heading, reason, words }) {
  return element(
    "div",
    { class: "outcome", "data-verdict": verdict },
    element("h2", {}, element("span", {}, heading), sign()),
    element("p", { class: "words" }, chain(words)),
    reason && element("p", {}, reason),
  );
}

function drawDoubt({ field, message, choices }, choose) {
  const buttons = choices.map((word) =>
    button("pill main", () => choose(field, word), element("span", { lang: "fr" }, word)),
  );
  return element(
    "div",
    { class: "doubt" },
    element("p", {}, message),
    buttons.length && element("div", { class: "choices" }, buttons),
  );
}

function drawLink(link, plea, actions) {
  const { kind, verdict, heading, reason, words, splits, notes, fields } = link;
  return element(
    "article",
    { class: "ruling", "data-kind": kind, "data-verdict": verdict },
    element("h3", {}, sign(), heading),
    splits.map(drawSplit),
    !splits.length && fields.includes("via") && element("p", { class: "note" }, chain(words)),
    element("p", {}, reason),
    notes.map((note) => element("p", { class: "note" }, note)),
    plea,
    link.house ? button("link", () => actions.unrule(link), label("withdraw")) : null,
    (!link.house || link.undecided) && drawDecision(link, actions.rule),
  );
}

function drawPlea(plea, plead) {
  const input = asTyped(element("input", { name: "because", enterkeyhint: "go", autocomplete: "off" }));
  input.value = plea ?? "";
  const form = element(
    "form",
    { class: "plea" },
    element("label", {}, label("plea"), input),
    element("button", { class: "pill main" }, label("plead")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    plead(input.value.trim());
  });
  return form;
}

function drawDecision(link, rule) {
  const choice = (verdict, name) => button(`pill ${verdict}`, () => rule(link, verdict), label(name));
  return element(
    "details",
    link.undecided ? { open: "" } : {},
    element("summary", {}, label("table_decides")),
    element("div", { class: "choices" }, choice("accepted", "accept"), choice("refused", "refuse")),
    element("p", { class: "note" }, label("kept")),
  );
}

function drawSplit({ written, spoken, marked }) {
  const tiles = written.map((letters, index) =>
    element(
      index === marked ? "mark" : "span",
      {},
      element("b", {}, letters),
      element("small", { "aria-hidden": "true" }, `/${spoken[index]}/`),
    ),
  );
  return element("p", { class: "split", lang: "fr" }, tiles);
}
