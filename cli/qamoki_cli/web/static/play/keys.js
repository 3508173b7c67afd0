// The keyboard: arrows go from button to button, and `aria-keyshortcuts` press theirs.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function middle(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function nearest(buttons, from, [dx, dy]) {
  const [x, y] = middle(from);
  const ahead = buttons.map((button) => {
    const [bx, by] = middle(button);
    return { button, along: (bx - x) * dx + (by - y) * dy, across: Math.abs((bx - x) * dy + (by - y) * dx) };
  });
  const cost = ({ along, across }) => along + across * (dx ? 4 : 0.5);
  return ahead.filter(({ along }) => along > 16).sort((a, b) => cost(a) - cost(b))[0]?.button;
}

export function onKey(event) {
  const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
  const buttons = [...document.querySelectorAll("#screen:not([inert]) .match button:enabled")];
  if (altKey || ctrlKey || metaKey || (target.matches("input") && key !== "Escape")) return;
  const shortcut = buttons.find(
    (button) => button.getAttribute("aria-keyshortcuts")?.toLowerCase() === key.toLowerCase(),
  );
  const next = DIRECTIONS[key] && nearest(buttons, target, DIRECTIONS[key]);
  if (shortcut && !repeat) shortcut.click();
  next?.focus();
  if (shortcut || next) event.preventDefault();
}
