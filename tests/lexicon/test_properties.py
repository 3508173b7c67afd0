import random
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qamoki_nlp.forge.knowledge import read_entries
from qamoki_nlp.forge.sounds.written import read_pronunciations
from qamoki_nlp.lexicon.articles import split_article
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import tidy
from qamoki_nlp.lexicon.words import Status
from qamoki_nlp.paths import shipped
from qamoki_nlp.phonetics.phonemes import VOWELS, from_ipa
from qamoki_nlp.referee.syllables import rule_on_syllables

PIECES = [
    *["ca", "ri", "bou", "pâ", "te", "é", "lion", "ment", "x", "ch", "ille", "œu", "æ", "ñ"],
    *["l'", "-", " ", "saint", "s", "ç", "y", "e", "qu", "."],
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join)


def assert_well_formed(lookup):
    assert (lookup.status == Status.INVALID) == (not lookup.words) == bool(lookup.problem)
    for word in lookup.words:
        assert word.readings
        for spoken, written, _ in word.readings:
            assert "".join(written) == word.spelling, lookup
            assert len(written) == len(spoken), lookup
            for syllable in spoken:
                assert sum(sound in VOWELS for sound in from_ipa(syllable)) == 1, lookup


@given(st.one_of(texts, st.text(max_size=12)))
def test_syllables_rejoin_and_hold_one_french_vowel(lexicon, text):
    assert_well_formed(lexicon.look_up(text))


def test_every_short_string_is_pronounced(lexicon):
    short = ["".join(s) for size in (1, 2, 3) for s in product(ascii_lowercase, repeat=size)]
    for lookup in lexicon.look_up_all(short):
        assert lookup.words
        assert_well_formed(lookup)


def test_our_own_words_and_names_are_listed(lexicon):
    data = shipped("data")
    names = {name for entry in read_entries(data) for name in (entry.headword, *entry.aliases)}
    for path in (data / "pronunciations").glob("*.tsv"):
        names |= set(read_pronunciations(path))
    lookups = lexicon.look_up_all(sorted(names))
    assert [x.typed for x in lookups if not any(word.listed for word in x.words)] == []
    for lookup in lookups:
        assert_well_formed(lookup)


@given(texts, texts, st.booleans())
def test_verdicts_are_symmetric(lexicon, a, b, strict):
    a, b = lexicon.look_up_all([a, b])
    one, other = rule_on_syllables(a, b, strict), rule_on_syllables(b, a, strict)
    assert (one.verdict, one.shared, one.guessed) == (other.verdict, other.shared, other.guessed)


@given(texts.filter(lambda text: not split_article(tidy(text))[0]))
def test_case_and_unicode_form_change_nothing(lexicon, text):
    forms = [text, text.upper(), text.title(), unicodedata.normalize("NFD", text)]
    assert len({lookup[1:] for lookup in lexicon.look_up_all(forms)}) == 1


@pytest.fixture(scope="module")
def mixed():
    chance = random.Random(0)
    return ["".join(chance.choices(PIECES, k=chance.randint(0, 5))) for _ in range(400)]


def test_a_batch_equals_single_calls(mixed):
    assert Lexicon().look_up_all(mixed) == list(map(Lexicon().look_up, mixed))


def test_threads_equal_single_calls(mixed):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(Lexicon().look_up, mixed)) == list(map(Lexicon().look_up, mixed))
