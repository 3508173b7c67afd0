import pytest
from hypothesis import given
from hypothesis import strategies as st

from qamoki_nlp.language import Language
from qamoki_nlp.lexicon.words import Kind, Lookup, Reading, Status, Word
from qamoki_nlp.referee.ideas import UNKNOWN_IDEA
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.syllables import rule_on_syllables
from qamoki_nlp.terms import Link, Verdict
from qamoki_nlp.wording.verdicts import explain
from qamoki_nlp.wording.words import word_notes


def on_sounds(referee, a, b, strict=False):
    judgement = referee.with_settings(strict_sounds=strict).judge(a, b)
    return explain(judgement, Link.SYLLABLE, Language.EN, strict)


@pytest.mark.parametrize(
    ("a", "b", "said"),
    [
        ("CARIBOU", "TABOULE", "ca-ri-BOU / ta-BOU-lé. Both words have “bou”."),
        ("KIMONO", "QUIPROQUO", "“ki” and “qui” are spelled differently"),
        ("télé", "balai", "“lé” and “lai” are so close"),
        ("macaron", "carton", "“ca” is not “car”"),
        ("tomate", "carotte", "silent final e"),
        ("TAXI", "TAPIS", "“tak” is not “ta”"),
        ("BALLON", "BATEAU", "Both words have “ba”"),
        ("BALLON", "BALCON", "“ba” is not “bal”"),
        ("orchidée", "chirurgien", "“ki” is not “chi”"),
        ("maison", "ballon", "a rhyme is not enough"),
        ("kimono", "éléphant", "ki-mo-no / é-lé-phant. No syllable in common."),
        ("PATE", "TELEPHONE", "yes with “pâté”, no with “pâte”"),
        ("cabouzilon", "macaron", "is guessed from its spelling"),
        ("macaron", "mascarade", "ma-CA-ron / mas-CA-rade"),
        ("caramel", "baraka", "Also shared"),
        ("42", "macaron", "cannot be read"),
    ],
)
def test_a_ruling_on_sounds_is_explained(referee, a, b, said):
    assert said in on_sounds(referee, a, b).line


def test_a_strict_refusal_blames_the_setting(referee):
    assert "strict setting" in on_sounds(referee, "télé", "balai", strict=True).reason


def made_up(*readings, guessed=False):
    """Readings such as ("sa-me-di", "sa.mə.di"), then the number of the guess."""
    read = tuple(
        Reading(tuple(sounds.split(".")), tuple(letters.split("-")), *guess)
        for letters, sounds, *guess in readings
    )
    spelling = "".join(read[0].written)
    word = Word(spelling, spelling, Kind.NOUN, 3, read, not guessed, guessed)
    return Lookup(spelling, Status.GUESSED if guessed else Status.KNOWN, (word,))


def explained(a, b):
    judgement = Judgement(a, b, rule_on_syllables(a, b), UNKNOWN_IDEA)
    return explain(judgement, Link.SYLLABLE, Language.EN)


def test_a_variant_reading_is_named_only_when_it_gives_the_link():
    samedi = made_up(("sa-me-di", "sa.mə.di"), ("same-di", "sam.di"))
    assert (
        "said same-di /sam.di/"
        in explained(samedi, made_up(("sé-same", "se.zam"), ("sé-same", "se.sam"))).line
    )
    assert explained(samedi, made_up(("mi-di", "mi.di"))).notes == ()


def test_rival_guesses_say_which_pronunciation_gives_the_link():
    rivals = made_up(("zo-chi", "zo.ʃi", 0), ("zo-chi", "zo.ki", 1), guessed=True)
    told = explained(rivals, made_up(("ki-lo", "ki.lo")))
    assert told.verdict == Verdict.DEBATABLE
    assert "yes if you say zo-ki" in told.reason
    assert "either counts" not in told.line


def test_only_a_real_doubt_is_raised(referee):
    def notes(text):
        return word_notes(referee.lexicon.look_up(text), (), Language.FR)

    assert notes("CAROTTE") == notes("MARS") == []
    assert "pâte" in notes("PATE")[0]


texts = st.text(max_size=8) | st.text("abcéilmorstu' -{}", min_size=2, max_size=10)


@given(a=texts, b=texts, link=st.sampled_from(Link), language=st.sampled_from(Language))
def test_any_pair_has_an_explanation(referee, a, b, link, language):
    judgement = referee.judge(a, b)
    told = explain(judgement, link, language)
    assert told.verdict == judgement.on(link).verdict
    assert told.reason.endswith(".")
