// Putting a move of Qamoki together from the offers: a card, a pile, how, and what else it needs.

import { label } from "./labels.js";
import { act, allows, offersOf } from "./match.js";
import { shake } from "./motion.js";
import { clearToast, toast } from "./notices.js";
import { redraw } from "./screen.js";

export class Move {
  picked = {}; // card, target, then cover
  how = null; // the action's name, once chosen

  // Keeps what is picked for as long as it is there.
  follow(scene) {
    const { hand = [], centre = [], seats = [] } = scene.board;
    const reserves = seats.flatMap((seat) => seat.reserve?.cards ?? []);
    this.prompt = scene.prompt;
    this.offers = offersOf(scene);
    this.hand = hand.map(({ id }) => id);
    this.cards = new Map([...hand, ...centre, ...reserves].map((card) => [card.id, card]));
    const { card } = this.picked;
    if (!this.canPick(card)) this.pick();
    else if (!this.ways.length) this.pick(card);
  }

  pick(card) {
    this.picked = card === undefined ? {} : { card };
    this.how = null;
  }

  offered(chosen) {
    return this.offers.filter((offer) => allows(offer, chosen));
  }

  // A card of the hand may be picked ahead of one's turn.
  canPick(id) {
    return this.hand.includes(id) || this.offered({ card: id }).length > 0;
  }

  // Whether the picked card can go on some pile now.
  get aiming() {
    return this.offered({ card: this.picked.card }).some(({ choices }) => choices.target);
  }

  canTake(id) {
    return this.offered({ card: this.picked.card, target: id }).length > 0;
  }

  // The offers that the picked cards complete, or nearly.
  get ways() {
    const aimed = "target" in this.picked;
    return this.offered(this.picked).filter(
      ({ choices }) => "card" in choices && "target" in choices === aimed,
    );
  }

  get offer() {
    return this.ways.find(({ action }) => action.do === this.how);
  }

  get needsCover() {
    return Boolean(this.offer?.choices.cover) && !("cover" in this.picked);
  }

  canCover(id) {
    return this.needsCover && allows(this.offer, { cover: id });
  }

  tap(id) {
    const { card, target } = this.picked;
    clearToast();
    if (this.canCover(id)) this.picked.cover = id;
    else if (id === card) this.pick();
    else if (id === target) this.pick(card);
    else if (this.canTake(id)) this.aim(id);
    else if (this.canPick(id)) this.pick(id);
    else this.explain(id);
    redraw();
  }

  aim(target) {
    this.picked = { card: this.picked.card, target };
    this.how = null;
    if (this.ways.length === 1) this.choose(this.ways[0]);
  }

  choose(offer) {
    this.how = offer.action.do;
    if (!offer.blank && !this.needsCover) this.play();
    redraw();
  }

  async play(typed = {}) {
    const { picked, offer } = this;
    const accepted = await act({ ...offer.action, ...picked, ...typed });
    if (!accepted) shake(picked.card);
    // A refused word stays in its field, and a card picked meanwhile stays picked.
    if (picked === this.picked && (accepted || !offer.blank)) this.pick(accepted ? undefined : picked.card);
    redraw();
  }

  // The rules say why a move is not offered, if it is tried.
  explain(target) {
    const { card } = this.picked;
    const some = this.offers.find(({ choices }) => choices.target);
    if (some && card !== undefined) act({ ...some.action, card, target });
    else toast(some ? label("pick_card_first") : this.prompt.text, "quiet");
  }
}
