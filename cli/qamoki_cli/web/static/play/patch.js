// Making the page match a freshly built tree while keeping its elements: a tap under way, the
// focus, a scroll and typed text all outlive a new scene. `data-key` tells siblings apart.

import { HANDLERS } from "./nodes.js";

const identity = (node) => `${node.nodeName} ${node.getAttribute?.("class")} ${node.dataset?.key}`;

// Returns the elements that it added.
export function patchChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  const kept = wanted.map((child) => {
    const name = identity(child);
    const index = spare.findIndex((old) => identity(old) === name);
    return index < 0 ? null : spare.splice(index, 1)[0];
  });
  for (const old of spare) old.remove();
  return wanted.flatMap((child, index) => {
    const [placed, present] = [kept[index] ?? child, parent.childNodes[index]];
    if (placed !== present) parent.insertBefore(placed, present ?? null);
    return kept[index] ? patch(placed, child) : child instanceof Element ? [child] : [];
  });
}

function patch(old, wanted) {
  if (old instanceof Text) {
    if (old.data !== wanted.data) old.data = wanted.data;
    return [];
  }
  const chosen = wanted.value;
  for (const name of old.getAttributeNames()) if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style")
      old.style.cssText = value; // the page's policy forbids the attribute
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = wanted[name];
  const added = patchChildren(old, [...wanted.childNodes]);
  if (old instanceof HTMLSelectElement) old.value = chosen;
  return added;
}
