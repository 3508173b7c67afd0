// A table before its match: who sits where, and the settings.

import { connection } from "./connection.js";
import { confirmThen, lobbyButtons, nameField, preferences } from "./controls.js";
import { keepName } from "./home.js";
import { icon } from "./icons.js";
import { label } from "./labels.js";
import { node, tap, text } from "./nodes.js";
import { redraw } from "./screen.js";

const MOST_SIDE_BY_SIDE = 4;
let unfolded = false;
let places = [];

export function room(message) {
  const { title, status, leads, seats, teams = [], settings = [], buttons = [], longest_name } = message;
  places = seats;
  const me = seats.find((seat) => seat.you);
  const rename = ({ target }) => {
    keepName(target.value);
    connection.send({ type: "rename", name: target.value.trim() });
  };
  const list = (some) =>
    node(
      "ul.places",
      {},
      some.map((seat) => place(seat, me, leads)),
    );
  const team = (name, number) =>
    node(
      "div.team",
      { "data-team": number },
      text("h3", name),
      list(seats.filter((seat) => seat.team === number)),
    );
  return node(
    "main.lobby.room",
    { "data-inviting": message.invite },
    node("header", {}, node("h1", { tabindex: -1, "data-anchor": true }, title), preferences()),
    me && nameField(me.name, longest_name, { onchange: rename }),
    node("section", {}, text("h2", label("players")), teams.length ? teams.map(team) : list(seats)),
    message.invite &&
      node(
        "figure.invite",
        {},
        node("img", { src: "play/invite.svg", alt: "" }),
        text("figcaption", label("invite")),
      ),
    settings.length > 0 && settingsOf(settings, leads),
    node("div.actions", {}, lobbyButtons(buttons.filter((button) => !button.main))),
    node(
      "footer.start",
      {},
      node("p", { role: "status" }, status),
      lobbyButtons(buttons.filter((button) => button.main)),
    ),
  );
}

function place({ seat = 0, name, note, you, bot, absent, leads }, me, mayRemove) {
  const control = (type, picture, onclick) =>
    tap(".round", { "data-key": type, "aria-label": label(type, { name }), onclick }, icon(picture));
  const sit = () => connection.send({ type: "sit", seat });
  const remove = () =>
    confirmThen(label("confirm_remove", { name }), label("removing"), () => {
      // People may have changed places meanwhile.
      const theirs = places.find((each) => each.name === name && !each.bot);
      if (theirs) connection.send({ type: "remove", seat: theirs.seat ?? 0 });
    });
  const notes = [you && label("you"), leads && label("leader"), note].filter(Boolean);
  return node(
    "li",
    { "data-you": you, "data-absent": absent },
    node(
      "span.avatar",
      { "data-colour": bot ? "bot" : seat, "aria-hidden": "true" },
      bot ? icon("bot") : (name.match(/[\p{L}\p{N}]/u) ?? [...name])[0],
    ),
    node("span.who", {}, text("bdi", name), text("small", notes.join(" · "))),
    mayRemove && !you && !bot && control("remove", "close", remove),
    me && !you && control("sit", "swap", sit),
  );
}

function settingsOf(settings, leads) {
  const rows = (more) =>
    settings.filter((each) => Boolean(each.more) === more).map((each) => setting(each, leads));
  const folded = rows(true);
  function onclick() {
    unfolded = !unfolded;
    redraw();
  }
  return node(
    "section",
    {},
    text("h2", label("settings")),
    node(
      "div.settings",
      {},
      rows(false),
      folded.length > 0 && tap(".more", { "aria-expanded": `${unfolded}`, onclick }, label("more_settings")),
      unfolded && folded,
    ),
  );
}

function setting({ name, label: title, about, value = null, values }, leads) {
  const choose = (index) => connection.send({ type: "set", name, value: values[index].value ?? null });
  const chosen = values.findIndex((each) => (each.value ?? null) === value);
  const option = (each, index) =>
    tap("", { "aria-pressed": `${index === chosen}`, onclick: () => choose(index) }, each.label);
  let control = text("b", values[chosen]?.label);
  if (leads && values.length > MOST_SIDE_BY_SIDE) {
    const options = values.map((each, index) => node("option", { selected: index === chosen }, each.label));
    control = node(
      "select",
      { "aria-label": title, onchange: ({ target }) => choose(target.selectedIndex) },
      options,
    );
  } else if (leads && values.length > 1) {
    control = node("div.options", { role: "group", "aria-label": title }, values.map(option));
  }
  return node("div.setting", { "data-key": name }, text("h3", title), control, text("p", about));
}
