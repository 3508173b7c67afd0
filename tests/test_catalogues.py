import ast
from string import Formatter

import pytest

from tools import catalogues
from tools.catalogues import TRANSLATED, faults, messages_in_code, update, write_catalogue

FRENCH = TRANSLATED[0]
CARDS = ("one card for {who}", "{count} cards for {who}")


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_with_its_fields(language):
    assert not list(faults(language, messages_in_code())), "run python -m tools.catalogues"


def errors_written_in_place():
    for path in (path for folder in catalogues.SOURCES for path in folder.rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_bytes())):
            match call:
                case ast.Call(ast.Name(name), [ast.Call(maker, [*_, ast.Constant(text)])]) if (
                    name.endswith("Error") and ast.unparse(maker) in catalogues.MAKERS
                ):
                    yield f"{path}:{call.lineno}", ast.unparse(maker), text, call.keywords


def test_every_error_has_a_code_and_is_given_its_fields():
    errors = list(errors_written_in_place())
    assert len(errors) > 50
    for place, maker, text, keywords in errors:
        assert maker == "tr.coded", place
        given = {keyword.arg for keyword in keywords}
        needed = {name for _, name, _, _ in Formatter().parse(text) if name}
        assert None in given or needed <= given, place


def test_messages_are_found_however_they_are_laid_out(tmp_path):
    path = tmp_path / "module.py"
    calls = 'tr("a",)\ntr.coded(\n"code",\n"b" "c",\n).with_fields(d=tr.plural("e", "f",))\n'
    path.write_text('tr = Catalogue("area")\n' + calls)
    found = {key for _, key in catalogues.messages_in(path)}
    assert found == {("a", None), ("bc", "code"), (("e", "f"), None)}
    for faulty in (calls, 'tr = Catalogue("area")\ntr(f"{name}")'):
        path.write_text(faulty)
        with pytest.raises(SystemExit, match="literals"):
            list(catalogues.messages_in(path))


@pytest.fixture
def locales(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)


@pytest.mark.parametrize(
    ("text", "translation", "fault"),
    [
        ("Row {row}", "", "not translated"),
        ("Row {row}", "Ligne {ligne}", "the fields differ"),
        ("Row {row}", "Ligne", "the fields differ"),
        ("Row {row}", "Ligne {row", "the fields differ"),
        (CARDS, ("une carte pour {who}", ""), "not translated"),
        (CARDS, ("une carte", "{count} cartes pour {who}"), "the fields differ"),
    ],
)
def test_a_faulty_translation_is_found(locales, text, translation, fault):
    write_catalogue("area", FRENCH, {(text, None): translation})
    (found,) = faults(FRENCH, {"area": {(text, None)}})
    assert fault in found


def test_an_update_follows_moved_messages_and_drops_dead_ones(locales):
    strings = {("Row", None): "Ligne", (CARDS, None): ("une pour {who}", "{count} pour {who}")}
    write_catalogue("old", FRENCH, strings | {("Gone", None): "Parti"})
    wanted = {"new": {("Row", "code"), (CARDS, None), ("Fresh", None)}}
    assert len(list(faults(FRENCH, wanted))) == 6
    update(FRENCH, wanted)
    assert list(faults(FRENCH, wanted)) == ["fr/new.po: not translated: 'Fresh'"]
