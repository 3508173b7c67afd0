import pickle

import pytest

from qamoki_nlp import House, Language, QamokiError
from qamoki_nlp.language import Phrase
from qamoki_nlp.wording.lists import ALL_WELL, WORDS_READ


@pytest.mark.parametrize(
    ("count", "french", "english"),
    [
        (0, "0 mot lu", "0 words read"),
        (1, "1 mot lu", "1 word read"),
        (2, "2 mots lus", "2 words read"),
    ],
)
def test_each_language_has_its_own_plurals(count, french, english):
    assert Phrase.of(WORDS_READ, count=count) == (french, english)


def test_a_message_in_a_field_is_said_in_the_same_language():
    assert Phrase.of(ALL_WELL, read=WORDS_READ.with_fields(count=3)) == (
        "3 mots lus : aucun problème.",
        "3 words read: no problem.",
    )


def test_braces_in_a_field_or_in_saved_text_stay_text():
    assert ALL_WELL.say(Language.FR, read="{0}").startswith("{0} :")
    assert Phrase("{mot}", "{word}").say(Language.FR) == "{mot}"


def test_an_error_has_a_code_fields_and_both_languages_even_after_pickling(tmp_path):
    path = tmp_path / "house.json"
    path.write_text('{"format": 99}')
    with pytest.raises(QamokiError) as raised:
        House.load(path)
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert (error.code, error.fields["found"]) == ("newer_file", 99)
        assert str(error).startswith(f"{path} was written by a newer release")
        assert error.say(Language.FR).startswith(f"{path} vient d'une version plus récente")
