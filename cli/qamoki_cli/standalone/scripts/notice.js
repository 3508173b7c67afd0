// The bar at the foot of the page.

import { button, element } from "../static/dom.js";

const words = element("p", { role: "status" });
const meter = element("progress", { "aria-hidden": "true" });
const bar = element("aside", { id: "notice", hidden: "" });
document.body.append(bar);

function show(text, part) {
  if (words.textContent !== text) words.textContent = text;
  if (bar.lastChild !== part) bar.replaceChildren(words, part);
  bar.hidden = false;
}

export function showProgress(text, share) {
  if (share === undefined) meter.removeAttribute("value");
  else meter.value = share;
  show(text, meter);
}

export const showNotice = (text, action, onAction) => show(text, button("", onAction, action));

export const hideNotice = () => (bar.hidden = true);
