import random

import numpy as np
import pytest

from qamoki_nlp import House, Language, Link, Referee, Verdict
from qamoki_nlp.forge.ideas.fitting import read_pleas
from qamoki_nlp.paths import shipped
from qamoki_nlp.referee.house import Ruling, TaughtWord
from qamoki_nlp.referee.pleas import PleaFault
from qamoki_nlp.wording.verdicts import explain

RANKS = [Verdict.REFUSED, Verdict.UNKNOWN, Verdict.DEBATABLE, Verdict.ACCEPTED]
HELD_OUT = read_pleas(shipped("data"), held_out=True)


@pytest.mark.parametrize(
    "plea",
    [
        "jaune",
        "c'est jaune",
        "ILS SONT JAUNES !",
        "c'est pas bleu c'est jaune",
        "rien que du jaune",
        "la banane est jaune comme le poussin",
    ],
)
def test_a_true_plea_is_accepted_however_it_is_put(referee, plea):
    idea = referee.judge("BANANE", "POUSSIN", because=plea).idea
    assert idea.verdict is idea.plea.verdict is Verdict.ACCEPTED
    assert plea in idea.evidence[0].phrase()


def test_the_referee_says_for_which_word_a_plea_fails(referee):
    for a, b in (("BANANE", "CORBEAU"), ("CORBEAU", "BANANE")):
        told = explain(referee.judge(a, b, "c'est jaune"), Link.IDEA, Language.FR)
        assert told.notes[0] == "L'argument « c'est jaune » ne tient pas pour « corbeau »."
    told = explain(referee.judge("CORBEAU", "TOMATE", "ça flotte"), Link.IDEA, Language.EN)
    assert "holds neither" in told.notes[0]


@pytest.mark.parametrize(
    ("plea", "fault"),
    [
        ("ce sont des choses", PleaFault.SAYS_NOTHING),
        ("ça va ensemble, c'est évident", PleaFault.SAYS_NOTHING),
        ("cormoran", PleaFault.SAYS_NOTHING),
        ("les MELODIES", PleaFault.SAYS_NOTHING),
        ("ce n'est pas rouge", PleaFault.SAYS_NOTHING),
        ("ça ne chante pas", PleaFault.SAYS_NOTHING),
        ("tout sauf un oiseau", PleaFault.SAYS_NOTHING),
        ("le contraire d'un oiseau", PleaFault.SAYS_NOTHING),
        ("?!", PleaFault.SAYS_NOTHING),
        ("c'est zorglubien", PleaFault.NOT_UNDERSTOOD),
        ("oiseau " * 100, PleaFault.TOO_LONG),
    ],
    ids=lambda value: value[:30],
)
def test_a_plea_that_cannot_be_weighed_changes_nothing(referee, plea, fault):
    idea = referee.judge("MELODIE", "CORMORAN", plea).idea
    assert idea.plea.fault is fault
    assert idea._replace(plea=None) == referee.judge("MELODIE", "CORMORAN").idea


@pytest.mark.parametrize("plea", [None, "", " \t"])
def test_an_empty_plea_is_no_plea(referee, plea):
    assert referee.judge("chat", "chien", plea) == referee.judge("chat", "chien")


def test_a_plea_never_lowers_a_verdict_and_a_batch_equals_single_calls(referee):
    chance = random.Random(0)
    cases = [chance.sample(HELD_OUT, 2) for _ in range(150)]
    cases += [HELD_OUT[n : n + 2] for n in range(0, 300, 2)]
    pairs, pleas = [(a.word, b.word) for a, b in cases], [a.plea for a, _ in cases]
    pleaded = list(referee.judge_all(pairs, pleas))
    assert pleaded == [referee.judge(*pair, plea) for pair, plea in zip(pairs, pleas, strict=True)]
    for before, after in zip(referee.judge_all(pairs), pleaded, strict=True):
        assert RANKS.index(after.idea.verdict) >= RANKS.index(before.idea.verdict)
        assert after.idea.score == before.idea.score


def test_pleas_that_the_weights_never_saw(referee):
    pairs = [(example.word, "zorglubien") for example in HELD_OUT]
    judged = referee.judge_all(pairs, [example.plea for example in HELD_OUT])
    verdicts = np.array([judgement.idea.plea.a for judgement in judged])
    holds = np.array([example.holds for example in HELD_OUT])
    assert np.mean(verdicts[holds] == "accepted") >= 0.72
    assert np.mean(verdicts[~holds] == "accepted") <= 0.12


def test_listing_words_in_hope_gains_nothing(referee):
    plea = "jaune rouge vert musique animal mer cuisine sport école voyage"
    assert referee.judge("MELODIE", "CORMORAN", plea).idea.verdict is Verdict.REFUSED


@pytest.mark.parametrize(
    ("a", "b", "plea"),
    [
        ("DENTISTE", "BANANE", "carie singe"),
        ("CACTUS", "PYJAMA", "désert nuit"),
        ("TOMATE", "MARTEAU", "l'un est un légume et l'autre un outil"),
        ("VIOLON", "GIRAFE", "archet savane"),
    ],
)
def test_a_word_for_each_card_is_no_plea(referee, a, b, plea):
    assert referee.judge(a, b, plea).idea.plea.verdict is Verdict.REFUSED


def test_the_tables_own_ruling_and_words_count():
    ruling = Ruling("banane", "poussin", Link.IDEA, Verdict.REFUSED)
    house = House(words=(TaughtWord("Zorblax", None, ("jaune",)),)).with_ruling(ruling)
    assert Referee(house).judge("banane", "poussin", "jaune").idea.verdict is Verdict.REFUSED
    assert Referee(house).judge("banane", "Zorblax", "jaune").idea.verdict is Verdict.ACCEPTED


@pytest.mark.parametrize("pleas", ["jaune", [], ["jaune", "vert"], [3]])
def test_pleas_of_the_wrong_shape_raise(referee, pleas):
    with pytest.raises((TypeError, ValueError)):
        list(referee.judge_all([("banane", "poussin")], pleas))
