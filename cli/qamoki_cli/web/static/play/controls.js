// The buttons that several screens have.

import { followTheme, isDark } from "../theme.js";
import { connection } from "./connection.js";
import { chooseLanguage } from "./greeting.js";
import { icon } from "./icons.js";
import { label } from "./labels.js";
import { node, tap } from "./nodes.js";
import { redraw } from "./screen.js";
import { closeSheet, openSheet } from "./sheet.js";

const switchTheme = followTheme(redraw);

export function confirmThen(question, answer, act) {
  const agree = () => {
    closeSheet();
    act();
  };
  const buttons = [
    tap(".action", { onclick: closeSheet }, label("cancel")),
    tap(".action.danger", { onclick: agree }, answer),
  ];
  openSheet(question, node("div.actions", {}, buttons));
}

// One of a message's `buttons`. `more()` gives fields to add to what it sends.
export function lobbyButton({ label: words, send, main, confirm }, more = () => ({})) {
  const go = () => connection.send({ ...send, ...more() });
  function onclick() {
    if (confirm) return confirmThen(confirm, words, go);
    if (send.type !== "read") closeSheet(); // a page takes the sheet's place
    go();
  }
  return tap(
    ".action",
    { "data-key": words, "data-send": send.page ?? send.type, "data-main": main, onclick },
    words,
  );
}

export const lobbyButtons = (buttons = [], more) => buttons.map((each) => lobbyButton(each, more));

// A page opened from the home screen has no Back button.
export const refereeLink = () => node("a.action", { href: "./" }, label("referee"));

export function preferences() {
  const other = label("other_language");
  function speakOther() {
    closeSheet();
    chooseLanguage(other);
  }
  function onclick({ currentTarget }) {
    switchTheme();
    currentTarget.setAttribute("aria-pressed", isDark());
  }
  return node(
    "div.preferences",
    {},
    tap(".round", { lang: other, "aria-label": label("switch_language"), onclick: speakOther }, other),
    tap(
      ".round",
      { "aria-label": label("dark_theme"), "aria-pressed": `${isDark()}`, onclick },
      icon("theme"),
    ),
  );
}

export const nameField = (value, longest, attributes) =>
  node(
    "label.name",
    {},
    label("your_name"),
    node("input", {
      value,
      maxlength: longest,
      autocomplete: "nickname",
      autocapitalize: "words",
      spellcheck: "false",
      enterkeyhint: "done",
      ...attributes,
    }),
  );
