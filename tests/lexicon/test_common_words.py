"""Properties of the 40,000 commonest words, and of the slips that people make in them."""

import random
import re

import pytest
import wordfreq

from qamoki_nlp.language import Language
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import CARD_KINDS, Kind
from qamoki_nlp.phonetics.phonemes import VOWELS, fold, from_ipa
from qamoki_nlp.phonetics.respelling import syllable_in_letters
from qamoki_nlp.referee.ideas import UNKNOWN_IDEA
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.syllables import rule_on_syllables
from qamoki_nlp.wording.sounds import account_of_sounds

V = "[aeiouyéèêâîôû]"
SLIPS = [
    (r"([bcdflmnprst])\1", r"\1"),
    (f"(?<={V})([flmnprt])(?={V})", r"\1\1"),
    ("e?au", "o"),
    ("o(?![uinmy])", "au"),
    ("ph", "f"),
    ("(?<!f)f(?!f)", "ph"),
    ("(?<=[aiounr])[tdsx]$", ""),
    ("(?<=[aiou])[td]$", "s"),
    ("(?<=[aiou])$", "t"),
    ("(?<=[éiurl])e$", ""),
    ("(?<=[éiurl])$", "e"),
]


@pytest.fixture(scope="module")
def commonest(lexicon):
    found = lexicon.look_up_all(wordfreq.top_n_list("fr", 40_000))
    return [lookup for lookup in found if lookup.words]


def is_said_as_a_word(word):
    """No letter of it is said by its name, and no syllable lacks a vowel letter, as in Lidl."""
    if not word.spelling[1:].islower() or re.search("^(.[-.]|[MN][bdg]|Cd)|dn$", word.spelling):
        return False
    return len(re.findall("[aeiouy]", bare(word.spelling))) >= len(word.readings[0].spoken)


def test_each_written_syllable_holds_the_letters_of_its_vowel(commonest):
    faulty = [
        reading
        for lookup in commonest
        for word in filter(is_said_as_a_word, lookup.words)
        for reading in word.readings
        for part, said in zip(reading.parts, reading.spoken, strict=True)
        if not holds_its_vowel(part, said)
    ]
    assert faulty == []


def holds_its_vowel(part, said):
    vowel = next(sound for sound in from_ipa(fold(said)) if sound in VOWELS)
    letters = {"o": "[oaue]", "u": "[oue]", "y": "u", "i": "[iye]", "a": "[aeioyu]"}
    if vowel in "ãẽõ":
        return re.search("[aeiouy].*[nm]|[aeo]$", bare(part))
    return re.search(letters.get(vowel, "[aeiouy]"), bare(part))


def test_no_cut_leaves_a_doubled_consonant_whole(commonest):
    parts = [
        (word.spelling, part)
        for lookup in commonest
        for word in filter(is_said_as_a_word, lookup.words)
        for part in word.readings[0].parts[1:]
    ]
    assert [pair for pair in parts if re.match(r"([b-df-hj-np-tv-z])\1", pair[1])] == []


@pytest.mark.parametrize("strict", [False, True])
def test_different_syllables_have_different_names(commonest, strict):
    syllables = {
        said
        for lookup in commonest
        for reading in lookup.words[0].readings
        for said in reading.spoken
    }
    sounds_named = {}
    for syllable in syllables:
        name = syllable_in_letters(syllable, strict)
        assert re.fullmatch("[a-zéèâôüœ]+", name)
        sounds_named.setdefault(name, set()).add(syllable if strict else fold(syllable))
    assert {name: sounds for name, sounds in sounds_named.items() if len(sounds) > 1} == {}


@pytest.mark.parametrize("strict", [False, True])
def test_no_explanation_contrasts_two_equal_strings(commonest, strict):
    # Neighbours by their start and by their end are the likeliest near misses.
    chance = random.Random(0)
    contrasts = 0
    for way in (1, -1):
        ordered = sorted(commonest, key=lambda lookup: bare(lookup.typed)[::way])
        for at in chance.sample(range(len(ordered) - 50), 2000):
            a, b = ordered[at], ordered[at + chance.randint(1, 50)]
            judgement = Judgement(a, b, rule_on_syllables(a, b, strict), UNKNOWN_IDEA)
            reason = account_of_sounds(judgement, Language.EN, strict).reason
            if len(named := re.findall("“(.*?)”", reason)) == 2:
                contrasts += 1
                assert named[0] != named[1], (a.typed, b.typed, reason)
    assert contrasts > 500


def test_ordinary_slips_are_flagged_with_the_word_meant(lexicon, commonest):
    chance = random.Random(0)
    real = {word.spelling for word in lexicon.familiar(100_000)}
    words = [
        lookup.typed
        for lookup in commonest
        if lookup.typed == lookup.words[0].lemma and len(lookup.typed) > 4
        if lookup.words[0].kind in CARD_KINDS and lookup.typed in real
    ]
    slips = {}
    while len(slips) < 500:
        word, slip = chance.choice(words), chance.choice(SLIPS)
        wrong = re.sub(*slip, word, count=1)
        # A slip that gives another real word, or another form of this one, cannot be seen.
        found = lexicon.look_up(wrong)
        if found.doubtful or not any(w.lemma in real or w.kind is Kind.VERB for w in found.words):
            slips[wrong] = word
    missed = {
        wrong: word for wrong, word in slips.items() if word not in lexicon.suggestions(wrong)
    }
    assert len(missed) <= 25, missed


@pytest.mark.parametrize("cuts", ["bon-heur", "mal-heur", "dés-ha-bil-ler", "ca-hier", "é-chelle"])
def test_a_silent_h_opens_its_written_syllable(lexicon, cuts):
    reading = lexicon.look_up(cuts.replace("-", "")).words[0].readings[0]
    assert "-".join(reading.written) == cuts


def test_no_far_word_is_suggested_beside_the_obvious_one(lexicon):
    assert lexicon.suggestions("maizon") == ["maison"]


def test_bare_capitals_are_the_pronounced_word_before_an_obscure_unaccented_one(lexicon):
    assert lexicon.look_up("DOLMENIQUE").words[0].spelling == "dolménique"


@pytest.mark.parametrize("name", ["McLaren", "McCoy", "McKenzie"])
def test_mc_is_said_mac(lexicon, name):
    assert "".join(lexicon.look_up(name).words[0].readings[0].spoken).startswith("mak")


@pytest.mark.parametrize("word", ["tourisme", "illusionnisme", "védisme"])
def test_isme_has_an_s_first_and_a_z_too(lexicon, word):
    endings = [it.spoken[-1][-3:] for it in lexicon.look_up(word).words[0].readings]
    assert endings[0] == "ism"
    assert "izm" in endings
