// Building elements. Strings become text nodes, so no word is ever read as markup.

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter(Boolean).map(unbroken));
  return node;
}

// French puts spaces around « » and before : ; ? %, where a line must not break.
const unbroken = (child) =>
  typeof child === "string" ? child.replace(/ ([»:;?%])/g, "\u00a0$1").replaceAll("« ", "«\u00a0") : child;

// A phone's own corrections would change a word behind the player's back.
export function asTyped(input) {
  const plain = { autocapitalize: "none", autocorrect: "off", spellcheck: false, dir: "auto", lang: "fr" };
  for (const [name, value] of Object.entries(plain)) input.setAttribute(name, value);
  return input;
}

export function button(style, onClick, ...children) {
  const node = element("button", { type: "button", class: style }, ...children);
  node.addEventListener("click", onClick);
  return node;
}

export const sign = () => element("span", { class: "sign", "aria-hidden": "true" });

// <bdi> keeps right-to-left text from reordering its neighbours.
export const chain = (words) =>
  words.flatMap((word, index) => [index ? " · " : "", element("bdi", { lang: "fr" }, word)]);
