// The table's own words and rulings: listing, teaching and removing.

import { drawError } from "./answer.js";
import { button, element } from "./dom.js";
import { label } from "./labels.js";
import { read, write } from "./referee.js";

export function houseSection(section, onChange) {
  const [list, form, trouble] = ["ul", "form", ".trouble"].map((name) => section.querySelector(name));

  async function show(request) {
    trouble.replaceChildren();
    try {
      const { words, rulings } = await request;
      const rows = [...words.map(wordRow), ...rulings.map(rulingRow)];
      list.replaceChildren(...(rows.length ? rows : [element("li", {}, element("small", {}, label("no_house")))]));
      return true;
    } catch (error) {
      trouble.append(drawError(error));
      trouble.scrollIntoView({ block: "nearest" });
      return false;
    }
  }

  async function edit(name, query) {
    const done = await show(write(name, query));
    if (done) onChange();
    return done;
  }

  const row = (remove, ...text) =>
    element("li", {}, element("p", {}, ...text), button("link", remove, label("remove")));
  const wordRow = ({ spelling, details }) =>
    row(
      () => edit("forget", { word: spelling }),
      element("strong", {}, spelling),
      details.map((line) => element("small", {}, line)),
    );
  function rulingRow({ a, b, link, text }) {
    // A word in capitals stands for all that are spelled so; any other is meant as written.
    const exact = Object.entries({ a, b }).filter(([, word]) => word !== word.toUpperCase());
    return row(() => edit("unrule", { a, b, link, exact: exact.map(([name]) => name) }), text);
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await edit("teach", Object.fromEntries(new FormData(form)))) form.reset();
  });

  const refresh = () => section.open && show(read("house"));
  section.addEventListener("toggle", refresh);
  return refresh;
}
