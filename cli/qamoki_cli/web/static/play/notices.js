// What is said outside the screen: a passing message, and lines for a screen reader.

import { node } from "./nodes.js";

const MS_PER_CHARACTER = 60;
const SHORTEST_MS = 2500;
const LINES_KEPT = 8;
const shown = document.getElementById("toast");
const spoken = document.getElementById("spoken");
let timer;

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
