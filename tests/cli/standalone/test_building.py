from hashlib import sha256

import pytest

from qamoki_cli.standalone import downloads
from qamoki_nlp.errors import QamokiError

WHEEL = downloads.Download("thing-1.0-py3-none-any.whl", sha256(b"right").hexdigest())


def registry(monkeypatch, content):
    monkeypatch.setattr(
        downloads, "run_program", lambda folder, *_: (folder / WHEEL.file).write_bytes(content)
    )


def test_a_download_is_fetched_once_and_again_if_it_is_altered(tmp_path, monkeypatch):
    registry(monkeypatch, b"right")
    fetched = []
    for _ in range(2):
        path = downloads.fetch(WHEEL, tmp_path, fetched.append)
    assert fetched == [WHEEL]
    path.write_bytes(b"wrong")
    assert downloads.fetch(WHEEL, tmp_path, fetched.append).read_bytes() == b"right"


def test_a_download_with_another_checksum_is_not_kept(tmp_path, monkeypatch):
    registry(monkeypatch, b"wrong")
    with pytest.raises(QamokiError, match=WHEEL.checksum):
        downloads.fetch(WHEEL, tmp_path, print)
    assert list(tmp_path.iterdir()) == []


def test_what_is_missing_is_named_and_nothing_is_written(qamoki, tmp_path):
    out, cache = tmp_path / "site", tmp_path / "cache"
    done = qamoki("site", "--out", out, "--cache", cache, env={"PATH": str(tmp_path)})
    assert done.returncode == 2
    assert all(text in done.stderr for text in (downloads.PYODIDE.file, str(cache), "`npm`"))
    assert not out.exists()


def test_force_replaces_the_site_and_spares_other_files(built, qamoki, tmp_path):
    out = tmp_path / "site"
    stale, own = out / "parts" / f"{'0' * 20}.bin", out / "CNAME"
    stale.parent.mkdir(parents=True)
    stale.touch()
    own.touch()
    assert qamoki("site", "--out", out).returncode == 2
    assert not (out / "index.html").exists()
    assert qamoki("site", "--out", out, "--force").returncode == 0
    assert own.exists() and not stale.exists()
    assert (out / "release.js").read_bytes() == (built / "release.js").read_bytes()
