"""What the site's worker calls, without a browser."""

import io
import json
from base64 import b64decode, b64encode
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.engine.saves import dump_save
from qamoki_nlp.games.kems.setup import Options
from qamoki_nlp.games.record import Record
from qamoki_nlp.host.tables import new_kems
from qamoki_nlp.page.standalone import Requests, SoloLobby
from qamoki_nlp.referee.house import House

PUZZLE = {"date": "2027-01-01", "played_on": "2027-01-01", "solved": True, "stars": 2}
RECORD = json.dumps({"format": 1, "matches": [], "puzzles": [PUZZLE]}).encode()


def ask(request, **values):
    return json.loads(Requests().answer(request, json.dumps(values | {"lang": "en"})))


def take_in(content):
    return ask("import", name="file (1)", content=b64encode(content).decode())


def zipped(files):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, file in files.items():
            archive.writestr(name, file)
    return content.getvalue()


def save(people=1):
    players = [Player(name, None if n < people else "easy") for n, name in enumerate("ABCD")]
    return dump_save(new_kems(1, players, Options()).match)


class Window:
    def __init__(self):
        self.texts = []
        self.lobby = SoloLobby(self.texts.append)

    def show(self, *messages):
        """The screen that it is left on."""
        self.attend(*messages)
        self.lobby.disconnect()
        return json.loads(self.texts[-1])

    def attend(self, *messages):
        self.lobby.connect()
        for message in ({"type": "hello", "languages": ["en"]}, *messages):
            self.lobby.receive(json.dumps(message))


def test_a_window_finds_the_match_that_another_began_or_left():
    first, second = Window(), Window()
    assert first.show()["type"] == "home"
    second.show({"type": "open", "game": "kems", "alone": True})
    assert first.show()["game"] == "kems"
    second.show({"type": "leave"})
    assert first.show()["type"] == "home"


def test_a_window_in_view_shows_the_match_that_another_imports():
    window = Window()
    window.attend()
    take_in(save())
    window.lobby.step()
    assert json.loads(window.texts[-1])["game"] == "kems"


@pytest.mark.parametrize(
    ("before", "tap"),
    [
        ([], {"type": "open", "game": "kems", "alone": True}),
        ([{"type": "open", "game": "kems"}], {"type": "leave"}),
        ([{"type": "open", "game": "kems"}], {"type": "start"}),
    ],
)
def test_a_tap_on_the_screen_before_an_import_spares_the_imported_match(before, tap):
    window = Window()
    window.attend(*before)
    take_in(save())
    window.lobby.receive(json.dumps(tap | {"id": 7}))
    answer = json.loads(window.texts[-1])
    assert (answer["id"], answer["code"]) == (7, "too_late")
    assert answer["text"].startswith("Too late")
    assert ZipFile(io.BytesIO(b64decode(ask("export")["content"]))).namelist() == ["SAVE-1.jsonl"]


def test_an_export_adds_to_another_phone_s_data_once(tmp_path, monkeypatch):
    assert ask("export")["code"] == "nothing_to_export"
    ask("rule", a="chat", b="vélo", link="idea", verdict="accepted")
    ask("teach", word="Zurglub")
    take_in(zipped({"folder/record.json": RECORD, "__MACOSX/._record.json": "", "a.jsonl": save()}))
    exported = b64decode(ask("export")["content"])

    monkeypatch.setenv("QAMOKI_HOME", str(tmp_path / "other"))
    ask("rule", a="vélo", b="chat", link="idea", verdict="refused")
    ask("rule", a="chien", b="vélo", link="idea", verdict="refused")
    for _ in range(2):
        take_in(exported)
    house = House.load()
    assert [(each.a, each.verdict) for each in house.rulings] == [
        ("chien", "refused"),
        ("chat", "accepted"),
    ]
    assert [word.spelling for word in house.words] == ["Zurglub"]
    assert len(Record.load().puzzles) == 1
    assert Window().show()["game"] == "kems"


def test_a_match_in_progress_is_never_replaced():
    assert "one person" in take_in(save(people=2))["notes"][0]
    table = Window().show({"type": "open", "game": "kems", "alone": True})["table"]
    assert "finish or leave" in take_in(save())["notes"][0]
    assert Window().show()["table"] == table


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "not_an_export"),
        (b"\xff\xd8 a photo", "not_an_export"),
        (zipped({"record.json": RECORD})[:-30], "not_an_export"),
        (zipped({"notes.txt": ""}), "not_an_export"),
        (zipped({"record.json": RECORD, "house.json": '{"rulings": 1}'}), "damaged_house"),
        (b'{"format": 9, "words": [], "rulings": []}', "newer_file"),
        (zipped({"record.json": RECORD, "a.jsonl": save() + b"{}\n"}), "damaged_save"),
        (zipped({"house.json": bytes(17 * 2**20)}), "import_too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_changes_nothing(home, content, code):
    assert take_in(content)["code"] == code
    assert not home.exists()
