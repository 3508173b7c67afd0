// The table of Kem's.

import { before, countdown } from "./clock.js";
import { dragging } from "./drag.js";
import { face } from "./faces.js";
import { label } from "./labels.js";
import { act, allows, bar, frame, lines, offersOf, pressingButtons, prompt, story } from "./match.js";
import { shake } from "./motion.js";
import { node, tap, text } from "./nodes.js";
import { toast } from "./notices.js";
import { playingCard, smallCard } from "./playing_card.js";
import { redraw } from "./screen.js";

const SHORTCUTS = { ready: "p", kems: "k", double: "d" };
const FIRST_KEY = { give: 1, take: 5 };

export class KemsTable {
  picked = {}; // the halves of a swap: give and take
  sign = null; // the one picked, until it is agreed
  accusing = false; // at a large table, rivals get their buttons only once Contre is tapped

  follow(message) {
    const { board } = message.scene;
    if (board.sign !== this.board?.sign || board.playing) this.sign = null;
    Object.assign(this, { message, board, me: message.scene.seat, offers: offersOf(message.scene) });
    this.large = board.seats.length > 4;
    this.accusing &&= board.playing;
    const holds = (cards = [], id) => cards.some((card) => card.id === id);
    if (!board.playing || !holds(board.hand.cards, this.picked.give)) delete this.picked.give;
    if ("take" in this.picked && !holds(board.centre, this.picked.take)) {
      delete this.picked.take;
      if (board.playing) toast(label("card_gone"));
    }
  }

  offer(name) {
    return this.offers.find(({ action }) => action.do === name);
  }

  draw() {
    const { message, board, me } = this;
    const { seats, playing, hand } = board;
    // Clockwise from the left, which puts the partner in the middle.
    const others = seats
      .map((_, step) => (Math.max(me, -1) + 1 + step) % seats.length)
      .filter((number) => number !== me);
    return frame(
      message,
      bar(board, this.scores()),
      node(
        "div.felt.scrolls",
        {},
        node(
          "ul.faces",
          {
            "aria-label": label("players"),
            "data-many": this.large,
            vars: { "--across": Math.ceil(others.length / 2) },
          },
          others.map((number) => this.seat(number)),
        ),
        playing
          ? this.centre()
          : node("section.verdict", { "data-reveal": true }, text("h2", board.banner), lines(board.notes)),
      ),
      story(message.scene),
      node(
        "div.dock",
        {},
        prompt(message, this.accusing && label("pick_rival")),
        me >= 0 &&
          hand.cards &&
          node(
            "div.own",
            {},
            this.portrait(me),
            this.cards(hand.cards, "give", label("hand"), hand.four_of_a_kind),
          ),
        this.gestures(),
        node("div.actions", {}, this.actions(), pressingButtons(message)),
      ),
    );
  }

  scores() {
    const { seats, target } = this.board;
    const teams = [...new Set(seats.map(({ team }) => team))].map((team) => {
      const members = seats.filter((seat) => seat.team === team);
      const names = members.map(({ name }) => name).join(", ");
      return node(
        "li",
        { "data-team": team, "data-own": team === seats[this.me]?.team },
        text("span.unseen", `${names} `),
        `${members[0].score}`,
        text("small", `/${target}`),
      );
    });
    return node("ul.scores", { "aria-label": label("points") }, teams);
  }

  portrait(number) {
    const seat = this.board.seats[number];
    const showing = !this.board.playing || before(seat.until);
    return node(
      "div.portrait",
      {
        "data-team": seat.team,
        "data-source": `seat ${number}`,
        "data-face": showing && seat.face,
        "data-signing": showing && seat.signing,
      },
      face(showing ? seat.face : "calm"),
      showing && text("span.caption", seat.caption),
    );
  }

  seat(number) {
    const { name, team, role, passed, swap, hand } = this.board.seats[number];
    const contre = this.offer("contre");
    const accuse = () => act({ ...contre.action, accused: number });
    const swapped = swap &&
      before(swap.until) && [smallCard(swap.took, "took"), smallCard(swap.gave, "gave")];
    return node(
      "li",
      { "data-key": number, "data-team": team },
      this.portrait(number),
      text("bdi", name),
      node(
        "div.doing",
        {},
        hand?.cards?.map((card) => smallCard(card)) || swapped || text("small", passed || role),
      ),
      contre &&
        (this.accusing || !this.large) &&
        allows(contre, { accused: number }) &&
        tap(
          ".action.accuse",
          { "data-do": "contre", "aria-label": `${contre.label} ${name}`, onclick: accuse },
          this.large ? name : contre.label,
        ),
    );
  }

  centre() {
    const { centre = [], status, countdown: running } = this.board;
    return node(
      "div.middle",
      {},
      text("p", status),
      this.cards(centre, "take", label("centre")),
      running && countdown(running.start, running.end),
    );
  }

  // `half` is what picking one of these cards does in a swap.
  cards(cards, half, title, four) {
    const giver = (id) => this.board.seats.findIndex(({ swap }) => swap?.gave.id === id);
    const other = half === "give" ? "take" : "give";
    const card = (each, index) =>
      playingCard(each, {
        "aria-pressed": `${this.picked[half] === each.id}`,
        "aria-keyshortcuts": FIRST_KEY[half] + index,
        "data-from": giver(each.id) < 0 ? "stock" : `seat ${giver(each.id)}`,
        onclick: () => this.pick(half, this.picked[half] === each.id ? undefined : each.id),
        onpointerdown: dragging(
          () => this.lift(half, each.id),
          (below) => this.pick(other, below),
        ),
      });
    return node(
      "div.four",
      { role: "group", "aria-label": title, "data-half": half, "data-four": four },
      cards.map(card),
    );
  }

  lift(half, id) {
    this.picked = {};
    this.pick(half, id);
  }

  async pick(half, id) {
    if (id === undefined) delete this.picked[half];
    else if (this.board.playing) this.picked[half] = id;
    const { give, take } = this.picked;
    const whole = give !== undefined && take !== undefined;
    // The card to give stays picked, ready for another try if this race is lost.
    if (whole) delete this.picked.take;
    redraw();
    if (whole && !(await act({ do: "swap", give, take }))) shake(give);
  }

  gestures() {
    const { board, me } = this;
    const [agree, make] = [this.offer("agree"), this.offer("gesture")];
    if (!agree && !make) return null;
    const sign = this.sign ?? board.sign;
    const { suggests } = this.message.scene.prompt;
    function button({ gesture, name, letter }) {
      const choose = () => {
        this.sign = gesture;
        redraw();
      };
      const attributes = {
        "data-gesture": gesture,
        "data-sign": gesture === sign,
        "data-suggested": suggests?.gesture === gesture,
        "aria-pressed": agree && `${gesture === sign}`,
        "aria-label": make && gesture === sign && `${name}, ${board.sign_title}`,
        "aria-keyshortcuts": letter,
        onclick: agree ? choose : () => act({ ...make.action, gesture }),
      };
      return tap("", attributes, face(gesture), text("span", name));
    }
    const busy = Boolean(make) && before(board.seats[me].until);
    const title = agree ? `${board.sign_title} ${board.sign_note}` : make.label;
    return node(
      "div.gestures",
      { role: "group", "aria-label": title, "data-busy": busy },
      board.gestures.map(button, this),
    );
  }

  actions() {
    const { suggests } = this.message.scene.prompt;
    const agree = this.offer("agree");
    if (agree) {
      const onclick = () => act({ ...agree.action, sign: this.sign ?? this.board.sign });
      return tap(
        ".action",
        { "data-key": "agree", "data-do": "agree", "data-main": true, onclick },
        agree.label,
      );
    }
    if (!this.offer("kems")) return null;
    // A button that is not offered keeps its place, so that a call never slides under a finger.
    const calls = Object.entries(SHORTCUTS).map(([name, key]) => {
      const offer = this.offer(name);
      const attributes = {
        "data-key": name,
        "data-do": name,
        "data-main": name === "kems",
        "data-suggested": suggests?.do === name,
      };
      return tap(
        ".action",
        { ...attributes, "aria-keyshortcuts": key, disabled: !offer, onclick: () => act(offer.action) },
        offer?.label ?? label("pass"),
      );
    });
    const onclick = () => {
      this.accusing = !this.accusing;
      redraw();
    };
    return [
      ...calls,
      this.large &&
        tap(
          ".action",
          { "data-do": "accuse", "aria-pressed": `${this.accusing}`, onclick },
          this.offer("contre").label,
        ),
    ];
  }
}
