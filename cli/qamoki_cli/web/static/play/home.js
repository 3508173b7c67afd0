// The first screen: the tables that are open, and the games.

import { recall, remember } from "../memory.js";
import { lobbyButtons, nameField, preferences, refereeLink } from "./controls.js";
import { face } from "./faces.js";
import { icon } from "./icons.js";
import { label } from "./labels.js";
import { node, text } from "./nodes.js";
import { wordFace } from "./word_card.js";

let name = recall("name") ?? "";

export function keepName(typed) {
  name = typed.trim();
  remember("name", name);
}

const PICTURES = {
  qamoki: () => ["MA·CA·RON", "CA·RI·BOU"].map((cut) => node("span.word", {}, wordFace({ cut }))),
  kems: () => face("wink"),
  puzzle: () => [icon("star"), icon("star"), icon("star")],
};

function entry({ game, table, title, about, buttons }) {
  const named = buttons?.map((button) =>
    lobbyButtons([button], () => (button.send.type === "watch" ? {} : { name })),
  );
  return node(
    "article.entry",
    { "data-key": table ?? game, "data-game": game, "data-table": table, "aria-label": title },
    !table && node("div.picture", { "aria-hidden": "true" }, PICTURES[game]?.()),
    node("div.about", {}, text("h3", title), text("p", about)),
    node("div.actions", {}, named),
  );
}

const group = (key, entries) =>
  entries.length > 0 &&
  node("section", { "data-key": key }, text("h2", label(key)), node("div.entries", {}, entries.map(entry)));

export function home({ together, games, tables = [], buttons, longest_name }) {
  const logo = node(
    "span.logo",
    {},
    ["Qa", "mo", "ki"].map((piece) => text("span", piece)),
  );
  return node(
    "main.lobby.home",
    {},
    node("header", {}, node("h1", { tabindex: -1, "data-anchor": true }, logo), preferences()),
    together &&
      nameField(name, longest_name, {
        placeholder: label("name_needed"),
        oninput: ({ target }) => keepName(target.value),
      }),
    group("open_tables", tables),
    group("games", games),
    node("footer.actions", {}, lobbyButtons(buttons), refereeLink()),
  );
}
