"""From the sources to the lexicon's tables and the shipped guesser."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

import wordfreq

from qamoki_nlp import phonetics
from qamoki_nlp.atomic import replacing
from qamoki_nlp.forge.knowledge import read_knowledge
from qamoki_nlp.forge.sounds import pronouncing, training
from qamoki_nlp.forge.sounds.entries import Entries, Entry
from qamoki_nlp.forge.sounds.lexique import read_lexique
from qamoki_nlp.forge.sounds.pronouncing import is_simple, lessons, one_in
from qamoki_nlp.forge.sounds.tables import write_tables
from qamoki_nlp.forge.sounds.wiktionary import read_freedict, read_headwords
from qamoki_nlp.forge.sounds.written import read_pronunciations
from qamoki_nlp.forge.sources import FREEDICT, GLOSSES, LEXIQUE
from qamoki_nlp.forge.workshop import Workshop
from qamoki_nlp.lexicon.tables import GUESSER_FILE
from qamoki_nlp.phonetics.alignment import sounds_in


def build(workshop: Workshop) -> None:
    """Write the lexicon and its guesser in `workshop.models`."""
    by_key = gather(workshop).by_key()
    entries = [entry for rivals in by_key.values() for entry in rivals]
    taught = lessons(entries)
    silent = [entry for entry in entries if not entry.sounds and is_simple(entry.spelling)]
    samples = [(entry.spelling.lower(), entry.kind) for entry in silent]

    # The code is an input too: a cached model must not outlive a change of recipe.
    code = [Path(module.__file__ or "") for module in (pronouncing, training)]
    code += sorted(Path(phonetics.__file__).parent.glob("*.py"))
    lesson = _digest([repr(taught), *(path.read_text(encoding="utf-8") for path in code)])
    large = workshop.cached(
        "large-guesser", lesson, lambda: pronouncing.train_large(taught, workshop)
    )
    inputs = _digest([lesson, repr(samples)])
    guesses = workshop.cached(
        "headword-sounds", inputs, lambda: pronouncing.pronounce(large, samples, workshop)
    )
    # Surnames and hamlets are half of the headwords, and far less than half of what is typed.
    heard = [(word, sounds) for (word, _), sounds in taught.items()] + [
        (best.spelling, sounds_in(best.alignment))
        for entry, (best, *_) in zip(silent, guesses, strict=True)
        if entry.spelling.islower() or entry.familiarity > 1 or one_in(4, entry.spelling)
    ]
    small = workshop.cached(
        "small-guesser",
        _digest([lesson, repr(heard)]),
        lambda: pronouncing.train_small(heard, workshop),
    )

    workshop.models.mkdir(parents=True, exist_ok=True)
    with replacing(workshop.models / GUESSER_FILE) as draft, draft.open("wb") as file:
        small.save(file)
    guessed = {
        entry.spelling: [guess.alignment for guess in found]
        for entry, found in zip(silent, guesses, strict=True)
    }
    write_tables(by_key, guessed, workshop)


def gather(workshop: Workshop) -> Entries:
    """Every word of every source."""
    step, steps = "Reading the dictionaries", 4
    workshop.progress(step, 0, steps)
    entries = Entries(wordfreq.get_frequency_dict("fr"))
    entries.add_lexique(read_lexique(workshop.source(LEXIQUE)))
    workshop.progress(step, 1, steps)
    freedict = read_freedict(map(workshop.source, FREEDICT))
    entries.add_transcriptions(freedict)
    workshop.progress(step, 2, steps)
    entries.add_headwords(read_headwords(workshop.source(GLOSSES)))
    entries.add_headwords(dict.fromkeys(freedict))
    workshop.progress(step, 3, steps)
    for known in read_knowledge(workshop.data):
        entries.add_famous([known.headword, *known.aliases])
    for path in sorted((workshop.data / "pronunciations").glob("*.tsv")):
        pronunciations = read_pronunciations(path)
        entries.overrule(pronunciations)
        if path.stem != "corrections":
            entries.add_famous(pronunciations)
    entries.share_with_plurals()
    workshop.progress(step, steps, steps)
    return entries


def _digest(texts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()
