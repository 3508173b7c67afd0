import pytest

from qamoki_nlp import House, Language, QamokiError
from qamoki_nlp.causes import message_of

START = b'{"format": 1, "words": [], "rulings": '


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (START, "le texte s'arrête trop tôt"),
        (START + b"[],}", "le JSON est mal formé à l'octet"),
        (START + b'[{"a": 3}]}', "type str, et non int (à l'emplacement $.rulings[0].a)"),
        (START + b"[{}]}", "il manque le champ « a »"),
        (START + b'[], "notes": 1}', "le champ « notes » est inconnu"),
        (START + b'[{"link": "rhyme"}]}', "la valeur 'rhyme' est inconnue"),
        (b'{"format": 0}', "il faut `int` >= 1"),
        ("été".encode("cp1252"), "ce n'est pas du texte en UTF-8"),
    ],
)
def test_what_is_wrong_with_a_json_file_is_said_in_french(tmp_path, content, said):
    (tmp_path / "house.json").write_bytes(content)
    with pytest.raises(QamokiError) as raised:
        House.load(tmp_path / "house.json")
    assert said in raised.value.say(Language.FR)


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (OSError(28, "No space left on device"), "Le disque est plein."),
        (OSError(9999, "Rare {fault}", "a.csv"), "a.csv : Rare {fault}."),
        (OSError("no number"), "no number"),
    ],
)
def test_an_error_of_the_system_is_translated_or_else_quoted(error, said):
    assert message_of(error).say(Language.FR) == said
