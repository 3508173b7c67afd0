// A panel over the screen. Safari has <dialog> only from 15.4.

import { icon } from "./icons.js";
import { label } from "./labels.js";
import { node, tap, text } from "./nodes.js";

const root = document.getElementById("sheet");
const screen = document.getElementById("screen");
let opener;
let goingBack = false;
let toggled;

export const isSheetOpen = () => Boolean(root.firstChild);
export const onSheetToggled = (listener) => (toggled = listener);

export function openSheet(title, ...content) {
  if (!root.firstChild) {
    opener = document.activeElement;
    if (!goingBack) history.pushState("sheet", ""); // so that Back closes it
  }
  const body = node("div.sheet-body", { tabindex: 0 }, content);
  const close = tap(".round", { "aria-label": label("close"), onclick: closeSheet }, icon("close"));
  const panel = node(
    "section.sheet",
    { role: "dialog", "aria-modal": "true", "aria-label": title },
    node("header", {}, text("h2", title), close),
    body,
  );
  // A handler that returned false would cancel the panel's links.
  function onclick({ target }) {
    if (target.contains(panel) && target !== panel) closeSheet();
  }
  root.replaceChildren(node("div.backdrop", { onclick }, panel));
  coverScreen(true);
  body.focus();
}

export function closeSheet() {
  if (!root.firstChild) return;
  remove();
  if (goingBack) return;
  goingBack = true;
  history.back();
}

function remove() {
  root.replaceChildren();
  coverScreen(false);
  opener?.focus();
}

function coverScreen(covered) {
  screen.toggleAttribute("inert", covered);
  screen.setAttribute("aria-hidden", covered);
  toggled?.();
}

addEventListener("popstate", () => {
  if (root.firstChild && goingBack) history.pushState("sheet", "");
  else if (root.firstChild) remove();
  goingBack = false;
});

root.addEventListener("keydown", (event) => {
  const stops = [...root.querySelectorAll("a, button, [tabindex]")];
  if (event.key === "Escape") closeSheet();
  if (event.key === "Tab") {
    const step = event.shiftKey ? stops.length - 1 : 1;
    stops[(stops.indexOf(event.target) + step) % stops.length].focus();
    event.preventDefault();
  }
  event.stopPropagation();
});
