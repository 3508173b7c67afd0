import pytest

from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.referee.finder import bridges, by_idea, by_sound
from qamoki_nlp.referee.house import House, Ruling
from qamoki_nlp.referee.jokers import judge_joker
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Joker, Link, Strictness, Verdict


@pytest.mark.parametrize("word", ["MACARON", "samedi", "Bogota", "cabouzilon"])
@pytest.mark.parametrize("strict", [False, True])
def test_every_word_found_by_sound_passes_the_referee(referee, word, strict):
    referee = referee.with_settings(strict_sounds=strict)
    found = by_sound(referee, word, 25)
    assert len(set(found)) == 25
    assert {referee.judge(word, other).syllable.verdict for other in found} == {Verdict.ACCEPTED}


def test_words_found_for_an_ambiguous_spelling_work_either_way(referee):
    found = by_sound(referee, "PATE")
    assert found
    for meant in ("pâte", "pâté"):
        assert {referee.judge(meant, word).syllable.verdict for word in found} == {Verdict.ACCEPTED}


def test_a_syllable_may_be_typed_in_letters_or_ipa(referee):
    assert by_sound(referee, "cha") == by_sound(referee, "/ʃa/") == by_sound(referee, "ʃa")
    assert by_sound(referee, "ka") == by_sound(referee, "qua") == by_sound(referee, "ca")
    assert by_sound(referee, "chi") == by_sound(referee, "/ʃi/")
    assert by_sound(referee, "co") == by_sound(referee, "/ko/")
    assert "château" in by_sound(referee, "chat", 50)
    assert "château" in by_sound(referee, "cha", 50)


def test_well_known_words_come_first_and_none_offends(referee):
    found = by_sound(referee, "con", 300)
    familiarity = [referee.lexicon.look_up(word).words[0].familiarity for word in found]
    assert sum(familiarity[:20]) / 20 > sum(familiarity[-20:]) / 20 + 1
    assert not any(map(is_offensive, found))


def test_a_word_is_not_offered_for_its_own_plural(referee):
    assert "maison" not in by_sound(referee, "maisons", 50)
    assert "cheval" not in by_idea(referee, "chevaux", 50)


@pytest.mark.parametrize("strictness", Strictness)
def test_every_word_found_by_idea_passes_the_referee(referee, strictness):
    referee = referee.with_settings(strictness=strictness)
    found = by_idea(referee, "SPAGHETTI", 15)
    assert len(set(found)) == 15
    assert {referee.judge("SPAGHETTI", other).idea.verdict for other in found} == {Verdict.ACCEPTED}


@pytest.mark.parametrize(
    ("joker", "a", "b", "offered"),
    [
        (Joker.SURMOKI, "MACARON", "TABOULE", "caribou"),
        (Joker.PASMOKI, "PERIGORD", "CAMEMBERT", "Normandie"),
    ],
)
def test_bridges_hold_the_rulebook_answer_and_all_pass(referee, joker, a, b, offered):
    found = bridges(referee, a, b, joker, 200)
    assert offered in found
    assert all(judge_joker(referee, a, b, via, joker).accepted for via in found)


def test_a_word_that_the_table_refused_is_not_offered(referee):
    first = by_sound(referee, "macaron")[0]
    ruled = Referee(House(rulings=[Ruling("macaron", first, Link.SYLLABLE, Verdict.REFUSED)]))
    assert first not in by_sound(ruled, "macaron")


@pytest.mark.parametrize("text", ["", "1234", "😀"])
def test_unreadable_text_finds_nothing(referee, text):
    assert by_sound(referee, text) == by_idea(referee, text) == []
    assert [bridges(referee, text, "macaron", joker) for joker in Joker] == [[], []]
