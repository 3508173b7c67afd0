"""From a typed line to a move. Both languages are always understood."""

from collections.abc import Iterator, Sequence

from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.qamoki.actions import Announce, Beside, Cover, Play, SetAside
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.setup import Variant
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.language import Message
from qamoki_nlp.lexicon.spelling import bare, tidy
from qamoki_nlp.terms import Joker
from qamoki_nlp.wording.qamoki import lines

ON = ("sur", "on")
BESIDE = ("a cote de", "a cote du", "a cote", "cote", "pres de", "pres", "beside", "next to", "by")
ANNOUNCE = ("en annoncant", "annonce", "annoncer", "announcing", "announce", "say", "via")
THEN = ("puis", "then")
ASIDE = ("ecarter", "ecarte", "aside")

Named = Sequence[tuple[int, Card]]


class UnreadableMoveError(IllegalMoveError):
    """The line names no move."""


class AmbiguousMoveError(UnreadableMoveError):
    """The line could name several."""


def read_move(line: str, view: View) -> Play | SetAside:
    words = line.replace(",", " ").split()
    if len(words) > 1 and bare(words[0]) in ASIDE:
        return SetAside(_own_card(words[1:], view))
    for before, after in _around(words, ANNOUNCE):
        placed = _place(before, view)
        word, cover = next(_around(after, THEN), (after, None))
        return Announce(
            placed.card, placed.target, " ".join(word), _own_card(cover, view) if cover else None
        )
    return _place(words, view)


def _place(words: list[str], view: View) -> Cover | Beside:
    """Try each way to cut the line, since a card's own name may hold "sur" or a space."""
    cuts: list[tuple[type[Cover | Beside] | None, list[str], list[str]]] = [
        *((Cover, *cut) for cut in _around(words, ON)),
        *((Beside, *cut) for cut in _around_beside(words)),
    ]
    cuts = cuts or [(None, words[:at], words[at:]) for at in range(1, len(words))]
    errors = []
    for kind, left, right in cuts:
        try:
            card, target = _own_card(left, view), _top(right, view)
        except UnreadableMoveError as error:
            errors.append(error)
        else:
            return (kind or _usual_way(card, target, view))(card, target)
    worded = bool(cuts) and (cuts[0][0] is not None or len(cuts) == 1)
    raise errors[0] if worded else UnreadableMoveError(lines.UNREADABLE)


def _usual_way(card: int, target: int, view: View) -> type[Cover | Beside]:
    pasmoki = view.cards[card].joker is Joker.PASMOKI and not view.tops[target].face.joker
    return Beside if pasmoki or view.options.real_time else Cover


def _around(words: list[str], keywords: Sequence[str]) -> Iterator[tuple[list[str], list[str]]]:
    keys = [bare(word) for word in words]
    for keyword in map(str.split, keywords):
        for at in range(1, len(words) - len(keyword)):
            if keys[at : at + len(keyword)] == keyword:
                yield words[:at], words[at + len(keyword) :]


def _around_beside(words: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """In "à côté d'IMPOLI" the d' is no part of the card, though it is in D'ARTAGNAN."""
    for left, right in _around(words, BESIDE):
        target = tidy(" ".join(right))
        if target.lower().startswith("d'"):
            yield left, target[2:].split()
        yield left, right


def _own_card(words: list[str], view: View) -> int:
    hand = [(card, view.cards[card]) for card in view.hand]
    movable = view.my_reserve + view.centre if view.options.variant is Variant.VIV else ()
    others = [(pile.top, pile.face) for pile in movable]
    return _choose(" ".join(words), hand, others, lines.NOT_IN_HAND)


def _top(words: list[str], view: View) -> int:
    centre = [(pile.top, pile.face) for pile in view.centre]
    others = [(pile.top, pile.face) for reserve in view.reserves for pile in reserve]
    others += [(top, view.cards[top]) for top, _ in centre if view.cards[top].joker]
    return _choose(" ".join(words), centre, others, lines.NOT_ON_TABLE)


def _choose(text: str, numbered: Named, others: Named, missing: Message) -> int:
    if text.isdecimal() and 1 <= int(text) <= len(numbered):
        return numbered[int(text) - 1][0]
    named = [*numbered, *others]
    key = _letters(text)
    found = (
        [entry for entry in named if entry[1].word.lower() == text.lower()]
        or [entry for entry in named if _letters(entry[1].word) == key]
        or [entry for entry in named if key and _letters(entry[1].word).startswith(key)]
        or [entry for entry in named if entry[1].joker and key == "joker"]
    )
    labels = list(dict.fromkeys(card.label for _, card in found))
    if len(labels) > 1:
        raise AmbiguousMoveError(lines.AMBIGUOUS, text=text, cards=", ".join(labels))
    if not found:
        raise UnreadableMoveError(missing, text=text)
    return found[0][0]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, bare(text)))
