"""The language that the user chose for this computer."""

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from qamoki_nlp.language import Language

MACOS_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def system_language() -> Language:
    """As in gettext, LANGUAGE comes before the locale, and LC_ALL=C before both."""
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        return Language.EN
    if listed := first_spoken(os.environ.get("LANGUAGE", "").split(":")):
        return listed
    locales = [name for key in ("LC_ALL", "LC_MESSAGES", "LANG") if (name := os.environ.get(key))]
    return first_spoken(locales[:1] or _desktop_languages()) or Language.EN


def first_spoken(tags: Iterable[str]) -> Language | None:
    """Of names such as fr_CA.UTF-8 or en-GB, the first whose language the product speaks."""
    codes = (re.split(r"[\W_]", tag.strip().lower())[0] for tag in tags)
    return next((Language(code) for code in codes if code in tuple(Language)), None)


def _desktop_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        import locale

        # The language of the menus. `locale.getlocale` would give that of dates and numbers.
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        try:
            preferences = plistlib.loads((Path.home() / MACOS_PREFERENCES).read_bytes())
        except (OSError, plistlib.InvalidFileException):
            return []
        return list(preferences.get("AppleLanguages", ()))
    return []
