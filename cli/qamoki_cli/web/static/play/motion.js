// Cards that move. A card is an element with `data-card`; a new one comes from the element whose
// `data-source` is its `data-from`. What has a new `data-reveal` is scrolled into view.

const FLIGHT = { duration: 380, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };
const SMALLEST_MOVE = 14; // px: less is a card being lifted
const STAGGER_MS = 45;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

function places(root) {
  const cards = [...root.querySelectorAll("[data-card]")];
  return new Map(
    cards.map((card) => [
      card.dataset.card,
      { card, box: card.getBoundingClientRect(), row: card.parentNode },
    ]),
  );
}

// Runs `change`, animates the difference, and returns what `change` returned.
export function withMovingCards(root, change) {
  const before = places(root);
  const sources = new Map(
    [...root.querySelectorAll("[data-source]")].map((at) => [at.dataset.source, at.getBoundingClientRect()]),
  );
  const toReveal = () => [...root.querySelectorAll("[data-reveal]")];
  const revealed = new Map(toReveal().map((each) => [each, each.dataset.reveal]));
  const result = change();
  const fresh = toReveal().filter((each) => revealed.get(each) !== each.dataset.reveal);
  // Results come first and matter most. Of cards, the last is the latest.
  (fresh.find((each) => !each.dataset.card) ?? fresh.pop())?.scrollIntoView({ block: "nearest" });
  if (calm.matches || document.hidden) return result;

  const after = places(root);
  for (const [id, { card, box, row }] of before) {
    if (!after.has(id) && row.isConnected && inView(box, row)) {
      ghost(card, box, [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { opacity: 0 }]);
    }
  }
  let dealt = 0;
  for (const [id, { card, box, row }] of after) {
    const old = before.get(id);
    const from = old?.box ?? sources.get(card.dataset.from);
    if (old?.row === row) slide(card, from, box);
    else if (from && inView(box, row)) fly(card, from, box, old ? 0 : STAGGER_MS * dealt++);
    else card.animate({ opacity: [0, 1], transform: ["scale(0.6)", "none"] }, FLIGHT);
  }
  return result;
}

function inView(box, row) {
  const frame = (row.closest(".scrolls") ?? row).getBoundingClientRect();
  return box.bottom > frame.top + box.height / 2 && box.top < frame.bottom - box.height / 2;
}

const offset = (from, to) => [
  from.x + from.width / 2 - to.x - to.width / 2,
  from.y + from.height / 2 - to.y - to.height / 2,
];

function slide(card, from, to) {
  const [x, y] = offset(from, to);
  if (Math.hypot(x, y) > SMALLEST_MOVE)
    card.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, FLIGHT);
}

// A copy flies, because the table scrolls and would clip the card itself.
function fly(card, from, to, delay) {
  const [x, y] = offset(from, to);
  const scale = Math.min(from.height / to.height, 1.3);
  ghost(card, to, { transform: [`translate(${x}px, ${y}px) scale(${scale}) rotate(-6deg)`, "none"] }, delay);
  card.animate({ opacity: [0, 0] }, FLIGHT.duration + delay);
}

function ghost(card, box, frames, delay = 0) {
  const copy = floatingCopy(card, box);
  const animation = copy.animate(frames, { ...FLIGHT, delay, fill: "both" });
  animation.onfinish = animation.oncancel = () => copy.remove();
}

export function floatingCopy(card, box) {
  const copy = card.cloneNode(true);
  for (const name of ["data-card", "aria-pressed"]) copy.removeAttribute(name);
  copy.classList.add("floating");
  copy.setAttribute("aria-hidden", "true");
  copy.tabIndex = -1;
  copy.style.setProperty("--width", `${box.width}px`);
  Object.assign(copy.style, { left: `${box.x}px`, top: `${box.y}px`, height: `${box.height}px` });
  return document.body.appendChild(copy);
}

export function shake(id) {
  if (calm.matches) return;
  const transform = [0, -7, 6, -4, 3, 0].map((x) => `translateX(${x}px)`);
  document.querySelector(`[data-card="${id}"]`)?.animate({ transform }, FLIGHT.duration);
}
