// The table of Qamoki, which the puzzle shares.

import { confirmThen } from "./controls.js";
import { dragging } from "./drag.js";
import { icon } from "./icons.js";
import { label } from "./labels.js";
import { act, bar, frame, pressingButtons, prompt, story } from "./match.js";
import { Move } from "./move.js";
import { node, tap, text } from "./nodes.js";
import { results } from "./results.js";
import { redraw } from "./screen.js";
import { wordCard, wordOf } from "./word_card.js";

const MAIN = ["allow", "ready", "concede"];
const DEBATE = ["plead", "vote", "appeal"]; // the hand gives way to what has been said
const MOST_IN_VIEW = 12; // cards of a hand
const ROOM_FOR_A_RESERVE = 5; // in piles

const sizeOf = (piles) => (piles <= 8 ? "large" : piles <= 15 ? "medium" : "small");

export class QamokiTable {
  move = new Move();

  follow(message) {
    // A card that appears on the table comes from whoever had the turn.
    const active = (this.message ?? message).scene.board.seats?.findIndex((seat) => seat.active);
    this.source = active >= 0 ? `seat ${active}` : "stock";
    this.message = message;
    this.move.follow(message.scene);
  }

  draw() {
    const { message } = this;
    const { board, seat } = message.scene;
    const { seats = [], centre = [], facts = [] } = board;
    const reserves = seats.flatMap(({ reserve }, number) =>
      reserve ? [this.reserve(reserve, number === seat)] : [],
    );
    const size = sizeOf(centre.length + ROOM_FOR_A_RESERVE * reserves.length);
    const debating = this.move.offers.some(({ action }) => DEBATE.includes(action.do));
    // A full table scrolls: the count tells that there is more of it.
    const piles = size === "small" && label("piles", { count: centre.length });
    return frame(
      message,
      bar({ ...board, facts: [...facts, piles] }),
      seats.length > 0 &&
        node("ul.seats", { "aria-label": label("players"), "data-many": seats.length > 4 }, seats.map(chip)),
      node(
        "div.felt.scrolls",
        { "data-size": size, "data-ended": Boolean(board.results), "data-debating": debating },
        board.results && results(board.results),
        reserves.length > 0 && node("div.reserves", {}, reserves),
        this.cards("div.cards.centre", centre, { "aria-label": board.centre_title }),
      ),
      story(message.scene),
      node(
        "div.dock",
        {},
        prompt(message, this.step()),
        seat >= 0 && !board.results && !debating && this.hand(board),
        node("div.actions", {}, this.actions()),
      ),
    );
  }

  cards(selector, cards = [], attributes = {}) {
    return node(
      selector,
      { role: "group", ...attributes },
      cards.map((card) => this.card(card)),
    );
  }

  // In rows of equal length, of six cards at most on a narrow phone and seven on another.
  hand({ hand = [], hand_title }) {
    const count = Math.max(hand.length, 1);
    const across = (most) => Math.ceil(count / Math.ceil(count / most));
    const vars = { "--narrow": across(6), "--wide": across(7) };
    return this.cards("div.hand.scrolls", hand, {
      "aria-label": hand_title,
      "data-long": count > MOST_IN_VIEW,
      vars,
    });
  }

  reserve({ title, cards }, own) {
    return node(
      "div.reserve",
      { "data-own": own },
      text("h2", title),
      this.cards("div.cards", cards, { "aria-label": title }),
    );
  }

  card(card) {
    const { move } = this;
    const { id, mark } = card;
    const { card: lifted, target } = move.picked;
    const { suggests } = move.prompt;
    const suggested = id === suggests?.card || id === suggests?.target;
    const inHand = move.hand.includes(id);
    const lift = () => {
      move.pick(id);
      redraw();
    };
    return wordCard(card, {
      "aria-pressed": `${Object.values(move.picked).includes(id)}`,
      "data-open": move.canCover(id) || (target === undefined && move.canTake(id)),
      "data-closed": move.aiming && !inHand && id !== lifted && !move.canTake(id),
      "data-suggested": suggested,
      "data-reveal": mark === "disputed" ? move.prompt.text : suggested || mark === "fresh",
      "data-from": mark && !inHand ? this.source : "stock",
      onclick: () => move.tap(id),
      onpointerdown: inHand && dragging(lift, (below) => move.tap(below)),
    });
  }

  // What to do next with the picked cards, unless the table is saying something that matters more.
  step() {
    const { move } = this;
    const [card, target] = [move.picked.card, move.picked.target].map(
      (id) => move.cards.has(id) && wordOf(move.cards.get(id)),
    );
    if (move.needsCover) return label("pick_cover");
    if (move.offer?.blank) return move.offer.blank.question;
    if (target) return label("pick_link", { card, target });
    return move.aiming && !move.prompt.suggests && !move.prompt.urgent && label("pick_pile", { card });
  }

  actions() {
    const { move } = this;
    const drop = () => {
      move.pick();
      redraw();
    };
    const cancel = tap(
      ".action.cancel",
      { "aria-label": label("cancel"), "aria-keyshortcuts": "Escape", onclick: drop },
      icon("close"),
    );
    if (move.needsCover) return cancel;
    if (move.offer?.blank) return blankForm(move.offer, (typed) => move.play(typed), cancel);
    const aimed = "target" in move.picked;
    const ways = move.ways.map((offer, index) =>
      this.button(offer, {
        "data-main": aimed,
        "data-focus": aimed && !index,
        onclick: () => move.choose(offer),
      }),
    );
    if (aimed) return [...ways, cancel];
    const plain = move.offers.filter(({ choices }) => !choices.card).map((offer) => this.plainOffer(offer));
    return [...ways, ...plain, ...pressingButtons(this.message)];
  }

  plainOffer(offer) {
    const send = (typed) => act({ ...offer.action, ...typed });
    if (offer.blank)
      return blankForm(
        offer,
        send,
        tap(".action", { "data-do": "no_plea", onclick: () => send() }, label("no_plea")),
      );
    const question = offer.action.do === "giveup" ? label("give_up") : offer.confirm;
    const onclick = () => (question ? confirmThen(question, offer.label, send) : send());
    return this.button(offer, { "data-main": MAIN.includes(offer.action.do), "data-sudden": true, onclick });
  }

  button({ label: words, action }, attributes) {
    const { suggests } = this.move.prompt;
    const suggested = suggests?.do === action.do && suggests.target === this.move.picked.target;
    return tap(
      ".action",
      { "data-key": words, "data-do": action.do, "data-suggested": suggested, ...attributes },
      icon(action.do),
      words,
    );
  }
}

function chip({ name, title, cards, score, active, stuck }, number) {
  const figure = (picture, words, count) =>
    node("span", {}, icon(picture), text("span.unseen", label(words)), ` ${count}`);
  return node(
    "li",
    {
      "data-source": `seat ${number}`,
      "data-colour": number,
      "aria-current": active && "true",
      "data-stuck": stuck,
    },
    node(
      "span.who",
      {},
      text("bdi", name),
      text("small", stuck ? ` ${label("stuck")}` : title.replace(name, "")),
    ),
    node(
      "span.figures",
      {},
      figure("cards", "cards", cards),
      score !== undefined && figure("star", "points", score),
    ),
  );
}

function blankForm({ label: words, action, blank }, send, alternative) {
  const input = node("input", {
    lang: "fr",
    maxlength: blank.longest,
    required: true,
    autocapitalize: "none",
    autocorrect: "off",
    enterkeyhint: "send",
    "aria-label": blank.question,
    placeholder: label(`blank_${blank.field}`),
    "data-focus": true,
  });
  function onsubmit(event) {
    event.preventDefault();
    send({ [blank.field]: event.currentTarget.querySelector("input").value.trim() });
  }
  const submit = node("button.action", { "data-do": action.do, "data-main": true }, words);
  return node(
    "form.blank",
    { "data-key": blank.field, autocomplete: "off", onsubmit },
    input,
    submit,
    alternative,
  );
}
