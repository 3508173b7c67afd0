// Building a screen's elements, in the form that patch.js can carry over.

import { element } from "../dom.js";

export const HANDLERS = ["onclick", "oninput", "onchange", "onsubmit", "onpointerdown"];

// node("p.note.quiet", { hidden: false, onclick, vars: { "--size": 3 } }, ...children).
// An attribute that is false or missing is left out, and so is such a child.
export function node(selector, { vars = {}, ...attributes } = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = element(tag, {}, ...children.flat(2));
  if (classes.length) made.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) made[name] = value || null;
    else if (value || value === 0 || value === "") made.setAttribute(name, value === true ? "" : value);
  }
  for (const [name, value] of Object.entries(vars)) made.style.setProperty(name, value);
  return made;
}

export const text = (selector, words) => words && node(selector, {}, words);

export const tap = (classes, attributes, ...children) =>
  node(`button${classes}`, { type: "button", ...attributes }, ...children);

// A line of a story or of a page.
export const line = ([words, tone], tag = "p") => node(tag, { "data-tone": tone }, words);

// A drawing, from pairs of a class and a path.
export function drawing(name, size, paths) {
  const make = (tag, attributes) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const entry of Object.entries(attributes)) made.setAttribute(...entry);
    return made;
  };
  const svg = make("svg", { class: name, viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" });
  svg.append(...paths.map(([part, d]) => make("path", { class: part, d })));
  return svg;
}
