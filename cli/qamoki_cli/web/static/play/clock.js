// The match's clock, which runs on between scenes.

import { node, text } from "./nodes.js";
import { redrawIn } from "./screen.js";

const SECOND = 1000;
const HURRY_MS = 5000;
let offset = 0;

export function setClock(now) {
  offset = now - performance.now();
}

export const now = () => performance.now() + offset;

// Whether that time is still to come. The screen is drawn again when it does.
export function before(time = 0) {
  const left = time - now();
  if (left > 0) redrawIn(left + 1);
  return left > 0;
}

// A bar that empties, second by second.
export function countdown(start, end) {
  const left = Math.max(0, end - now());
  if (left) redrawIn((left % SECOND) + 1);
  const seconds = Math.ceil(left / SECOND);
  const next = Math.max(0, seconds - 1) * SECOND; // where the bar will be at the next drawing
  return node(
    "div.countdown",
    {
      role: "timer",
      "data-key": end,
      "data-hurry": left < Math.min(HURRY_MS, (end - start) / 2),
      vars: { "--left": next / Math.max(end - start, 1) },
    },
    node("span"),
    text("small", `${seconds}`),
  );
}
