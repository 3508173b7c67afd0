// Dragging a card onto another does what tapping one and then the other does.

import { floatingCopy } from "./motion.js";

const SLACK = 12; // px: a shorter move is a tap

// A handler of `pointerdown`, which calls `lifted()` and then `dropped(id of the card below)`.
export const dragging = (lifted, dropped) => (down) => {
  if (!down.isPrimary || down.button) return;
  const card = down.currentTarget;
  let copy;

  function follow({ clientX, clientY }) {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (!copy && Math.hypot(x, y) < SLACK) return;
    if (!copy) {
      copy = floatingCopy(card, card.getBoundingClientRect());
      lifted();
    }
    copy.style.transform = `translate(${x}px, ${y}px) rotate(-4deg)`;
  }

  function release({ type, clientX, clientY }) {
    listen(removeEventListener);
    if (!copy) return;
    copy.remove();
    const below = document.elementFromPoint(clientX, clientY)?.closest("[data-card]");
    if (type === "pointerup" && below && below.parentNode !== card.parentNode)
      dropped(Number(below.dataset.card));
    // A mouse that comes back to the card also clicks it, which would put it down.
    const swallow = (click) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
  }

  function listen(method) {
    method("pointermove", follow);
    method("pointerup", release);
    method("pointercancel", release);
  }
  listen(addEventListener);
};
