"""The names of keys: for bindings, and as a keyboard shows them."""

from collections.abc import Mapping

from textual import events
from textual.binding import Binding, BindingType

from qamoki_nlp.language import Catalogue, Language

tr = Catalogue("matches")

# The top row of an AZERTY keyboard, French or Belgian, without Shift and then under Caps Lock.
# Its 6 is left out: that is also minus, and each screen says which it means.
_DIGITS = dict(zip("&é\"'(è_çà§!ÉÈÇÀ1234567890", "1234578906827901234567890", strict=True))
_CAPS = {
    "enter": tr("Enter"),
    "escape": tr("Esc"),
    "space": tr("Space"),
    "home": tr("Home"),
    "end": tr("End"),
    "pagedown": tr("PgDn"),
}
_SIGNS = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "plus": "+",
    "minus": "−",
    "question_mark": "?",
}


def key_name(event: events.Key) -> str:
    """The same name for a key whatever the layout or Caps Lock."""
    return _DIGITS.get(event.character or "") or event.key.lower()


def cap(key: str, language: Language) -> str:
    return _CAPS[key].say(language) if key in _CAPS else _SIGNS.get(key, key.upper())


def bindings(keys: Mapping[str, str]) -> list[BindingType]:
    """From a command's name to its keys. Of the commands on one key, the first possible runs."""
    # With priority, keys are handled as they arrive, so fast typing keeps its order.
    return [Binding(key, f"command({name!r})", priority=True) for name, key in keys.items()]
