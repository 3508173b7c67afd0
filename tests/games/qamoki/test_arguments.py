"""Pleas, appeals, and what a refusal costs."""

import pytest

from qamoki_nlp.bots.qamoki.seating import rulings_of
from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.qamoki import events
from qamoki_nlp.games.qamoki.actions import Appeal, Contest, Plead, Vote
from qamoki_nlp.games.qamoki.setup import Variant
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.referee.house import Ruling
from qamoki_nlp.terms import Link, Verdict
from tests.games.qamoki.made_up import GOOD_PLEA
from tests.games.qamoki.tables import Table

GOOD, FAR = ("bogota", "colombie"), ("mélodie", "cormoran")


def laid(words, players=3, **options):
    table = Table([f"{words[0]} _", *["_"] * (players - 1)], words[1], **options)
    return table.beside(*words)


def happened(table, kind):
    return [e for state in table.match.history() for e in state.events if isinstance(e, kind)]


def test_the_referee_hears_the_plea_of_the_cards_owner():
    assert laid(FAR).act(Contest(), 1).match.awaited == (0,)
    table = laid(FAR).contest(plea=f"  {GOOD_PLEA}\n")
    assert table.tops == ["cormoran", "mélodie"]
    assert happened(table, events.Pleaded) == [events.Pleaded(0, GOOD_PLEA)]
    assert happened(table, events.Ruled)[0].claim.opinions[0].swayed
    assert laid(FAR).contest(plea="parce que").tops == ["cormoran"]


def test_an_empty_plea_is_none_and_a_long_one_is_refused():
    assert not happened(laid(FAR).contest(plea=" "), events.Pleaded)
    with pytest.raises(IllegalMoveError, match="at most 200"):
        laid(FAR).act(Contest(), 1).act(Plead("a" * 201), 0)


@pytest.mark.parametrize(
    ("options", "cards", "seat"),
    [
        ({"rounds": 3}, 3, 1),
        ({"refusal_penalty": True}, 3, 1),
        ({"rounds": 3, "refusal_penalty": False}, 2, 0),
        ({}, 2, 0),
    ],
)
def test_a_refusal_costs_a_card_and_the_turn_in_a_match_of_several_deals(options, cards, seat):
    table = laid(FAR, **options).contest()
    assert (len(table.hand()), table.match.awaited) == (cards, (seat,))


def test_in_proko_a_refusal_costs_only_the_card():
    table = laid(FAR, variant=Variant.PROKO, refusal_penalty=True).contest()
    assert (len(table.hand()), table.match.awaited) == (3, (0, 1, 2))


def test_a_lone_person_may_overrule_a_refusal_at_no_cost_and_keep_it_as_a_ruling():
    table = laid(FAR, levels=[None, "hard", "hard"], rounds=3).contest(concede=False)
    assert (table.state.phase, table.match.awaited) == (Phase.APPEAL, (0,))
    assert (table.act(Appeal(), 0).tops, len(table.hand())) == (["cormoran", "mélodie"], 1)
    (event,) = happened(table, events.Overruled)
    assert rulings_of(event) == [Ruling("cormoran", "mélodie", Link.IDEA, Verdict.ACCEPTED)]


def test_an_overruled_refusal_holds_for_the_rest_of_the_match():
    first = laid(FAR, 2, levels=[None, "hard"]).contest(concede=False).act(Appeal(), 0)
    again = Table(["cormoran _", "_"], "mélodie").change(upheld=first.state.upheld)
    assert again.beside("cormoran", "mélodie").contest().tops == ["mélodie", "cormoran"]


@pytest.mark.parametrize("agrees", [True, False])
def test_two_people_must_agree_to_overrule(agrees):
    table = laid(GOOD, levels=[None, None, "easy"]).contest(concede=False).act(Appeal(), 1)
    assert table.match.awaited == (0,)
    assert ("bogota" in table.act(Vote(keep=not agrees), 0).hand()) == agrees
    kept = [rulings_of(event)[0].verdict for event in happened(table, events.Overruled)]
    assert kept == [Verdict.REFUSED] * agrees


def test_a_bot_never_appeals():
    assert laid(FAR, levels=["hard"]).contest(concede=False).state.phase is Phase.PLAY


def test_among_three_people_the_majority_decides_and_the_referee_advises():
    table = laid(FAR, contests=None).contest()
    assert (table.state.phase, table.match.default_action(1)) == (Phase.VOTE, Vote(keep=False))
    assert table.vote(1, concede=False).tops == ["cormoran", "mélodie"]
    assert happened(table, events.Overruled)
    assert laid(FAR, contests=None, levels=[None, None, "easy"]).contest().tops == ["cormoran"]


def test_a_first_edition_match_has_no_plea_and_no_appeal():
    assert laid(FAR, edition=1).act(Contest(), 1).state.phase is Phase.PLAY
