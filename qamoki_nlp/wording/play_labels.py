"""The labels of the games' page."""

from qamoki_nlp.language import Message

LABELS: dict[str, Message] = {}
