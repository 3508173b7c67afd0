import pytest

from qamoki_nlp.lexicon.junior import junior_words
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.referee.finder import SoundFilter, by_sound
from qamoki_nlp.terms import Position


def spoken(referee, word):
    return referee.lexicon.look_up(word).words[0].readings[0].spoken


@pytest.mark.parametrize(("position", "place"), list(zip(Position, range(3), strict=True)))
def test_the_syllable_stands_where_it_is_asked(referee, position, place):
    found = by_sound(referee, "ma", 12, SoundFilter(position, syllables=3))
    assert len(found) == 12
    assert {(len(it := spoken(referee, word)), it[place]) for word in found} == {(3, "ma")}


def test_junior_words_only(referee):
    found = by_sound(referee, "lapin", 50, SoundFilter(junior=True))
    assert {"sapin", "lavabo"} <= set(found) <= set(junior_words())
    assert "lapin" not in found


def test_junior_words_are_known_and_inoffensive(referee):
    lookups = referee.lexicon.look_up_all(junior_words())
    assert [it.typed for it in lookups if not it.words[0].listed or is_offensive(it.typed)] == []


def test_the_command_takes_the_filters(qamoki):
    found = qamoki("find", "--sound", "ron", "--position", "last", "--junior", "--json").records
    assert {"word": "macaron", "reasons": ["ma-ca-RON"]}.items() <= next(
        record for record in found if record["word"] == "macaron"
    ).items()
    assert all(record["reasons"][0].endswith(("RON", "ROND")) for record in found)
