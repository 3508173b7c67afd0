import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.referee.house import House, Ruling, TaughtWord, house_file
from qamoki_nlp.referee.lessons import lesson
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Link, Verdict

# Never edit this file: every later release must go on reading it.
FORMAT_1 = Path(__file__).with_name("house-format-1.json")
YES, NO = Verdict.ACCEPTED, Verdict.REFUSED


def verdict(referee, rulings, a, b, link=Link.IDEA):
    return House(rulings=rulings).ruling(*referee.lexicon.look_up_all([a, b]), link)


def test_a_file_of_format_1_still_rules():
    referee = Referee(House.load(FORMAT_1))
    assert referee.lexicon.look_up("ZORBLAX").words[0].readings[0].spoken == ("zɔʁ", "bla")
    assert referee.judge("zorblax", "croquette").idea.verdict == YES
    assert referee.judge("CORMORAN", "MELODIE").idea.verdict == YES
    assert referee.judge("pâté", "kimono").syllable.verdict == Verdict.DEBATABLE


def test_a_file_of_format_1_is_written_back_as_it_was(tmp_path):
    House.update(lambda _: House.load(FORMAT_1), tmp_path / "house.json")
    assert (tmp_path / "house.json").read_bytes() == FORMAT_1.read_bytes()


def test_reading_a_missing_file_creates_nothing(home):
    assert House.load().words == House.load().rulings == ()
    assert not home.exists()


def test_a_byte_order_mark_from_an_editor_is_no_damage(tmp_path):
    (tmp_path / "house.json").write_bytes(b"\xef\xbb\xbf" + FORMAT_1.read_bytes())
    assert House.load(tmp_path / "house.json").words == House.load(FORMAT_1).words


texts = st.text(st.characters(codec="utf-8"), max_size=12)
words = st.builds(TaughtWord, texts, st.none() | texts, st.lists(texts, max_size=3).map(tuple))
rulings = st.builds(Ruling, texts, texts, st.sampled_from(Link), st.sampled_from(Verdict))


@given(words=st.lists(words, max_size=3), rulings=st.lists(rulings, max_size=3))
def test_what_is_written_is_read_back(tmp_path_factory, words, rulings):
    path = tmp_path_factory.mktemp("house") / "house.json"
    House.update(lambda _: House(words, rulings), path)
    assert (House.load(path).words, House.load(path).rulings) == (tuple(words), tuple(rulings))


def sample(**changes):
    return json.dumps(json.loads(FORMAT_1.read_bytes()) | changes).encode()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "damaged"),
        (b"\x00\xff\xfe", "damaged"),
        (b"[]", "damaged"),
        (b"{}", "`format`"),
        (FORMAT_1.read_bytes()[:150], "damaged"),
        (sample(words={}), "damaged"),
        (sample(words=[{"spelling": 3, "pronunciation": None, "related": []}]), "damaged"),
        (sample(words=[{"spelling": "a", "pronunciation": None, "related": "chat"}]), "damaged"),
        (sample(rulings=[{"a": "a", "b": "b", "link": "rhyme", "verdict": "refused"}]), "damaged"),
        (sample(notes="would be lost"), "damaged"),
        (sample(format=0), "damaged"),
        (sample(format=True), "damaged"),
        (sample(words=[{"spelling": "a", "note": "would be lost"}]), r"words\[0\]"),
        (b'{"a":' * 100_000, "damaged"),
        (sample(format=2), "newer release"),
    ],
    ids=range(15),
)
def test_an_unusable_file_is_reported_and_left_alone(home, content, reason):
    home.mkdir()
    house_file().write_bytes(content)
    with pytest.raises(QamokiError, match=reason):
        House.update(lambda house: house.with_word(TaughtWord("chat")))
    assert house_file().read_bytes() == content


def test_a_failed_write_keeps_the_former_file(home, monkeypatch):
    House.update(lambda house: house.with_word(TaughtWord("chat")))

    def full_disk(_):
        raise OSError("No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        House.update(lambda house: house.with_word(TaughtWord("chien")))
    assert House.load().words == (TaughtWord("chat"),)
    assert not list(home.glob(".*.tmp"))


WRITER = """
import sys, time
from qamoki_nlp.referee.house import House, TaughtWord

for letter in "abcdefghij":
    word = TaughtWord(sys.argv[1] + letter)
    House.update(lambda house: time.sleep(0.01) or house.with_word(word))
"""


def test_processes_writing_at_once_lose_nothing():
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, prefix]) for prefix in "xyz"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert len(House.load().words) == 30


def test_a_second_lesson_adds_to_the_first():
    house = House([TaughtWord("zorblax", "zor-bla", ("chat",))])
    house = house.with_word(TaughtWord("Zorblax", None, ("chat", "souris")))
    assert house.words == (TaughtWord("Zorblax", "zor-bla", ("chat", "souris")),)


def test_a_new_ruling_replaces_the_old_one_in_either_order():
    house = House(rulings=[Ruling("chat", "vélo", Link.IDEA, YES)])
    assert house.with_ruling(later := Ruling("vélo", "chat", Link.IDEA, NO)).rulings == (later,)


def test_a_ruling_holds_in_any_order_and_case_on_its_own_link(referee):
    stored = [Ruling("mélodie", "cormoran", Link.IDEA, YES)]
    assert verdict(referee, stored, "CORMORAN", "MELODIE") == YES
    assert verdict(referee, stored, "mélodie", "cormoran", Link.SYLLABLE) is None
    assert verdict(referee, stored, "mélodie", "macaron") is None


def test_plurals_inherit_ideas_but_not_syllables(referee):
    stored = [Ruling("cheval", "kimono", link, YES) for link in Link]
    assert verdict(referee, stored, "chevaux", "kimonos") == YES
    assert verdict(referee, stored, "chevaux", "kimono", Link.SYLLABLE) is None


def test_accents_tell_ruled_words_apart_and_the_latest_ruling_wins(referee):
    stored = [Ruling("pâté", "kimono", Link.IDEA, YES)]
    assert verdict(referee, stored, "pâte", "kimono") is None
    stored.append(Ruling("PATE", "kimono", Link.IDEA, NO))
    assert verdict(referee, stored, "pâte", "kimono") == NO
    assert verdict(referee, stored, "pâté", "kimono") == NO


def test_teaching_a_word_changes_no_other_verdict(referee):
    taught = Referee(House([TaughtWord("marche", None, ("escalier",))]))
    for other in ("LEGUME", "CHEMIN", "BOUCHER"):
        before, after = referee.judge("MARCHE", other), taught.judge("MARCHE", other)
        assert (after.a, after.syllable) == (before.a, before.syllable)
        assert after.idea.score >= before.idea.score


@pytest.mark.parametrize("slip", ["BALON", "mourrir", "dilemne"])
def test_a_doubtful_word_is_not_refused_by_idea_until_it_is_taught(referee, slip):
    assert referee.judge(slip, "FOOTBALL").idea.verdict is not Verdict.REFUSED
    assert not Referee(House([TaughtWord(slip.lower())])).lexicon.look_up(slip).doubtful


@pytest.mark.parametrize(
    ("typed", "taught"),
    [("le blortinier", "blortinier"), ("LA MONTAGNE", "montagne"), ("La Cabane", "La Cabane")],
)
def test_a_noun_is_taught_without_its_article(referee, typed, taught):
    assert lesson(referee.lexicon, typed).spelling == taught
