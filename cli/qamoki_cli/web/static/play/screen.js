// The screen is a function of the last message and of what the player has picked.

import { withMovingCards } from "./motion.js";
import { patchChildren } from "./patch.js";

const root = document.getElementById("screen");
let view, timer;
let soonest = Infinity;

export function show(next) {
  view = next;
  redraw();
}

export function redraw() {
  if (!view) return;
  clearTimeout(timer);
  soonest = Infinity;
  const hadFocus = root.contains(document.activeElement);
  const tree = view();
  const added = withMovingCards(root, () => patchChildren(root, [tree]));
  const first = (selector) =>
    added.map((top) => (top.matches(selector) ? top : top.querySelector(selector))).find(Boolean);
  const lostFocus = hadFocus && !root.contains(document.activeElement);
  (first("[data-focus]") ?? (lostFocus ? root.querySelector("[data-anchor]") : null))?.focus({
    preventScroll: true,
  });
  if (soonest < Infinity) timer = setTimeout(redraw, soonest);
}

// For a view that depends on the time.
export function redrawIn(milliseconds) {
  soonest = Math.min(soonest, milliseconds);
}
