"""Which actions a seat may take, told from its view alone.

Legal is structural: whether an idea holds is for the table to say, so a bluff is legal.
"""

from collections.abc import Iterator

from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.qamoki import actions, refusals
from qamoki_nlp.games.qamoki.actions import Action, Announce, Beside, Cover, Play, SetAside
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.setup import DRAWN_PER_CARD_SET_ASIDE, TALLEST_RESERVE_PILE
from qamoki_nlp.games.qamoki.table import Phase, Pile, Zone, pair
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.language import Message
from qamoki_nlp.terms import Joker, Verdict

_VOTES = (actions.Vote(keep=True), actions.Vote(keep=False))
# The first answer is the one that changes least.
_ANSWERS: dict[Phase, tuple[Action, ...]] = {
    Phase.WINDOW: (actions.Allow(), actions.Contest()),
    Phase.PLEA: (actions.Plead(),),
    Phase.WORD_VOTE: _VOTES,
    Phase.VOTE: _VOTES,
    Phase.APPEAL: (actions.Concede(), actions.Appeal()),
    Phase.APPEAL_VOTE: _VOTES,
    Phase.BETWEEN: (actions.Ready(),),
}


def legal_actions(view: View) -> list[Action]:
    """Free text is left blank: the word of an `Announce`, the text of a `Plead`."""
    return list(_actions(view, {None}))


def attempts(view: View) -> list[Action]:
    """The legal actions, and the covers that only lack a shared syllable.

    A screen that offers these does not find the syllables for the player.
    """
    return list(_actions(view, {None, refusals.NO_SYLLABLE}))


def is_legal(view: View, play: Play | SetAside) -> bool:
    return _refusal(view, play) is None


def check(view: View, play: Play | SetAside) -> None:
    """Raise IllegalMoveError unless this seat, whose move it is, may play so."""
    reason = _refusal(view, play)
    if reason is None:
        return
    if isinstance(play, SetAside) or not view.zone_of(play.card) or play.target not in view.tops:
        raise IllegalMoveError(reason)
    card, face = view.cards[play.card], view.tops[play.target].face
    if reason is refusals.NO_SYLLABLE:
        raise refusals.NoSharedSyllableError(card, face)
    a, b = (face, card) if reason is refusals.SAME_WORD else (card, face)
    raise IllegalMoveError(reason, a=a.label, b=b.label)


def default_action(view: View) -> Action | None:
    """What a time-out plays for this seat: it lays nothing, and follows the referee."""
    if not view.awaited:
        return None
    if view.claim and view.phase is Phase.VOTE:
        return actions.Vote(keep=view.claim.verdict is not Verdict.REFUSED)
    if view.claim and view.phase is Phase.APPEAL_VOTE:
        return actions.Vote(keep=view.claim.kept)
    if view.phase in _ANSWERS:
        return _ANSWERS[view.phase][0]
    return actions.Pass() if _may_pass(view) else None


def _actions(view: View, tolerated: set[Message | None]) -> Iterator[Action]:
    if not view.awaited:
        return
    if view.phase in _ANSWERS:
        yield from _ANSWERS[view.phase]
        return
    yield from (play for play in _candidates(view) if _refusal(view, play) in tolerated)
    if _may_pass(view):
        yield actions.Pass()


def _may_pass(view: View) -> bool:
    return not (view.options.real_time and view.me in view.passed)


def _candidates(view: View) -> Iterator[Play | SetAside]:
    for card in view.hand:
        joker = view.cards[card].joker if view.options.expert else None
        covers = (None, *view.hand) if joker is Joker.PASMOKI else (None,) if joker else ()
        for target in view.tops:
            yield Cover(card, target)
            yield Beside(card, target)
            for cover in covers:
                yield Announce(card, target, "", cover)
        yield SetAside(card)
    for card in view.tops:
        if zone := view.zone_of(card):
            targets = view.owners if zone is Zone.CENTRE else view.tops
            yield from (Cover(card, target) for target in targets)


def _refusal(view: View, play: Play | SetAside) -> Message | None:
    if isinstance(play, SetAside):
        return _set_aside(view, play.card)
    if isinstance(play, Cover) and not view.options.variant.rules.syllables:
        return refusals.IDEAS_ONLY
    source = view.zone_of(play.card)
    if source is None:
        return refusals.NOT_YOURS
    if play.target not in view.tops:
        return refusals.NOT_A_TOP
    card, target = view.cards[play.card], view.tops[play.target]
    with_reserve = source is not Zone.HAND or play.target in view.owners
    if view.opening and (card.joker or with_reserve or not isinstance(play, Cover)):
        return refusals.OPENING
    if card.joker and view.jokers_wait:
        return refusals.JOKERS_WAIT
    if isinstance(play, Cover):
        reason = _reserve_move(view, play, source) if with_reserve else None
        return reason or _cover(view, card, target)
    if with_reserve:
        return refusals.RESERVES_BY_SYLLABLE
    return _beside(view, card, target) if isinstance(play, Beside) else _announce(view, play)


def _reserve_move(view: View, play: Cover, source: Zone) -> Message | None:
    victim, target = view.owners.get(play.target), view.tops[play.target]
    if victim == view.me:
        return refusals.OWN_RESERVE
    if view.cards[play.card].joker or target.face.joker:
        return refusals.RESERVES_BY_SYLLABLE
    if victim is not None and len(target.cards) >= TALLEST_RESERVE_PILE:
        return refusals.RESERVE_PILE_FULL
    if source is not Zone.CENTRE:
        return None
    if victim is None:
        return refusals.CENTRE_TO_RESERVE
    if play.card in view.moved:
        return refusals.MOVED_ALREADY
    return refusals.ONE_CENTRE_CARD if view.centre_card_moved else None


def _cover(view: View, card: Card, target: Pile) -> Message | None:
    if target.face.joker:
        return None
    if card.joker and view.options.expert:
        return refusals.MUST_ANNOUNCE
    if card.joker is Joker.PASMOKI:
        return refusals.PASMOKI_GOES_BESIDE
    if not card.joker and not card.shares_syllable(target.face):
        return refusals.NO_SYLLABLE
    return _announced_for_it(view, card, target)


def _beside(view: View, card: Card, target: Pile) -> Message | None:
    if target.face.joker:
        return refusals.NOTHING_BESIDE_JOKER
    if card.joker is Joker.SURMOKI:
        return refusals.SURMOKI_COVERS
    if card.joker:
        return refusals.MUST_ANNOUNCE if view.options.expert else None
    if pair(card, target.face) in view.barred:
        return refusals.BARRED
    return _announced_for_it(view, card, target)


def _announced_for_it(view: View, card: Card, target: Pile) -> Message | None:
    """Announcing one's own card would turn an expert joker into an easy one."""
    just_announced = target.top in view.moved and view.cards[target.top].joker
    return refusals.SAME_WORD if just_announced and card.is_form_of(target.face) else None


def _announce(view: View, play: Announce) -> Message | None:
    joker = view.cards[play.card].joker
    if not (joker and view.options.expert):
        return refusals.NOTHING_TO_ANNOUNCE
    if joker is Joker.SURMOKI:
        return None if play.cover is None else refusals.COVER_SURMOKI_LATER
    if play.cover is None:
        return None if len(view.hand) == 1 else refusals.PASMOKI_NEEDS_COVER
    is_word = play.cover in view.hand and not view.cards[play.cover].joker
    return None if is_word else refusals.PASMOKI_NEEDS_COVER


def _set_aside(view: View, card: int) -> Message | None:
    if not view.options.variant.rules.set_aside:
        return refusals.ASIDE_IN_PROKO
    if card not in view.hand:
        return refusals.NOT_YOURS
    return refusals.TOO_FEW_TO_DRAW if view.drawable < DRAWN_PER_CARD_SET_ASIDE else None
