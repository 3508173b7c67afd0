// The evening's disputes, latest first. A line is never changed once written.

import { addressOf } from "./dispute.js";
import { button, chain, element, sign } from "./dom.js";
import { recall, remember } from "./memory.js";

const EVENING_MS = 12 * 60 * 60 * 1000;
const KEPT = 20;

export function recentDisputes(section, reopen) {
  const [list, forget, undo] = ["ol", "#forget", "#undo"].map((name) => section.querySelector(name));
  const tonight = () => (recall("disputes") ?? []).filter(({ time }) => Date.now() - time < EVENING_MS);
  let cleared = [];

  function keep(lines) {
    remember("disputes", lines.slice(0, KEPT));
    list.replaceChildren(...lines.slice(0, KEPT).map(row));
    list.hidden = forget.hidden = !lines.length;
    undo.hidden = !cleared.length;
    section.hidden = list.hidden && undo.hidden;
  }

  function row({ dispute, verdict, heading, standards }) {
    const { a, via, b, because } = dispute;
    const parts = [
      element("strong", {}, chain([a, via, b].filter(Boolean))),
      element("span", { "data-verdict": verdict }, sign(), heading),
      element("small", {}, because ? [element("q", {}, because), " · "] : [], standards),
    ];
    return element("li", {}, button("", () => reopen(dispute), ...parts));
  }

  forget.addEventListener("click", () => {
    cleared = [...tonight(), ...cleared];
    keep([]);
    undo.focus();
  });
  undo.addEventListener("click", () => {
    keep([...tonight(), ...cleared.splice(0)]);
    forget.focus();
  });
  keep(tonight());

  return function add(dispute, { outcome: { verdict, heading }, standards }) {
    const [last] = tonight();
    if (last && addressOf(last.dispute) === addressOf(dispute) && last.heading === heading) return;
    keep([{ dispute, verdict, heading, standards, time: Date.now() }, ...tonight()]);
  };
}
