// The end of a deal, a match or a puzzle.

import { icon } from "./icons.js";
import { label } from "./labels.js";
import { line, node, tap, text } from "./nodes.js";
import { toast } from "./notices.js";

export const results = ({ title, headline, standings = [], note, share }) =>
  node(
    "section.results",
    { "data-reveal": true, "data-anchor": true, tabindex: -1 },
    text("h2", title),
    line(headline, "p.headline"),
    standings.length > 0 && node("ol", {}, standings.map(standing)),
    text("p.note", note),
    share && [text("pre", share), tap(".action", { onclick: copy }, label("copy"))],
  );

const standing = ({ name, text: words, won }) =>
  node(
    "li",
    { "data-won": won },
    node("b", {}, won && icon("crown"), text("bdi", name)),
    text("span", words),
  );

// navigator.clipboard needs HTTPS, which a table on the local network lacks.
function copy({ currentTarget }) {
  getSelection().selectAllChildren(currentTarget.previousSibling);
  if (document.execCommand("copy")) toast(label("copied"), "good");
}
