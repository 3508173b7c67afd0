import pytest
from hypothesis import given
from hypothesis import strategies as st

from qamoki_nlp.lexicon.readings import readings_of
from qamoki_nlp.lexicon.typed_sounds import syllable_typed
from qamoki_nlp.phonetics.alignment import align, share_out, sounds_in
from qamoki_nlp.phonetics.phonemes import CONSONANTS, GLIDES, VOWELS, fold, from_ipa
from qamoki_nlp.phonetics.respelling import syllable_in_letters, word_in_letters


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
        ("ba.lɔ̃", "bal·lon"),
        ("tʁo.ti.nɛt", "trot·ti·nette"),
        ("pa.pi.jɔ̃", "pa·pil·lon"),
        ("a.pʁɑ̃dʁ", "ap·prendre"),
        ("pi.sin", "pis·cine"),
        ("fle.o", "flé·au"),
        ("kʁe.e", "cré·ée"),
        ("a.be.i", "ab·ba·ye"),
        ("ma.is", "ma·ïs"),
        ("tʁam.wɛ", "tram·way"),
        ("wi.kɛnd", "week-·end"),
        ("la.sta.sjɔ̃", "la ·sta·tion"),
        ("a.vɛk.ʁjɛ̃", "a·vec ·rien"),
        ("bɔn.zi.de", "bonnes ·i·dées"),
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


@pytest.mark.parametrize(
    ("spelling", "usual", "at_school"),
    [
        ("tomate", "to.mat", "to·ma·te"),
        ("bouches", "buʃ", "bou·ches"),
        ("fille", "fij", "fil·le"),
        ("table", "tabl", "ta·ble"),
        ("langue", "lɑ̃ɡ", "lan·gue"),
        ("parlent", "paʁl", "par·lent"),
        ("matelas", "mat.la", "ma·te·las"),
        ("porte-clés", "pɔʁt.kle", "por·te-·clés"),
        ("bougie", "bu.ʒi", "bou·gie"),
        ("pigeon", "pi.ʒɔ̃", "pi·geon"),
    ],
)
def test_a_mute_e_after_a_consonant_can_make_a_syllable(spelling, usual, at_school):
    first, *_ = readings_of(spelling, align(spelling, from_ipa(usual)), final_e=True)
    assert "·".join(first.written) == at_school


@pytest.mark.parametrize(
    ("syllable", "letters"),
    [
        *[("pɑ̃", "pan"), ("ka", "ca"), ("ki", "ki"), ("ɡi", "gui"), ("ʒi", "ji"), ("twa", "toi")],
        *[("mat", "mate"), ("tak", "tak"), ("jɔ̃", "yon"), ("bɛj", "beille"), ("le", "lé")],
        *[("ʁoz", "rose"), ("mus", "mousse"), ("tabl", "table"), ("ʃjɛ̃", "chien")],
    ],
)
def test_a_syllable_is_named_in_letters_that_read_back_as_it(syllable, letters):
    assert syllable_in_letters(syllable) == letters
    assert fold(syllable_typed(letters)) == fold(syllable)


def test_a_word_is_respelled_without_false_mute_es():
    assert word_in_letters(["mus", "tik"]) == "mous-tik"
