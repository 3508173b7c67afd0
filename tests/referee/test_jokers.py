import pytest

from qamoki_nlp.referee.house import House, Ruling
from qamoki_nlp.referee.jokers import Step, ViaFault, judge_joker
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Joker, Link, Verdict


@pytest.mark.parametrize(
    ("joker", "table", "via", "card", "failing"),
    [
        (Joker.SURMOKI, "MACARON", "CARIBOU", "TABOULE", []),
        (Joker.SURMOKI, "MACARON", "CARIBOU", None, []),
        (Joker.SURMOKI, "MACARON", "CALUMET", "TABOULE", [Step.CARD]),
        (Joker.SURMOKI, "MACARON", "BOUTIQUE", "TABOULE", [Step.TABLE]),
        (Joker.SURMOKI, "PERIGORD", "NORMANDIE", "CAMEMBERT", [Step.TABLE]),
        (Joker.PASMOKI, "PERIGORD", "NORMANDIE", "CAMEMBERT", []),
        (Joker.PASMOKI, "MELODIE", "CORMORAN", "CAMEMBERT", [Step.TABLE, Step.CARD]),
    ],
)
def test_each_link_is_ruled_on(referee, joker, table, via, card, failing):
    move = judge_joker(referee, table, card, via, joker)
    assert move.failing == failing
    assert move.verdict == (Verdict.REFUSED if failing else Verdict.ACCEPTED)


@pytest.mark.parametrize("via", ["macaron", "MACARONS", "caribous"])
def test_a_form_of_either_card_cannot_be_announced(referee, via):
    move = judge_joker(referee, "MACARON", "CARIBOU", via, Joker.SURMOKI)
    assert (move.verdict, move.via_fault) == (Verdict.REFUSED, ViaFault.SAME_WORD)
    assert move.failing == [Step.VIA]


def test_an_unknown_announced_word_is_left_to_the_table(referee):
    move = judge_joker(referee, "MACARON", "TABOULE", "cabouzilon", Joker.SURMOKI)
    assert (move.verdict, move.via_fault) == (Verdict.UNKNOWN, ViaFault.UNLISTED)


def test_a_debatable_link_makes_the_joker_debatable():
    referee = Referee(
        House(rulings=[Ruling("caribou", "taboulé", Link.SYLLABLE, Verdict.DEBATABLE)])
    )
    move = judge_joker(referee, "MACARON", "TABOULE", "CARIBOU", Joker.SURMOKI)
    assert (move.verdict, move.failing) == (Verdict.DEBATABLE, [Step.CARD])
