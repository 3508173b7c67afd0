"""From the sources to the lexicon's tables and the shipped guesser."""

import inspect
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import wordfreq

from qamoki_nlp.atomic import replacing
from qamoki_nlp.forge.context import BuildContext
from qamoki_nlp.forge.knowledge import read_knowledge
from qamoki_nlp.forge.sounds import hints, training
from qamoki_nlp.forge.sounds.checking import mended
from qamoki_nlp.forge.sounds.entries import OBSCURE, Entries, Entry
from qamoki_nlp.forge.sounds.lexique import read_lexique
from qamoki_nlp.forge.sounds.misspellings import mark_doubtful
from qamoki_nlp.forge.sounds.pronouncing import (
    LARGE,
    SMALL,
    Progress,
    is_simple,
    one_in,
    train_large,
    train_small,
    training_sounds,
)
from qamoki_nlp.forge.sounds.tables import write_tables
from qamoki_nlp.forge.sounds.wiktionary import Headwords, read_freedict, read_headwords
from qamoki_nlp.forge.sounds.written import read_pronunciations
from qamoki_nlp.forge.sources import FREEDICT, GLOSSES, LEXIQUE
from qamoki_nlp.lexicon.tables import GUESSER_FILE
from qamoki_nlp.phonetics.alignment import sounds_in
from qamoki_nlp.phonetics.guesser import Guesser
from qamoki_nlp.phonetics.phonemes import has_vowel, to_ipa

T = TypeVar("T")
DROPPED_FILE = "dropped-readings.tsv"


def build(context: BuildContext) -> None:
    """Write the lexicon and its guesser in `context.models`."""
    headwords = read_headwords(context.source(GLOSSES))
    entries = gather(headwords, context)
    _report_dropped(entries.dropped, context)
    by_key = entries.by_key()
    guessed, small = learn([entry for rivals in by_key.values() for entry in rivals], context)
    mark_doubtful(by_key, guessed, headwords.variants)
    context.models.mkdir(parents=True, exist_ok=True)
    with replacing(context.models / GUESSER_FILE) as draft, draft.open("wb") as file:
        small.save(file)
    write_tables(by_key, guessed, context)


def _report_dropped(dropped: Sequence[tuple[str, str]], context: BuildContext) -> None:
    context.cache.mkdir(parents=True, exist_ok=True)
    path = context.cache / DROPPED_FILE
    lines = (f"{spelling}\t{to_ipa(sounds)}\n" for spelling, sounds in sorted(set(dropped)))
    path.write_text("".join(lines), encoding="utf-8")
    context.progress(f"Dropped source readings: see {path}", len(dropped), len(dropped))


def learn(entries: Sequence[Entry], context: BuildContext) -> tuple[dict[str, list[str]], Guesser]:
    """The guessed alignments of each entry that has no sounds, and the guesser to ship."""
    known = training_sounds(entries)
    silent = [entry for entry in entries if not entry.sounds and is_simple(entry.spelling)]
    samples = [(entry.spelling.lower(), entry.kind) for entry in silent]
    # A few more corrections would not change a model, so the words count only in round numbers.
    code = [inspect.getsource(module) for module in (hints, training)]
    inputs = (code, LARGE, SMALL, LEXIQUE, GLOSSES, FREEDICT, len(known).bit_length())

    def step(name: str, run: Callable[[Progress], T]) -> T:
        progress = partial(context.progress, name)
        return context.cached(name.replace(" ", "-").lower(), inputs, lambda: run(progress))

    large = step("Training the large guesser", partial(train_large, known))
    guesses = step("Pronouncing headwords", partial(large.pronounce, samples))
    added = [sample for sample in samples if sample not in guesses]
    guesses |= large.pronounce(added, partial(context.progress, "Pronouncing new headwords"))
    # Surnames and hamlets are half of the headwords, and far less than half of what is typed.
    heard = [(word, sounds) for (word, _), sounds in known.items()] + [
        (guesses[sample][0].spelling, sounds_in(guesses[sample][0].alignment))
        for entry, sample in zip(silent, samples, strict=True)
        if entry.spelling.islower() or entry.familiarity > OBSCURE or one_in(4, entry.spelling)
    ]
    small = step("Training the small guesser", partial(train_small, heard))
    guessed = {
        entry.spelling: [
            mended(guess.alignment) for guess in guesses[sample] if has_vowel(guess.alignment)
        ]
        for entry, sample in zip(silent, samples, strict=True)
    }
    return guessed, small


def gather(headwords: Headwords, context: BuildContext) -> Entries:
    """Every word of every source."""
    step, steps = "Reading the dictionaries", 4
    context.progress(step, 0, steps)
    entries = Entries(wordfreq.get_frequency_dict("fr"))
    entries.add_lexique(read_lexique(context.source(LEXIQUE)))
    entries.add_missing_presents()
    context.progress(step, 1, steps)
    freedict = read_freedict(map(context.source, FREEDICT))
    freedict = {word: freedict[word] for word in freedict if word not in headwords.misspellings}
    entries.add_transcriptions(freedict)
    context.progress(step, 2, steps)
    entries.add_headwords(headwords.kinds)
    entries.add_headwords(dict.fromkeys(freedict))
    context.progress(step, 3, steps)
    knowledge = read_knowledge(context.data)
    for known in knowledge.entries:
        entries.add_famous([known.headword, *known.aliases])
    entries.add_cited(knowledge.cited())
    for path in sorted((context.data / "pronunciations").glob("*.tsv")):
        pronunciations = read_pronunciations(path)
        entries.overrule(pronunciations)
        if path.stem != "corrections":
            entries.add_known(pronunciations)
    entries.settle_twins()
    entries.share_with_plurals()
    context.progress(step, steps, steps)
    return entries
