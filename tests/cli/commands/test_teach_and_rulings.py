import sys

import pytest
from typer.testing import CliRunner

from qamoki_cli.app import build_app
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.referee.house import House, TaughtWord, house_file


def test_a_taught_word_is_used_until_it_is_forgotten(qamoki):
    taught = qamoki("teach", "add", "Zorblax", "--say", "zor-bla", "--related", "chat, croquette")
    assert (taught.returncode, "/zɔʁ.bla/" in taught.stdout) == (0, True)
    (record,) = qamoki("judge", "ZORBLAX", "croquettes", "--json").records
    assert record["idea"]["verdict"] == "accepted"
    assert record["words"][0]["status"] == "known"
    assert qamoki("teach", "list", "--json").records == [
        {
            "row": 1,
            "spelling": "Zorblax",
            "pronunciation": "zor-bla",
            "related": ["chat", "croquette"],
        }
    ]

    assert qamoki("teach", "remove", "ZORBLAX").returncode == 0
    assert "No taught words" in qamoki("teach", "list").stdout
    assert "Idea: unknown" in qamoki("judge", "ZORBLAX", "croquettes").stdout


def test_teaching_a_card_in_capitals_keeps_its_accents_and_its_ideas(qamoki):
    run = qamoki("teach", "add", "TABOULE", "--related", "cormoran,camemberd")
    assert "ta-bou-lé" in run.stdout
    assert "Did you mean camembert" in run.stdout
    lines = "TABOULE cormoran\nTABOULE semoule\n"
    records = qamoki("judge", "--json", stdin=lines).records
    assert [record["idea"]["verdict"] for record in records] == ["accepted", "accepted"]


def test_a_ruling_says_that_it_is_the_table_s_until_it_is_removed(qamoki):
    assert qamoki("rulings", "add", "MELODIE", "CORMORAN", "--verdict", "accepted").returncode == 0
    run = qamoki("judge", "cormoran", "mélodie")
    assert (run.returncode, "your table" in run.stdout) == (0, True)
    assert qamoki("rulings", "list").stdout == "mélodie · cormoran — idea: accepted\n"

    assert qamoki("rulings", "remove", "cormoran", "melodie").returncode == 0
    assert qamoki("judge", "cormoran", "mélodie").returncode == 1


@pytest.mark.parametrize(
    "call",
    [
        "teach add 1234",
        "teach add zorblax --say 42",
        "teach add zorblax --related chat,😀",
        "teach remove zorblax",
        "rulings add chat 42 --verdict accepted",
        "rulings add chat chien --verdict unknown",
        "rulings remove chat chien",
    ],
)
def test_a_refused_edit_stores_nothing(qamoki, call):
    assert qamoki(*call.split()).returncode == 2
    assert not house_file().exists()


def test_removal_does_not_guess_between_two_taught_words(qamoki):
    House.update(lambda _: House([TaughtWord("zorbé"), TaughtWord("zorbè")]))
    assert "type its accents" in qamoki("teach", "remove", "ZORBE").stderr
    assert qamoki("teach", "remove", "zorbè").returncode == 0
    assert House.load().words == (TaughtWord("zorbé"),)


@pytest.mark.parametrize(
    "call", ["judge chat chien", "teach add zorblax", "rulings add chat chien --verdict refused"]
)
def test_a_damaged_file_is_named_and_kept(qamoki, home, call):
    home.mkdir()
    house_file().write_text('{"format": 1, "wor')
    run = qamoki(*call.split())
    assert run.returncode == 2
    assert f"{house_file()} is damaged" in run.stderr
    assert house_file().read_text() == '{"format": 1, "wor'


def test_a_definition_is_stored_as_the_words_found_from_it(monkeypatch):
    monkeypatch.setattr("qamoki_nlp.forge.teaching.related_by_definition", lambda *_: ["chat"])
    call = ["teach", "add", "Zorblax", "--related", "souris", "--definition", "Un chat roux."]
    assert CliRunner().invoke(build_app("teach"), call).exit_code == 0
    assert House.load().words[0].related == ("souris", "chat")


def test_a_definition_without_the_extra_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    call = ["teach", "add", "Zorblax", "--definition", "Un chat roux."]
    with pytest.raises(QamokiError, match=r"pip install .*\[nlp\]"):
        CliRunner().invoke(build_app("teach"), call, catch_exceptions=False)
    assert not house_file().exists()


def test_related_words_may_be_parted_by_semicolons(qamoki):
    qamoki("teach", "add", "Zorblax", "--related", "chat; croquette")
    assert qamoki("teach", "list", "--json").records[0]["related"] == ["chat", "croquette"]
