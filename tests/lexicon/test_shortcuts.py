"""The quick paths of a lookup give what the general ones do."""

import pytest

from qamoki_nlp.lexicon.inflections import _INFLECTIONS, SHORTEST_STEM, possible_lemmas
from qamoki_nlp.lexicon.readings import RIVAL, readings_of
from qamoki_nlp.phonetics.alignment import align
from qamoki_nlp.phonetics.letters import plain


def test_narrowing_by_last_letters_loses_no_inflection():
    endings = [(plain(rule.ending), rule) for rule in _INFLECTIONS]
    for key in (stem + ending for stem in ("", "ab", "chant") for ending, _ in endings):
        expected = [rule for ending, rule in endings if key[SHORTEST_STEM:].endswith(ending)]
        assert [rule for _, rule in possible_lemmas(key)] == expected


@pytest.mark.parametrize(("word", "sounds"), [("samedi", "samədi"), ("lion", "ljõ"), ("a", "a")])
def test_a_lone_alignment_reads_as_it_does_beside_a_rival(word, sounds):
    alignment = align(word, sounds)
    both = readings_of(word, alignment + RIVAL + alignment)
    assert readings_of(word, alignment) == tuple(it for it in both if it.guess == 0)
