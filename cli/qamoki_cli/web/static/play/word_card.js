// A card of Qamoki: one shaded band for each syllable.

import { icon } from "./icons.js";
import { label } from "./labels.js";
import { node } from "./nodes.js";

const CUT = "·";

export const wordOf = ({ cut, spelled }) => spelled || cut.replaceAll(CUT, "");

// Long pieces are set smaller, from their width in ordinary capitals.
const widthOf = (letter) => (/[MWŒÆ]/.test(letter) ? 1.4 : /[IÎÏJ]/.test(letter) ? 0.55 : 1);
const band = (selector, letters) =>
  node(
    selector,
    { vars: { "--letters": [...letters].reduce((sum, letter) => sum + widthOf(letter), 0) } },
    letters,
  );

export function wordFace({ cut, joker, under }) {
  if (joker === cut)
    return [node("span.emblem", {}, icon(joker === "SURMOKI" ? "cover" : "beside")), band("span.tag", joker)];
  return [
    cut.split(CUT).map((piece) => band("span.piece", piece)),
    joker && band("span.tag", joker),
    under && band("span.tag.under", wordOf({ cut: under })),
  ].flat();
}

export function wordCard(card, attributes) {
  const { id, cut, joker, mark, under } = card;
  const notes = [
    joker !== cut && joker,
    under && label("over", { word: wordOf({ cut: under }) }),
    mark && label(mark),
  ];
  return node(
    "button.word",
    {
      type: "button",
      "aria-label": [wordOf(card), ...notes].filter(Boolean).join(", "),
      "data-key": id,
      "data-card": id,
      "data-joker": joker,
      "data-mark": mark,
      ...attributes,
    },
    wordFace(card),
  );
}
