// Wires the form to the referee.

import { drawAnswer } from "./answer.js";
import { complete } from "./completion.js";
import { recall, remember } from "./memory.js";
import { recentDisputes } from "./recent.js";

const PATIENCE_MS = 10_000;
const byId = (id) => document.getElementById(id);
const root = document.documentElement;
const form = byId("dispute");
const { a, b, via, joker, strictness, strict } = form.elements;
const addRecent = recentDisputes(byId("recent"), play);
let latest = 0;
let chosen = new Set(); // the fields whose word was picked among its spellings

async function ask(path, query) {
  const address = `/api/${path}?${new URLSearchParams({ ...query, lang: root.lang })}`;
  const offline = { error: byId("error").dataset.offline };
  const body = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.json())
    .catch(() => offline);
  if (body.error) throw new Error(body.error);
  return body;
}

function currentMove() {
  const exact = [a, via, b].filter((field) => field.offsetParent && chosen.has(field.name));
  const pair = { a: a.value.trim(), b: b.value.trim(), exact: exact.map(({ name }) => name) };
  return joker.value ? { ...pair, via: via.value.trim(), joker: joker.value } : pair;
}

function fill(move) {
  for (const field of [a, via, b]) field.value = move[field.name] ?? "";
  joker.value = move.joker ?? "";
  chosen = new Set(move.exact);
  showFields();
}

function play(move) {
  fill(move);
  judge();
}

function showFields() {
  via.parentElement.hidden = !joker.value;
  b.required = !joker.value;
}

function firstMissing() {
  return [a, via, b].find((field) => field.required && field.offsetParent && !field.value.trim());
}

function clearAnswer() {
  latest += 1;
  for (const id of ["answer", "error", "spoken"]) byId(id).replaceChildren();
}

async function judge({ reveal = true } = {}) {
  const move = currentMove();
  const mine = (latest += 1);
  const query = { ...move, strictness: strictness.value, strict: strict.checked, explain: true };
  const outcome = await ask(move.joker ? "joker" : "judge", query).catch((error) => ({ error }));
  if (mine !== latest) return;
  clearAnswer();
  if (outcome.error) return byId("error").append(outcome.error.message);

  const { explanation } = outcome;
  const choose = (field, word) => play({ ...move, [field]: word, exact: [...move.exact, field] });
  byId("answer").append(...drawAnswer(explanation, choose));
  byId("spoken").append(explanation.summary);
  if (explanation.rulings.length) addRecent(move, explanation.rulings);
  if (reveal) {
    // Taking the focus from the field also puts a phone's keyboard away.
    byId("answer").focus({ preventScroll: true });
    byId("answer").scrollIntoView({ block: "nearest" });
  }
}

function setTheme(dark) {
  root.dataset.theme = dark ? "dark" : "light";
  byId("theme").setAttribute("aria-pressed", dark);
}

for (const field of [a, via, b]) {
  // A phone's own corrections would change the word behind the player's back.
  const plain = { autocapitalize: "none", autocorrect: "off", spellcheck: false, dir: "auto", lang: "fr" };
  for (const [name, value] of Object.entries(plain)) field.setAttribute(name, value);
  field.addEventListener("focus", () => field.select());
  field.addEventListener("input", () => chosen.delete(field.name));
  complete(field, async (prefix) => (await ask("complete", { prefix })).words);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const missing = firstMissing();
  // Enter in a filled field moves on to the empty one; otherwise the server says what is missing.
  const movingOn = missing && missing !== document.activeElement && document.activeElement.matches("input");
  missing?.focus();
  if (!movingOn) judge();
});

for (const choice of joker) {
  choice.addEventListener("change", () => {
    showFields();
    clearAnswer();
  });
}

for (const setting of [...strictness, strict]) {
  setting.addEventListener("change", () => {
    remember("standards", { strictness: strictness.value, strict: strict.checked, served });
    if (byId("answer").hasChildNodes() && !firstMissing()) judge({ reveal: false });
  });
}

byId("theme").addEventListener("click", () => {
  setTheme(root.dataset.theme !== "dark");
  remember("dark", root.dataset.theme === "dark");
});

byId("language").addEventListener("click", ({ target }) => {
  const address = new URL(location);
  address.searchParams.set("lang", target.lang);
  remember("carried", { move: currentMove(), judged: byId("answer").hasChildNodes() });
  location.replace(address);
});

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => setTheme(recall("dark") ?? darkSystem.matches);
darkSystem.addEventListener("change", followTheme);
followTheme();

// The phone's last choice holds until the server is started with other standards.
const defaults = byId("defaults").dataset;
const served = `${defaults.strictness} ${defaults.strict}`;
const kept = recall("standards")?.served === served ? recall("standards") : {};
strictness.value = kept.strictness ?? defaults.strictness;
strict.checked = kept.strict ?? defaults.strict === "true";

const carried = recall("carried");
remember("carried", null);
fill(carried?.move ?? currentMove());
if (carried?.judged) judge();
