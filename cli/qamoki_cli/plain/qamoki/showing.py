"""The table as sentences."""

from collections.abc import Iterable, Iterator

from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.setup import Variant
from qamoki_nlp.games.qamoki.table import Pile
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.wording.qamoki import lines, story
from qamoki_nlp.wording.qamoki.narrator import Narrator


def seats(view: View, narrator: Narrator) -> str:
    players = ", ".join(map(narrator.title, range(len(view.players))))
    return narrator.say(lines.SEATS, variant=story.VARIANTS[view.options.variant], players=players)


def table(view: View, narrator: Narrator) -> Iterator[str]:
    say = narrator.say
    everyone = range(len(view.players))
    yield say(
        lines.COUNTS, counts=", ".join(f"{narrator.name(s)} {view.cards_left(s)}" for s in everyone)
    )
    tops = (
        say(lines.ANNOUNCED, card=_split(pile.face))
        if view.cards[pile.top].joker and not pile.face.joker
        else _split(pile.face)
        for pile in view.centre
    )
    yield say(lines.TABLE, cards=_numbered(tops))
    for seat in everyone if view.options.variant is Variant.VIV else ():
        piles = ", ".join(_stack(pile, narrator) for pile in view.reserves[seat])
        yield say(lines.RESERVE, seat, cards=piles or say(lines.EMPTY))
    if view.me >= 0:
        hand = _numbered(_split(view.cards[card]) for card in view.hand)
        yield say(lines.HAND, cards=hand or say(lines.EMPTY))


def _stack(pile: Pile, narrator: Narrator) -> str:
    if len(pile.cards) == 1:
        return _split(pile.face)
    return narrator.say(lines.OVER, card=_split(pile.face), under=_split(pile.faces[0]))


def _numbered(cards: Iterable[str]) -> str:
    return ", ".join(f"{number} {card}" for number, card in enumerate(cards, 1))


def _split(card: Card) -> str:
    return "-".join(card.pieces)
