import json
from hashlib import sha256

import pytest

from qamoki_nlp import QamokiError
from qamoki_nlp.forge import sources
from qamoki_nlp.forge.sources import HubModel, Source, checksum, fetch, fetch_model
from qamoki_nlp.paths import shipped

WORDS = Source("PyPI", "words", "1:2", "data/*.txt", sha256(b"chat").hexdigest())
MODEL = HubModel("maker/tiny", "a" * 40, ("pooling/config", "weights"), sha256(b"{}01").hexdigest())


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


@pytest.fixture
def member(tmp_path):
    return write(tmp_path / "sources/words-1_2/data/fr.txt", b"chat")


@pytest.fixture
def snapshot(tmp_path, monkeypatch):
    """The model as the hub's client keeps it, with no network to fall back on."""
    constants = pytest.importorskip("huggingface_hub.constants", reason="needs the nlp extra")
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    folder = tmp_path / "models--maker--tiny/snapshots" / MODEL.revision
    write(folder / "pooling/config", b"{}")
    write(folder / "weights", b"01")
    return folder


def test_a_source_with_its_checksum_is_used(member, tmp_path):
    assert fetch(WORDS, tmp_path) == member


@pytest.mark.parametrize(
    "damage", [lambda path: path.write_text("cha"), lambda path: path.unlink()]
)
def test_a_damaged_source_is_refused_with_the_folder_to_delete(member, tmp_path, damage):
    damage(member)
    with pytest.raises(QamokiError, match=f"words 1:2 is damaged.*not {WORDS.sha256}") as raised:
        fetch(WORDS, tmp_path)
    assert f"Delete {member.parents[1]} " in str(raised.value)


def test_a_missing_client_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(QamokiError, match="apt-get"):
        fetch(sources.THESAURUS, tmp_path)
    assert not list((tmp_path / "sources").iterdir())


def test_the_pinned_revision_is_used_whatever_else_the_cache_holds(snapshot):
    write(snapshot / "README.md", b"A model.")
    write(snapshot.with_name("b" * 40) / "weights", b"02")
    write(snapshot.parents[1] / "refs/main", b"b" * 40)
    assert fetch_model(MODEL) == snapshot


def test_other_weights_are_refused_with_the_folder_to_delete(snapshot):
    write(snapshot / "weights", b"02")
    with pytest.raises(QamokiError, match="maker/tiny is damaged") as raised:
        fetch_model(MODEL)
    assert f"Delete {snapshot.parents[1]} " in str(raised.value)


def test_a_folder_is_summed_in_one_order_on_every_system(tmp_path):
    for name, content in {"b": b"3", "a/z": b"2", "README": b"1"}.items():
        write(tmp_path / name, content)
    assert checksum(tmp_path) == sha256(b"123").hexdigest()


def test_the_shipped_tables_come_from_the_pinned_sources():
    manifest = json.loads((shipped("models") / "manifest.json").read_text(encoding="utf-8"))
    pinned = {sources.LEXIQUE, sources.GLOSSES, sources.THESAURUS, sources.SPACY_MODEL}
    assert {Source(**source) for source in manifest["sources"]} == pinned | set(sources.FREEDICT)
