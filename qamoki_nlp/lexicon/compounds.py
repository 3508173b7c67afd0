"""Words made of several: arc-en-ciel, Jeanne d'Arc, l'avion."""

import re
from collections.abc import Sequence

from qamoki_nlp.french import elides
from qamoki_nlp.lexicon.readings import RIVAL, VARIANT
from qamoki_nlp.phonetics.alignment import align, sounds_in
from qamoki_nlp.phonetics.phonemes import GLIDES, VOWELS

_PART = re.compile(r"[^ '.-]+'?")
_ELIDED = {
    "c'": "s", "ç'": "s", "d'": "d", "j'": "ʒ", "l'": "l", "m'": "m", "n'": "n", "s'": "s",
    "t'": "t", "qu'": "k", "o'": "o", "p'": "p", "v'": "v", "t": "t", "s": "s",
}  # fmt: skip
# Words whose last consonant is always heard before a vowel.
_LIAISONS = {
    word: sound
    for sound, words in (
        ("t", "saint petit grand mont pont tout vingt cent"),
        ("z", "les des aux mes tes ses nos vos ces deux trois sous sans chez dans très gros"),
        ("z", "saints saintes petits petites grands grandes beaux belles hautes états champs"),
        ("z", "bons bonnes vieux vieilles jeunes jolis jolies mauvais mauvaises autres longues"),
        ("z", "nouveaux nouvelles premiers premières derniers dernières anciens anciennes faux"),
        ("z", "nous vous ils elles leurs quelques plusieurs certains certaines six dix"),
        ("n", "un en on mon ton son bien aucun"),
    )
    for word in words.split()
}


def parts_of(spelling: str) -> list[str]:
    """The words to look up. An elided article is none of them."""
    return [part.rstrip("'") for part in _PART.findall(spelling) if not _elided(part, spelling)]


def joined(spelling: str, parts: Sequence[tuple[str, str]]) -> tuple[str, str]:
    """The spelling with its parts' accents, and its alignments, from those of `parts_of` it."""
    remaining = iter(parts)
    pieces: list[str] = []
    rivals, end, liaison = ["", ""], 0, ""
    for match in _PART.finditer(spelling):
        written = match[0].rstrip("'")
        if sound := _elided(match[0], spelling):
            guesses = [align(written, sound)]
        else:
            restored, alignments = next(remaining)
            guesses = [rival.split(VARIANT)[0] for rival in alignments.split(RIVAL)]
            guesses = [align(restored, sounds_in(guess)) for guess in guesses]
            written = restored
        gap = spelling[end : match.start()]
        # Grands hommes and beaux yeux, but not grands hiboux or bons yaourts.
        linked = sounds_in(guesses[0])[0] in VOWELS + GLIDES and elides(written)
        between = (liaison if linked else "") + "-" * len(gap)
        rivals = [rivals[0] + between + guesses[0], rivals[1] + between + guesses[-1]]
        pieces += [gap, written]
        end, liaison = match.start() + len(match[0].rstrip("'")), _LIAISONS.get(written.lower(), "")
    tail = spelling[end:]
    return "".join([*pieces, tail]), RIVAL.join(r + "-" * len(tail) for r in dict.fromkeys(rivals))


def _elided(part: str, spelling: str) -> str:
    """The sound of l' or d', of the t in "a-t-il", or of the s in "king's"."""
    lower = part.lower()
    if lower in ("s", "t") and not re.search(rf"-{lower}-|\w'{lower}\b", spelling.lower()):
        return ""
    return "" if spelling.rstrip(" .-") == part else _ELIDED.get(lower, "")
