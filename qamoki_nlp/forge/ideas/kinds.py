"""Narrow kinds: which senses are two of a kind, and how to say so."""

from collections import Counter, defaultdict

import numpy as np

from qamoki_nlp.forge.ideas.algebra import unit_rows
from qamoki_nlp.forge.ideas.corpus import Corpus
from qamoki_nlp.forge.ideas.meanings import SenseRows
from qamoki_nlp.ideas.tables import Array

# A word defined as "Fromage..." joins the cheeses only if its vector is this near to theirs.
LEAST_LIKENESS = 0.5
_COMPLEMENT_OPENERS = {"à", "au", "aux", "de", "des", "du", "en", "pour", "sans", "sur", "par"}
_UNCHANGED = """
    anglo anti audio auto bonheur couvre demi électro et fast gallo jazz la loi météo micro non ou
    photo pop porte rock sous super télé vidéo
"""
_INVARIABLE = frozenset(_UNCHANGED.split())
_IRREGULAR = {"travail": "travaux", "vitrail": "vitraux", "œil": "yeux"}
_IRREGULAR |= {word: f"{word}x" for word in ("bijou", "caillou", "chou", "genou", "hibou", "pou")}
_IRREGULAR |= {
    word: f"{word}s" for word in ("bal", "carnaval", "festival", "naval", "pneu", "bleu")
}


def assign_kinds(corpus: Corpus, rows: SenseRows) -> tuple[list[str], Array]:
    """The kinds, the first being none, and the kind of each row."""
    written = [entry.kind for concept in corpus.concepts for entry in concept.entries]
    kinds = ["", *sorted(set(written) - {""})]
    number_of = {kind: number for number, kind in enumerate(kinds)}
    assigned = np.zeros(len(rows.concept), dtype=np.uint16)
    assigned[: len(written)] = [number_of[kind] for kind in written]

    centres = np.zeros((len(kinds), rows.vectors.shape[1]))
    np.add.at(centres, assigned, rows.vectors)
    centres = unit_rows(centres)
    by_first_word = defaultdict(list)
    for kind, members in Counter(written).items():
        if kind and members > 1:
            by_first_word[kind.split()[0]].append(kind)
    for row in range(len(written), len(assigned)):
        definition = "".join(corpus.concepts[rows.concept[row]].glosses[:1])
        opening = (definition[:1].lower() + definition[1:]).replace(",", " ").replace(
            ".", " "
        ) + " "
        for kind in sorted(by_first_word[opening.partition(" ")[0]], key=len):
            alike = centres[number_of[kind]] @ rows.vectors[row] >= LEAST_LIKENESS
            if alike and opening.startswith(f"{kind} "):
                assigned[row] = number_of[kind]
    return kinds, assigned


def plural(kind: str) -> str:
    """The noun and its adjectives agree, its complement does not: "régions de France"."""
    words = kind.split()
    for place, word in enumerate(words):
        if place and (word in _COMPLEMENT_OPENERS or "'" in word or word[0].isupper()):
            break
        head, *complement = word.split("-de-", 1)
        qualifies = place > 0 or "-" in head
        parts = (p if qualifies and p in _INVARIABLE else _agree(p) for p in head.split("-"))
        words[place] = "-de-".join(["-".join(parts), *complement])
    return " ".join(words)


def _agree(word: str) -> str:
    if word.endswith(("s", "x", "z")) or word.isupper():
        return word
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith("al"):
        return f"{word[:-1]}ux"
    return f"{word}x" if word.endswith(("au", "eu")) else f"{word}s"
