// The fields in which a move is typed.

import { complete } from "./completion.js";
import { exactWords, WORDS } from "./dispute.js";
import { read } from "./referee.js";

export function moveForm(form, { onSubmit, onEdit }) {
  const { a, via, b, joker } = form.elements;
  const shown = () => (joker.value ? [a, via, b] : [a, b]);
  let picked = new Set(); // the fields whose word was chosen from a list, accents and all

  function move() {
    const words = Object.fromEntries(shown().map(({ name, value }) => [name, value.trim()]));
    const exact = Object.keys(words).filter((name) => picked.has(name));
    return { ...words, joker: joker.value, exact: exact.join() };
  }

  function fill(dispute) {
    for (const name of WORDS) form.elements[name].value = dispute[name] ?? "";
    joker.value = "";
    joker.value = dispute.joker?.toLowerCase() ?? "";
    picked = new Set(exactWords(dispute));
    via.parentElement.hidden = !joker.value;
  }

  for (const field of [a, via, b]) {
    field.addEventListener("focus", () => field.select());
    field.addEventListener("input", () => {
      picked.delete(field.name);
      onEdit();
    });
    complete(
      field,
      async (prefix) => (await read("complete", { prefix })).words,
      () => picked.add(field.name),
    );
    // Enter moves on even to a filled field: it may still hold the last dispute's card.
    field.addEventListener("keydown", (event) => {
      const next = shown()[shown().indexOf(field) + 1];
      if (event.key !== "Enter" || event.defaultPrevented || event.isComposing || !next) return;
      event.preventDefault();
      next.focus();
    });
  }

  for (const choice of joker) {
    choice.addEventListener("change", () => {
      via.parentElement.hidden = !joker.value;
      onEdit();
    });
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const required = [a, joker.value ? via : b];
    required.find((field) => !field.value.trim())?.focus();
    onSubmit(move());
  });

  return { move, fill, focus: () => a.focus() };
}
