"""Moves that others have a say in: announced words, contests and votes."""

from msgspec.structs import replace

from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.qamoki import events, refusals
from qamoki_nlp.games.qamoki.actions import Hear, Rule
from qamoki_nlp.games.qamoki.events import Fault
from qamoki_nlp.games.qamoki.setup import Contests
from qamoki_nlp.games.qamoki.state import State, put, without
from qamoki_nlp.games.qamoki.stock import draw
from qamoki_nlp.games.qamoki.table import Claim, Phase, pair
from qamoki_nlp.games.qamoki.turns import after_play
from qamoki_nlp.language import Phrase
from qamoki_nlp.terms import Joker, Verdict

_WEAKEST_FIRST = (Verdict.REFUSED, Verdict.UNKNOWN, Verdict.DEBATABLE, Verdict.ACCEPTED)


def hear(state: State, claim: Claim, action: Hear) -> State:
    heard = action.word
    if heard is None:
        return _take_back(state, claim, Fault.NOT_A_WORD, action.remark)
    claim = replace(claim, heard=heard)
    if any(a.is_form_of(b) for a, b in claim.links):
        return _take_back(state, claim, Fault.SAME_WORD)
    if _is_surmoki(state, claim):
        if heard.sounds.isdisjoint(claim.target.face.sounds):
            return _take_back(state, claim, Fault.NO_SYLLABLE, action.remark)
    elif any(pair(*link) in state.barred for link in claim.links):
        return _take_back(state, claim, Fault.BARRED)
    if not action.known:
        state = state.after(events.WordUnknown(claim, action.remark))
        return _ask_the_others(state, claim, Phase.WORD_VOTE)
    return _play_announced(state, claim)


def open_window(state: State, claim: Claim) -> State:
    state = state.after(events.Claimed(claim), window_opened=state.now)
    return _ask_the_others(state, claim, Phase.WINDOW)


def allow(state: State, claim: Claim, *seats: int) -> State:
    state = replace(state, waiting=without(state.waiting, *seats))
    return state if state.waiting else _stand(state, claim)


def contest(state: State, claim: Claim, seat: int) -> State:
    claim = replace(claim, contester=seat)
    return state.after(events.Contested(seat), phase=Phase.RULING, claim=claim, waiting=())


def rule(state: State, claim: Claim, action: Rule) -> State:
    if len(action.findings) != len(claim.links):
        raise IllegalMoveError(refusals.NOT_NOW)
    claim = replace(claim, findings=action.findings)
    state = state.after(events.Ruled(claim))
    verdicts = {finding.verdict for finding in action.findings}
    settled = Verdict.REFUSED in verdicts or verdicts == {Verdict.ACCEPTED}
    can_form_majority = len(state.seats) > 2
    if can_form_majority and (state.setup.options.contests is Contests.VOTE or not settled):
        return _ask_the_others(state, claim, Phase.VOTE)
    return _refuse(state, claim) if Verdict.REFUSED in verdicts else _stand(state, claim)


def vote(state: State, claim: Claim, seat: int, *, keep: bool) -> State:
    against = state.against if keep else tuple(sorted((*state.against, seat)))
    state = replace(state, waiting=without(state.waiting, seat), against=against)
    if state.waiting:
        return state
    state = state.after(events.Voted(without(tuple(state.seats), *against), against), against=())
    majority = len(against) > len(state.seats) / 2
    if state.phase is Phase.VOTE:
        return _refuse(state, claim) if majority else _stand(state, claim)
    # A lone opponent may doubt a word, or any string of letters would do in a two-player match.
    if majority or len(against) == len(state.seats) - 1:
        return _take_back(state, claim, Fault.NOT_A_WORD)
    return _play_announced(state, claim)


def _is_surmoki(state: State, claim: Claim) -> bool:
    return state.setup.cards[claim.cards[0]].joker is Joker.SURMOKI


def _ask_the_others(state: State, claim: Claim, phase: Phase) -> State:
    return replace(state, phase=phase, claim=claim, waiting=without(tuple(state.seats), claim.seat))


def _play_announced(state: State, claim: Claim) -> State:
    if not _is_surmoki(state, claim):
        return open_window(state, claim)
    pile = claim.target.under(claim.pile)
    state = state.after(
        events.Covered(claim.seat, claim.cards[0], claim.target, heard=claim.heard),
        centre=put(state.centre, state.centre.index(claim.target), pile),
    )
    return _leave_hand(state, claim)


def _stand(state: State, claim: Claim) -> State:
    state = state.after(events.Stood(claim), centre=(*state.centre, claim.pile), waiting=())
    if claim.contester is not None and state.setup.options.contest_penalty:
        state = draw(state, claim.contester, penalty=True)
    return _leave_hand(state, claim)


def _leave_hand(state: State, claim: Claim) -> State:
    hands = put(state.hands, claim.seat, without(state.hands[claim.seat], *claim.cards))
    return after_play(replace(state, hands=hands), claim.seat, *claim.cards)


def _refuse(state: State, claim: Claim) -> State:
    """Bar the weakest link, or links, of the move."""
    verdicts = [finding.verdict for finding in claim.findings]
    weakest = min(verdicts, key=_WEAKEST_FIRST.index)
    barred = {pair(*link) for link, v in zip(claim.links, verdicts, strict=True) if v is weakest}
    return _take_back(replace(state, barred=state.barred | barred), claim, Fault.REFUSED)


def _take_back(state: State, claim: Claim, fault: Fault, remark: Phrase | None = None) -> State:
    return state.after(events.TakenBack(claim, fault, remark), phase=Phase.PLAY, claim=None)
