import pickle

import pytest

from qamoki_nlp.lexicon.words import Kind, Lookup, Reading, Status, Word
from qamoki_nlp.referee.syllables import Miss, near_miss, rule_on_syllables
from qamoki_nlp.terms import Verdict


@pytest.fixture
def rule(lexicon):
    return lambda a, b, strict=False: rule_on_syllables(*lexicon.look_up_all([a, b]), strict)


@pytest.mark.parametrize(
    ("a", "b", "shared"),
    [
        ("CALUMET", "BARAKA", "ka"),
        ("CARIBOU", "MACARON", "ka"),
        ("TABOULE", "CARIBOU", "bu"),
        ("KIMONO", "QUIPROQUO", "ki"),
        ("CHOCOLAT", "ARTICHAUT", "ʃo"),
        ("TOBOGGAN", "ELEGANT", "ɡɑ̃"),
        ("ACROBATIE", "CINEMA", "si"),
        ("PERIGORD", "CANAPE", "pe"),
        ("VANCOUVER", "UNIVERS", "vɛʁ"),
        ("ARC-EN-CIEL", "CAMPAGNE", "kɑ̃"),
        ("SAMEDI", "SAPIN", "sa"),
        ("SAMEDI", "SAM", "sam"),
        ("LION", "LIVIDE", "li"),
        ("LION", "MILLION", "ljɔ̃"),
        ("TGV", "VELO", "ve"),
    ],
)
def test_accepted(rule, a, b, shared):
    ruling = rule(a, b)
    assert (ruling.verdict, ruling.shared) == (Verdict.ACCEPTED, (shared,))


@pytest.mark.parametrize(
    ("a", "b", "kind"),
    [
        ("TABOULE", "MACARON", None),
        ("CARNAVAL", "CALUMET", Miss.PART),
        ("CAROTTE", "TOMATE", Miss.MUTE_E),
        ("ORCHIDEE", "CHIRURGIEN", Miss.LETTERS),
        ("MACARON", "PANTALON", Miss.RHYME),
    ],
)
def test_refused_with_the_near_miss_named(lexicon, a, b, kind):
    lookups = lexicon.look_up_all([a, b])
    assert rule_on_syllables(*lookups).verdict == Verdict.REFUSED
    miss = near_miss(*lookups)
    assert (miss and miss.kind) == kind


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("MELODIE", "CALUMET"),
        ("LAITUE", "TABOULE"),
        ("PÂTISSIER", "PARADIS"),
        ("LUNDI", "MOULIN"),
        ("JEUDI", "JETON"),
    ],
)
def test_a_strict_table_keeps_close_vowels_apart(lexicon, rule, a, b):
    assert rule(a, b).verdict == Verdict.ACCEPTED
    assert rule(a, b, strict=True).verdict == Verdict.REFUSED
    assert near_miss(*lexicon.look_up_all([a, b]), strict=True).kind == Miss.STRICT


def test_a_match_points_at_the_letters_and_the_reading_used(rule):
    (match,) = rule("CARIBOU", "TABOULE").matches
    assert (match.reading_a.written, match.position_a) == (("ca", "ri", "bou"), 2)
    assert (match.reading_b.written, match.position_b) == (("ta", "bou", "lé"), 1)
    assert rule("LION", "LIVIDE").matches[0].reading_a.written == ("li", "on")


def test_likely_words_that_disagree_are_debatable(rule):
    assert rule("PATE", "KARATE").verdict == Verdict.DEBATABLE
    assert rule("pâté", "KARATE").verdict == Verdict.ACCEPTED
    assert rule("pâte", "KARATE").verdict == Verdict.REFUSED
    assert rule("PATE", "KIMONO").verdict == Verdict.REFUSED


def test_rival_guesses_that_disagree_are_debatable(lexicon):
    written = ("cha", "bo")
    readings = (Reading(("ʃa", "bo"), written), Reading(("ka", "bo"), written, guess=1))
    word = Word("chabo", "chabo", Kind.OTHER, 0.0, readings, listed=False, guessed=True)
    guessed = Lookup("chabo", Status.GUESSED, (word,))
    rulings = [
        rule_on_syllables(guessed, other)
        for other in lexicon.look_up_all(["chapeau", "robot", "lit"])
    ]
    assert [ruling.verdict for ruling in rulings] == ["debatable", "accepted", "refused"]
    assert all(ruling.guessed for ruling in rulings)


def test_only_a_guess_is_flagged(rule):
    assert rule("ZORGLUBETTE", "GLUANT").guessed
    assert not rule("CALUMET", "BARAKA").guessed


def test_no_word_no_verdict(lexicon, rule):
    assert rule("1234", "CARIBOU").verdict == Verdict.UNKNOWN
    assert near_miss(*lexicon.look_up_all(["1234", "CARIBOU"])) is None


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ("OUISTITI", "ELEPHANT", Verdict.REFUSED),
        ("BOUCLIER", "ESCALIER", Verdict.REFUSED),
        ("BINGO", "GORILLE", Verdict.ACCEPTED),
        ("BALLON", "BATEAU", Verdict.ACCEPTED),
        ("BALLON", "BALCON", Verdict.REFUSED),
        ("la station", "la lune", Verdict.REFUSED),
    ],
)
def test_verdicts_follow_the_sounds_of_the_words_alone(referee, a, b, verdict):
    assert referee.judge(a, b).syllable.verdict is verdict


def test_a_final_e_is_a_setting_of_the_referee(referee):
    at_school = referee.with_settings(final_e=True)
    for judge in (at_school, pickle.loads(pickle.dumps(at_school))):
        assert judge.judge("BOUCHE", "VACHE").syllable.shared == ("ʃə",)
        assert judge.judge("TOMATE", "MATELAS").syllable.shared[0] in ("ma", "tə")
    assert referee.judge("BOUCHE", "VACHE").syllable.verdict is Verdict.REFUSED
