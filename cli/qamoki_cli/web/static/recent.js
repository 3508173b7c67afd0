// The evening's disputes, latest first.

import { button, chain, element, sign } from "./dom.js";
import { recall, remember } from "./memory.js";

const EVENING_MS = 12 * 60 * 60 * 1000;
const KEPT = 20;

const subject = ({ a, via, b, joker }) => JSON.stringify([a, via, b, joker]).toLowerCase();

export function recentDisputes(section, reopen) {
  const tonight = () =>
    (recall("recent") ?? []).filter((dispute) => Date.now() - dispute.time < EVENING_MS);

  function keep(disputes) {
    remember("recent", disputes);
    section.hidden = !disputes.length;
    section.querySelector("ol").replaceChildren(...disputes.map(row));
  }

  function row({ move, outcomes }) {
    const words = element("strong", {}, chain([move.a, move.via, move.b].filter(Boolean)));
    const verdicts = outcomes.map(({ verdict, heading }) =>
      element("span", { "data-verdict": verdict }, sign(), heading),
    );
    const summary = element("span", { class: "outcomes" }, verdicts);
    return element("li", {}, button(() => reopen(move), words, summary));
  }

  section.querySelector("#forget").addEventListener("click", () => keep([]));
  keep(tonight());

  return function add(move, rulings) {
    const others = tonight().filter((old) => subject(old.move) !== subject(move));
    const outcomes = rulings.map(({ verdict, heading }) => ({ verdict, heading }));
    keep([{ move, outcomes, time: Date.now() }, ...others].slice(0, KEPT));
  };
}
