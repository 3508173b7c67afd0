// What both games have around their table: the bar, the story, the prompt and the buttons.

import { countdown, setClock } from "./clock.js";
import { connection } from "./connection.js";
import { lobbyButtons, preferences, refereeLink } from "./controls.js";
import { icon } from "./icons.js";
import { label } from "./labels.js";
import { line, node, tap, text } from "./nodes.js";
import { clearToast, speak } from "./notices.js";
import { openSheet } from "./sheet.js";

const CALLING = ["play", "answer"];
let current;
let askedAt = 0; // when the prompt's deadline was first seen

export const isSameMatch = (a, b) => a?.table === b.table && a.match === b.match;

// A question may begin with the line of the story that raises it, which need not be given twice.
const isAsked = (words, prompt) => prompt.text.startsWith(words);

// Takes in a new scene, and tells what is new to those who do not look.
export function enter(message, previous) {
  const { now, prompt, story = [], told = 0 } = message.scene;
  const old = isSameMatch(previous, message) ? previous.scene : null;
  current = message;
  setClock(now);
  if (prompt.deadline !== old?.prompt.deadline) askedAt = now;
  const fresh = story.slice(Math.max(0, story.length - (told - (old?.told ?? 0))));
  const said = fresh.map(([words]) => words);
  const unchanged = prompt.text === old?.prompt.text;
  speak(unchanged ? said : [...said.filter((words) => !isAsked(words, prompt)), prompt.text]);
  const called = CALLING.includes(prompt.ask);
  document.title = called ? `● ${prompt.text}` : label("title");
  if (called && old && old.prompt.ask !== prompt.ask) navigator.vibrate?.(40);
}

export function act(action) {
  clearToast();
  return connection.send({ type: "act", match: current.match, action });
}

export const offersOf = ({ offers = [] }) => offers.map((offer) => ({ choices: {}, ...offer }));

export const allows = (offer, chosen) =>
  Object.entries(chosen).every(([field, value]) => offer.choices[field]?.includes(value));

function openMenu() {
  const { scene, buttons } = current;
  openSheet(scene.board.title, node("div.menu", {}, lobbyButtons(buttons), refereeLink(), preferences()));
}

export const bar = ({ title, facts = [] }, ...more) =>
  node(
    "header.bar",
    {},
    node(
      "div.titles",
      { "data-source": "stock" },
      text("h1", title),
      node(
        "p",
        {},
        facts.map((fact) => text("span", fact)),
      ),
    ),
    more,
    tap(
      ".round",
      { "aria-label": label("menu"), "aria-haspopup": "dialog", onclick: openMenu },
      icon("menu"),
    ),
  );

export function story({ story: lines = [], told = 0, prompt }) {
  const numbered = lines.map(
    ([words, tone], index) =>
      !isAsked(words, prompt) &&
      node("span", { "data-key": told - lines.length + index, "data-tone": tone }, words),
  );
  const onclick = () => connection.send({ type: "read", page: "story" });
  return tap(".story", { "aria-label": label("story"), onclick }, node("span.lines", {}, numbered));
}

// `step` replaces the prompt's text while a move is being put together.
export function prompt({ scene, note }, step) {
  const { ask, text: words, tone, urgent, deadline } = scene.prompt;
  return node(
    "div.prompt",
    { tabindex: -1, "data-anchor": true, "data-ask": ask, "data-mood": tone, "data-urgent": urgent },
    node("p", {}, step || words),
    text("small", note),
    deadline && countdown(askedAt, deadline),
  );
}

// The lobby's buttons that should not wait in the menu.
export function pressingButtons({ scene, buttons = [] }) {
  const wanted = ({ main, send }) =>
    main ||
    (send.page === "review" && scene.board.review) ||
    (scene.prompt.ask === "over" && ["again", "reopen", "leave"].includes(send.type));
  return lobbyButtons(buttons.filter(wanted));
}

export const frame = ({ table, match, scene }, ...parts) =>
  node(
    `main.match.${scene.board.game}`,
    {
      "data-key": `${table} ${match}`,
      "data-ask": scene.prompt.ask,
      "data-told": scene.told ?? 0,
      "data-onlooker": scene.seat < 0,
    },
    parts,
  );

export const lines = (some = []) => some.map((each) => line(each));
