from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qamoki_nlp.lexicon.readings import readings_of
from qamoki_nlp.phonetics.alignment import align, share_out, sounds_in
from qamoki_nlp.phonetics.espeak import ask_espeak
from qamoki_nlp.phonetics.phonemes import CONSONANTS, GLIDES, VOWELS, fold, from_ipa


def cuts(spelling, ipa):
    readings = readings_of(spelling, align(spelling, from_ipa(ipa)))
    return [(".".join(reading.spoken), "·".join(reading.written)) for reading in readings]


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("ta.blo", "ta·bleau"),
        ("mus.tik", "mous·tique"),
        ("aʁ.kɑ̃.sjɛl", "arc-·en-·ciel"),
        ("to.mat", "to·mate"),
        ("ka.ʁi.bu", "ca·ri·bou"),
        ("tak.si", "ta·xi"),
        ("ɛks.tʁa", "ex·tra"),
        ("ɛ̃s.tʁy.mɑ̃", "ins·tru·ment"),
        ("a.tlas", "a·tlas"),
        ("mat.la", "mate·las"),
        ("ka.je", "ca·hier"),
        ("tɛk.nik", "tech·nique"),
        ("pwa.sɔ̃", "pois·son"),
        ("kʁɛ.jɔ̃", "cra·yon"),
        ("bu.jwaʁ", "bouil·loire"),
        ("ʃɛf.ljø", "chef-·lieu"),
        ("ka.u.tʃu", "ca·ou·tchouc"),
        ("ma.nœvʁ", "ma·nœuvre"),
        ("o.ʒuʁ.dɥi", "au·jour·d'hui"),
        ("te.ʒe.ve", "T·G·V"),
    ],
)
def test_cuts_fall_as_in_speech(spoken, written):
    assert cuts(written.replace("·", ""), spoken)[0] == (spoken, written)


@pytest.mark.parametrize(
    ("spelling", "readings"),
    [
        ("samedi", ["sa.mə.di", "sam.di"]),
        ("allemand", ["al.mɑ̃", "a.lə.mɑ̃"]),
        ("lion", ["ljɔ̃", "li.ɔ̃"]),
        ("nuage", ["nɥaʒ", "ny.aʒ"]),
        ("jouet", ["ʒwɛ", "ʒu.ɛ"]),
        ("triangle", ["tʁi.jɑ̃ɡl", "tʁi.ɑ̃ɡl"]),
        ("tourisme", ["tu.ʁizm", "tu.ʁism"]),
        ("vendredi", ["vɑ̃.dʁə.di"]),
        ("atelier", ["a.tə.lje"]),
        ("pigeon", ["pi.ʒɔ̃"]),
        ("nation", ["na.sjɔ̃"]),
        ("pied", ["pje"]),
        ("nuit", ["nɥi"]),
    ],
)
def test_ordinary_variants_and_no_others(spelling, readings):
    assert [spoken for spoken, _ in cuts(spelling, readings[0])] == readings


@pytest.mark.parametrize(
    ("one", "other"),
    [("le", "lɛ"), ("ko", "kɔ"), ("pø", "pœ"), ("pø", "pə"), ("pa", "pɑ"), ("bʁɛ̃", "bʁœ̃")],
)
def test_contrasts_that_players_ignore_are_folded(one, other):
    assert fold(one) == fold(other)


def test_other_contrasts_are_kept():
    syllables = ["ka", "kaʁ", "kɑ̃", "kɔ̃", "kɛ̃", "ko", "ku", "ky", "ke", "kø", "ki"]
    assert len(set(map(fold, syllables))) == len(syllables)


def test_only_french_ipa_is_read():
    assert from_ipa("ɡʁɑ̃.d‿ɔm") == from_ipa("grãdɔm")
    assert from_ipa("θɪŋ") is None
    assert from_ipa("") is None


def test_a_regular_word_aligns_at_no_cost():
    assert share_out("chapeau", "ʃapo") == (["ʃ", "", "a", "p", "o", "", ""], 0)
    assert share_out("monsieur", "məsjø")[1] > 0


@given(
    st.text("abcehinorsuxyéœ-' ", min_size=1, max_size=14),
    st.text(CONSONANTS + GLIDES + VOWELS, max_size=9),
    st.sampled_from(VOWELS),
)
def test_any_sounds_align_with_any_spelling(spelling, sounds, vowel):
    alignment = align(spelling, vowel + sounds)
    assert sounds_in(alignment) == vowel + sounds
    for reading in readings_of(spelling, alignment):
        assert "".join(reading.written) == spelling
        assert all(sum(s in VOWELS for s in from_ipa(said)) == 1 for said in reading.spoken)


def test_espeak_never_returns_an_english_phoneme():
    opinions = ask_espeak(["weather", "thriller", "football", "authentique"])
    assert any(opinion.foreign for opinion in opinions)
    assert all(opinion.sounds and from_ipa(opinion.sounds) for opinion in opinions)


def test_empty_and_foreign_items_do_not_disturb_a_batch():
    heard = [opinion.sounds for opinion in ask_espeak(["chat", "", "привет", "nuit"])]
    assert heard == ["ʃa", "", "", "nɥi"]


def test_espeak_is_safe_between_threads():
    words = ["caribou", "macaron", "baraka", "kimono"] * 50
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda word: ask_espeak([word])[0], words)) == ask_espeak(words)
