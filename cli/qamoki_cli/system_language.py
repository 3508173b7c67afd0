"""The language that the user chose for this computer."""

import os
import sys
from pathlib import Path

from qamoki_nlp.language import Language, first_spoken

MACOS_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def system_language() -> Language:
    """As in gettext, LANGUAGE comes before the locale, and LC_ALL=C before both."""
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        return Language.EN
    if listed := first_spoken(os.environ.get("LANGUAGE", "").split(":")):
        return listed
    locales = [name for key in ("LC_ALL", "LC_MESSAGES", "LANG") if (name := os.environ.get(key))]
    return first_spoken(locales[:1] or _desktop_languages()) or Language.EN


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
