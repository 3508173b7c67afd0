"""Keeping users' text from acting on a screen."""

import re

# Escape sequences and direction overrides in a word could redraw or reorder the screen.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def strip_controls(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text)
