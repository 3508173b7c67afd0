"""From a typed line to a move of Qamoki. Both languages are always understood."""

from collections.abc import Iterator, Sequence

from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.host.boards import QamokiBoard, WordCard
from qamoki_nlp.host.scene import Action, Scene
from qamoki_nlp.language import Catalogue, Message
from qamoki_nlp.lexicon.spelling import bare, tidy

tr = Catalogue("matches")

ON = ("sur", "on")
BESIDE = ("a cote de", "a cote du", "a cote", "cote", "pres de", "pres", "beside", "next to", "by")
ANNOUNCE = ("en annoncant", "annonce", "annoncer", "announcing", "announce", "say", "via")
THEN = ("puis", "then")
ASIDE = ("ecarter", "ecarte", "aside")

UNREADABLE = tr.coded(
    "unreadable_move",
    'Unreadable move. Type "CARD on PILE" or "CARD beside PILE"; "help" says more.',
)
NOT_IN_HAND = tr.coded("no_such_card", 'You have no card "{text}".')
NOT_ON_TABLE = tr.coded("no_such_pile", 'There is no pile "{text}" on the table.')
AMBIGUOUS = tr.coded("ambiguous_card", '"{text}" could mean several cards: {cards}.')


def read_move(line: str, scene: Scene[QamokiBoard]) -> Action:
    """Or raise IllegalMoveError, if the line names no move or several."""
    words = line.replace(",", " ").split()
    if len(words) > 1 and bare(words[0]) in ASIDE:
        return {"do": "setaside", "card": _own_card(words[1:], scene)}
    for before, after in _around(words, ANNOUNCE):
        word, cover = next(_around(after, THEN), (after, None))
        move = _place(before, scene) | {"do": "announce", "word": " ".join(word)}
        return move | {"cover": _own_card(cover, scene)} if cover else move
    return _place(words, scene)


def _place(words: list[str], scene: Scene[QamokiBoard]) -> Action:
    """Try each way to cut the line, since a card's own name may hold "sur" or a space."""
    cuts = [
        *(("cover", *cut) for cut in _around(words, ON)),
        *(("beside", *cut) for cut in _around_beside(words)),
    ] or [("", words[:at], words[at:]) for at in range(1, len(words))]
    errors = []
    for do, left, right in cuts:
        try:
            chosen = {"card": _own_card(left, scene), "target": _top(right, scene.board)}
        except IllegalMoveError as error:
            errors.append(error)
        else:
            only_beside = scene.offer("beside", **chosen) and not scene.offer("cover", **chosen)
            return {
                "do": do or ("beside" if only_beside or scene.board.real_time else "cover"),
                **chosen,
            }
    worded = bool(cuts) and (cuts[0][0] or len(cuts) == 1)
    raise errors[0] if worded else IllegalMoveError(UNREADABLE)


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


def _own_card(words: list[str], scene: Scene[QamokiBoard]) -> int:
    board = scene.board
    reserve = board.seats[scene.seat].reserve if board.seats else None
    others = reserve.cards + board.centre if reserve else ()
    return _choose(" ".join(words), board.hand, others, NOT_IN_HAND)


def _top(words: list[str], board: QamokiBoard) -> int:
    others = [card for seat in board.seats if seat.reserve for card in seat.reserve.cards]
    others += [
        WordCard(card.id, card.joker, joker=card.joker) for card in board.centre if card.joker
    ]
    return _choose(" ".join(words), board.centre, others, NOT_ON_TABLE)


def _choose(
    text: str, numbered: Sequence[WordCard], others: Sequence[WordCard], missing: Message
) -> int:
    if text.isdecimal() and 1 <= int(text) <= len(numbered):
        return numbered[int(text) - 1].id
    cards, key = [*numbered, *others], _letters(text)
    found = (
        [card for card in cards if card.word == text.upper()]
        or [card for card in cards if _letters(card.word) == key]
        or [card for card in cards if key and _letters(card.word).startswith(key)]
        or [card for card in cards if card.joker and key == "joker"]
    )
    names = list(dict.fromkeys(card.word for card in found))
    if len(names) > 1:
        raise IllegalMoveError(AMBIGUOUS, text=text, cards=", ".join(names))
    if not found:
        raise IllegalMoveError(missing, text=text)
    return found[0].id


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, bare(text)))
