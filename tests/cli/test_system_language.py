import ctypes
import plistlib
from types import SimpleNamespace

import pytest

from qamoki_cli.system_language import MACOS_PREFERENCES, system_language


@pytest.fixture(autouse=True)
def no_locale(home, monkeypatch):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("settings", "language"),
    [
        ("LANG=fr_CA.UTF-8", "fr"),
        ("LANG=fr_FR LC_MESSAGES=en_GB", "en"),
        ("LANG=fr_FR LC_ALL=de_DE", "en"),
        ("LANG=fr_FR LC_ALL=", "fr"),
        ("LANG=frr_DE", "en"),
        ("LANG=en_US LANGUAGE=br:fr_FR:en", "fr"),
        ("LANG=fr_FR LANGUAGE=en_GB:fr", "en"),
        ("LANG=fr_BE@euro LANGUAGE=nl", "fr"),
        ("LC_ALL=C LANGUAGE=fr", "en"),
    ],
)
def test_the_environment_chooses(monkeypatch, settings, language):
    for setting in settings.split():
        monkeypatch.setenv(*setting.split("="))
    assert system_language() == language


def test_macos_gives_its_preferred_languages(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setenv("HOME", str(tmp_path))
    assert system_language() == "en"
    path = tmp_path / MACOS_PREFERENCES
    path.parent.mkdir(parents=True)
    preferences = {"AppleLanguages": ["de-CH", "fr-CH", "en"]}
    path.write_bytes(plistlib.dumps(preferences, fmt=plistlib.FMT_BINARY))
    assert system_language() == "fr"


@pytest.mark.parametrize(("number", "language"), [(0x0C0C, "fr"), (0x0809, "en"), (0x1400, "en")])
def test_windows_gives_the_language_of_its_menus(monkeypatch, number, language):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert system_language() == language
