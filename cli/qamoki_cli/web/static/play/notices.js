// What is said outside the screen: a passing message, a lost connection, lines for a screen reader.

import { label } from "./labels.js";
import { node } from "./nodes.js";

const MS_PER_CHARACTER = 60;
const SHORTEST_MS = 2500;
const LINES_KEPT = 8;
const LONG_LOSS_MS = 20_000;
const shown = document.getElementById("toast");
const spoken = document.getElementById("spoken");
const banner = document.getElementById("connection");
let timer, worry;

export function toast(words, tone = "bad") {
  clearTimeout(timer);
  shown.replaceChildren(node("p", { "data-kind": tone }, words));
  timer = setTimeout(clearToast, SHORTEST_MS + MS_PER_CHARACTER * words.length);
}

export const clearToast = () => shown.replaceChildren();

export function speak(lines) {
  spoken.append(...lines.map((words) => node("p", {}, words)));
  while (spoken.children.length > LINES_KEPT) spoken.firstChild.remove();
}

export function showConnection(state) {
  if (document.body.dataset.connection === state) return;
  document.body.dataset.connection = state;
  clearTimeout(worry);
  // On a first visit no label has come yet, so the page itself brings a sentence.
  const say = (name) => banner.replaceChildren(node("span", {}, label(name) || banner.dataset.unreachable));
  if (state !== "lost") return banner.replaceChildren();
  say("reconnecting");
  worry = setTimeout(say, LONG_LOSS_MS, "still_lost");
}
