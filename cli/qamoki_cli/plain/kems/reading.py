"""Reading a typed move of Kem's."""

import re

from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.kems import refusals
from qamoki_nlp.games.kems.actions import Call, Contre, DoubleKems, Gesture, Kems, Make, Swap
from qamoki_nlp.games.kems.cards import HAND
from qamoki_nlp.games.kems.table import View
from qamoki_nlp.language import Phrase
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.wording.kems import lines, story
from qamoki_nlp.wording.kems.narrator import Narrator

_SWAP = re.compile(r"([1-4])[ ,]*([5-8])|([5-8])[ ,]*([1-4])")
_CONTRE = re.compile(r"(?:c|contre|counter)(?: kems)?(?: (.*))?")


def read_gesture(line: str, narrator: Narrator) -> Gesture | None:
    """Its name in either language, or its letter in the match's."""
    for gesture, words in story.GESTURES.items():
        if bare(line) in (narrator.key(gesture), *map(bare, Phrase.of(words.name))):
            return gesture
    return None


def read_move(line: str, view: View, narrator: Narrator) -> Swap | Make | Call:
    text = bare(re.sub("['’!]", "", line))
    if places := _SWAP.fullmatch(text):
        if not view.table.centre:
            raise IllegalMoveError(refusals.HUNT_CLOSED)
        give, take = sorted(int(place) - 1 for place in places.groups() if place)
        return Swap(view.hand[give], view.table.centre[take - HAND])
    if gesture := read_gesture(text, narrator):
        return Make(gesture)
    if text in ("k", "kems"):
        return Kems()
    if text in ("d", "double", "double kems"):
        return DoubleKems()
    if contre := _CONTRE.fullmatch(text):
        return Contre(_rival(contre[1] or "", view, narrator))
    raise IllegalMoveError(lines.UNREADABLE)


def _rival(typed: str, view: View, narrator: Narrator) -> int:
    names = {seat: narrator.name(seat) for seat in view.table.rivals_of(view.me)}
    found = [seat for seat, name in names.items() if bare(name).startswith(typed)]
    if len(found) != 1:
        example = next(iter(names.values()))
        raise IllegalMoveError(lines.WHOM, example=example, rivals=", ".join(names.values()))
    return found[0]
