// A page to read: the rules, the story, the review or the record. A long one comes in parts.

import { lobbyButtons } from "./controls.js";
import { line, node, text } from "./nodes.js";
import { openSheet } from "./sheet.js";

let lastHeading;

export function openPage({ page, title, sections = [], buttons }) {
  const begun = document.querySelector(`.page[data-page="${page}"]`);
  const parts = sections.flatMap(([heading, lines], index) => {
    const goesOn = begun && !index && heading === lastHeading;
    lastHeading = heading;
    return [!goesOn && text("h3", heading), ...lines.map((each) => line(each))];
  });
  const part = node("div", {}, parts, node("div.actions", {}, lobbyButtons(buttons)));
  if (!begun) return openSheet(title, node("div.page", { "data-page": page }, part));
  begun.querySelector(".actions").replaceWith(part);
  begun.parentNode.focus({ preventScroll: true });
}
