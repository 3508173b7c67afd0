"""Moves that others have a say in: announced words, contests, pleas, votes and appeals."""

from msgspec.structs import replace

from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.qamoki import events, refusals
from qamoki_nlp.games.qamoki.actions import LONGEST_PLEA, Hear, Opinion, Rule
from qamoki_nlp.games.qamoki.events import Fault
from qamoki_nlp.games.qamoki.setup import FEWEST_FOR_A_MAJORITY
from qamoki_nlp.games.qamoki.state import State, put, without
from qamoki_nlp.games.qamoki.stock import draw
from qamoki_nlp.games.qamoki.table import Claim, Phase, pair
from qamoki_nlp.games.qamoki.turns import after_play, next_turn
from qamoki_nlp.language import Phrase
from qamoki_nlp.terms import Joker, Verdict

_UPHELD = Opinion(Verdict.ACCEPTED, strength=1, house=True)


def hear(state: State, claim: Claim, action: Hear) -> State:
    heard = action.word
    if heard is None:
        return _take_back(state, claim, Fault.NOT_A_WORD, action.remark)
    claim = replace(claim, heard=heard)
    if any(a.is_form_of(b) for a, b in claim.links):
        return _take_back(state, claim, Fault.SAME_WORD)
    if _is_surmoki(state, claim):
        if not heard.shares_syllable(claim.target.face):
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
    state = state.after(events.Contested(seat), claim=replace(claim, contester=seat))
    if state.setup.options.argued:
        return replace(state, phase=Phase.PLEA, waiting=(claim.seat,))
    return replace(state, phase=Phase.RULING, waiting=())


def plead(state: State, claim: Claim, text: str) -> State:
    if len(text) > LONGEST_PLEA:
        raise IllegalMoveError(refusals.PLEA_TOO_LONG, most=LONGEST_PLEA)
    if plea := " ".join(text.split()):
        state = state.after(events.Pleaded(claim.seat, plea))
    return replace(state, phase=Phase.RULING, claim=replace(claim, plea=plea), waiting=())


def rule(state: State, claim: Claim, action: Rule) -> State:
    if len(action.opinions) != len(claim.links):
        raise IllegalMoveError(refusals.NOT_NOW)
    opinions = (
        _UPHELD if pair(*link) in state.upheld else opinion
        for link, opinion in zip(claim.links, action.opinions, strict=True)
    )
    claim = replace(claim, opinions=tuple(opinions))
    state, setup = state.after(events.Ruled(claim)), state.setup
    in_doubt = claim.verdict in (Verdict.DEBATABLE, Verdict.UNKNOWN)
    can_form_majority = len(state.seats) >= FEWEST_FOR_A_MAJORITY
    if can_form_majority and (in_doubt or setup.options.majority_decides(setup.players)):
        return _ask_the_others(state, claim, Phase.VOTE)
    return _offer_appeal(state, replace(claim, kept=claim.verdict is not Verdict.REFUSED))


def vote(state: State, claim: Claim, seat: int, *, keep: bool) -> State:
    against = state.against if keep else tuple(sorted((*state.against, seat)))
    state = replace(state, waiting=without(state.waiting, seat), against=against)
    if state.waiting:
        return state
    voters = state.setup.people if state.phase is Phase.APPEAL_VOTE else tuple(state.seats)
    keeping = without(voters, *against)
    state = replace(state, against=())
    if len(voters) > 1:
        state = state.after(events.Voted(keeping, against))
    majority = len(against) > len(voters) / 2
    if state.phase is Phase.VOTE:
        return _after_vote(state, replace(claim, kept=not majority))
    if state.phase is Phase.APPEAL_VOTE:
        if majority if claim.kept else len(keeping) > len(voters) / 2:
            return _overrule(state, replace(claim, kept=not claim.kept))
        return settle(state, claim)
    # A lone opponent may doubt a word, or any string of letters would do in a two-player match.
    if majority or len(against) == len(voters) - 1:
        return _take_back(state, claim, Fault.NOT_A_WORD)
    return _play_announced(state, claim)


def appeal(state: State, claim: Claim, seat: int) -> State:
    """Ask the people at the table to reverse the decision. The appeal is its maker's vote."""
    state = state.after(events.Appealed(seat), phase=Phase.APPEAL_VOTE, waiting=state.setup.people)
    return vote(state, claim, seat, keep=not claim.kept)


def settle(state: State, claim: Claim) -> State:
    return _stand(state, claim) if claim.kept else _refuse(state, claim)


def _after_vote(state: State, claim: Claim) -> State:
    if len(state.setup.people) < FEWEST_FOR_A_MAJORITY or not state.setup.options.argued:
        return _offer_appeal(state, claim)
    against_advice = claim.verdict is (Verdict.REFUSED if claim.kept else Verdict.ACCEPTED)
    return _overrule(state, claim) if against_advice else settle(state, claim)


def _offer_appeal(state: State, claim: Claim) -> State:
    loser = claim.contester if claim.kept else claim.seat
    if state.setup.options.argued and loser in state.setup.people:
        return replace(state, phase=Phase.APPEAL, claim=claim, waiting=(loser,))
    return settle(state, claim)


def _overrule(state: State, claim: Claim) -> State:
    upheld = {pair(*link) for link in claim.links if claim.kept}
    state = state.after(events.Overruled(claim, claim.kept), upheld=state.upheld | upheld)
    return settle(state, claim)


def _is_surmoki(state: State, claim: Claim) -> bool:
    return state.setup.cards[claim.cards[0]].joker is Joker.SURMOKI


def _ask_the_others(state: State, claim: Claim, phase: Phase) -> State:
    return replace(state, phase=phase, claim=claim, waiting=without(tuple(state.seats), claim.seat))


def _play_announced(state: State, claim: Claim) -> State:
    if not _is_surmoki(state, claim):
        return open_window(state, claim)
    pile = claim.target.under(claim.pile)
    state = state.after(
        events.Covered.of(claim.seat, claim.cards[0], pile.face, claim.target, heard=claim.heard),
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
    options = state.setup.options
    state = replace(state, barred=state.barred | {pair(*link) for link in claim.weakest_links})
    state = _take_back(state, claim, Fault.REFUSED, penalty=options.penalizes_refusals)
    if not options.penalizes_refusals:
        return state
    state = draw(state, claim.seat, penalty=True)
    return state if options.real_time else next_turn(state)


def _take_back(
    state: State, claim: Claim, fault: Fault, remark: Phrase | None = None, penalty: bool = False
) -> State:
    taken_back = events.TakenBack(claim, fault, remark, penalty)
    return state.after(taken_back, phase=Phase.PLAY, claim=None, waiting=())
