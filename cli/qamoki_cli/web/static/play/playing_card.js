// A card of Kem's.

import { label } from "./labels.js";
import { node, tap, text } from "./nodes.js";

const SUITS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };
const AS_TEXT = "\ufe0e"; // or a phone draws the suit as an emoji

const nameOf = ({ rank, suit }) => label(SUITS[suit], { rank });

export const playingCard = (card, attributes) =>
  tap(
    ".playing",
    {
      "data-key": card.id,
      "data-card": card.id,
      "data-suit": SUITS[card.suit],
      "aria-label": nameOf(card),
      ...attributes,
    },
    text("b", card.rank),
    text("span", card.suit + AS_TEXT),
  );

// `moved` is "took" or "gave", for a card of a swap.
export const smallCard = (card, moved) =>
  node(
    "span.small-card",
    {
      role: "img",
      "data-suit": SUITS[card.suit],
      "data-moved": moved,
      "aria-label": moved ? label(moved, { card: nameOf(card) }) : nameOf(card),
    },
    card.rank,
    text("span", card.suit + AS_TEXT),
  );
