// Turns a field into an ARIA combobox. Nothing is completed unless the player picks it.

import { element } from "./dom.js";

const PAUSE_MS = 80;
const LEAST_LETTERS = 2;

export function complete(input, fetchWords, onPick) {
  const list = element("ul", {
    id: `${input.id}-words`,
    role: "listbox",
    "aria-labelledby": (input.labels[0].id = `${input.id}-label`),
    tabindex: -1,
  });
  input.after(list);
  input.setAttribute("role", "combobox");
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", list.id);
  let active = -1;
  let timer;

  function offer(words) {
    list.replaceChildren(
      ...words.map((word, index) =>
        element("li", { id: `${list.id}-${index}`, role: "option", lang: "fr" }, word),
      ),
    );
    list.hidden = !words.length;
    input.setAttribute("aria-expanded", words.length > 0);
    activate(-1);
  }

  function close() {
    clearTimeout(timer);
    timer = undefined;
    offer([]);
  }

  function activate(index) {
    active = index;
    [...list.children].forEach((option, place) => option.setAttribute("aria-selected", place === index));
    const option = list.children[index];
    if (!option) return input.removeAttribute("aria-activedescendant");
    input.setAttribute("aria-activedescendant", option.id);
    option.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function pick(option) {
    input.value = option.textContent;
    close();
    onPick();
  }

  input.addEventListener("input", () => {
    const prefix = input.value.trim();
    if (prefix.length < LEAST_LETTERS) return close();
    clearTimeout(timer);
    const mine = (timer = setTimeout(async () => {
      const words = await fetchWords(prefix).catch(() => []);
      if (timer === mine) offer(words.length === 1 && words[0] === prefix ? [] : words);
    }, PAUSE_MS));
  });

  input.addEventListener("keydown", (event) => {
    const count = list.children.length;
    if (count && event.key === "ArrowDown") activate((active + 1) % count);
    else if (count && event.key === "ArrowUp") activate((active < 1 ? count : active) - 1);
    else if (count && event.key === "Escape") close();
    else if (active >= 0 && event.key === "Enter") pick(list.children[active]);
    else return;
    event.preventDefault();
  });

  // Without this the field would lose the focus, and close the list, before the click lands.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", ({ target }) => target !== list && pick(target));
  input.addEventListener("blur", close);
  close();
}
