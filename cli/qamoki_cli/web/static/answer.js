// Draws the server's explanation. Every verdict, sentence and threshold comes from there.

import { button, chain, element, sign } from "./dom.js";

export function drawAnswer({ doubts, rulings, steps }, choose) {
  return [
    ...doubts.map((doubt) => drawDoubt(doubt, choose)),
    ...rulings.map((ruling) => drawRuling(ruling, "ruling")),
    ...steps.map((ruling) => drawRuling(ruling, "ruling step")),
  ];
}

function drawDoubt({ field, message, choices }, choose) {
  const buttons = choices.map((word) =>
    button(() => choose(field, word), element("span", { lang: "fr" }, word)),
  );
  return element(
    "div",
    { class: "doubt" },
    element("p", {}, message),
    buttons.length && element("div", { class: "choices" }, buttons),
  );
}

function drawRuling({ kind, verdict, title, label, reason, words, splits, notes }, style) {
  return element(
    "article",
    { class: style, "data-kind": kind, "data-verdict": verdict },
    element("h2", {}, element("span", {}, element("small", {}, title), " ", label), sign()),
    element(
      "div",
      { class: "details" },
      splits.length ? splits.map(drawSplit) : element("p", { class: "pair" }, chain(words)),
      element("p", { class: "reason" }, reason),
      notes.map((note) => element("p", { class: "note" }, note)),
    ),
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
