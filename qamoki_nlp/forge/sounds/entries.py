"""One entry for each word, merged from all the sources."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations

from qamoki_nlp.forge.sounds.checking import can_spell, mended_sounds
from qamoki_nlp.forge.sounds.lexique import Form
from qamoki_nlp.forge.sounds.wiktionary import Transcription
from qamoki_nlp.lexicon.choice import AS_TYPED, FAMOUS, MUCH_COMMONER
from qamoki_nlp.lexicon.inflections import has_stable_stem, possible_lemmas
from qamoki_nlp.lexicon.spelling import accented, bare, problem_with, solid
from qamoki_nlp.lexicon.words import CARD_KINDS, KNOWN, ORDINARY, Kind
from qamoki_nlp.phonetics.phonemes import from_ipa, has_vowel, rough_sounds

# Familiarity, on the Zipf scale.
OBSCURE, MOST_FOR_A_NAME = 1.0, 4.6
# A name that is also a common word owns their frequency only if it far exceeds the word's own.
NAME_EXCESS = 0.7
NAME_LEAD = 1.5
# What a word loses, on the same scale, in the contest for bare capitals.
INFLECTED, PARTICIPLE, CONJUGATED, UNATTESTED = 0.3, 0.5, 1.2, 1.0


@dataclass
class Entry:
    spelling: str
    lemma: str
    kind: Kind
    familiarity: float
    weight: float  # its claim on the bare capitals that it shares with other words
    sounds: list[str] = field(default_factory=list)  # from the sources, likeliest first
    everyday: bool = False  # Lexique or our own lists vouch for it
    offered: bool = False  # it could stand on a card
    cited: bool = False  # our own knowledge names it, so it is meant
    doubtful: bool = False  # it is more likely a slip for a commoner word

    @property
    def in_dictionary_form(self) -> bool:
        return self.spelling == self.lemma


class Entries:
    """Sources are added from the most to the least informative."""

    def __init__(self, frequencies: Mapping[str, float]) -> None:
        self.by_spelling: dict[str, list[Entry]] = defaultdict(list)
        self.dropped: list[tuple[str, str]] = []  # readings that their spelling cannot give
        self._frequencies = frequencies
        self._in_lexique: dict[str, float] = defaultdict(float)

    def add_lexique(self, forms: Sequence[Form]) -> None:
        homographs: dict[tuple[str, str], list[Form]] = defaultdict(list)
        for form in forms:
            homographs[form.spelling, rough_sounds(form.sounds)].append(form)
            self._in_lexique[form.spelling] += form.frequency
        for (spelling, _), senses in homographs.items():
            entry = _entry_of(senses)
            entry.sounds = self._checked(spelling, entry.sounds)
            self.by_spelling[spelling].append(entry)
        for entries in self.by_spelling.values():
            entries.sort(key=lambda entry: -entry.weight)

    def add_missing_presents(self) -> None:
        """Lexique may hold "adoubé" and not "adoube", which would then pass for it."""
        for spelling, (entry, *_) in list(self.by_spelling.items()):
            stem, accent, plural = spelling.rpartition("é")
            verb = self.by_spelling.get(stem + "er")
            present = stem + "e" + plural
            if not accent or plural not in ("", "s") or not verb or present in self.by_spelling:
                continue
            sounds = entry.sounds[0][:-1] if entry.sounds else ""
            if verb[0].kind == Kind.VERB and has_vowel(sounds) and has_stable_stem(stem + "er"):
                weight = min(entry.weight, verb[0].familiarity - CONJUGATED)
                self.by_spelling[present].append(
                    Entry(present, stem + "er", Kind.VERB, OBSCURE, weight, [sounds], True)
                )

    def add_transcriptions(self, freedict: Mapping[str, Sequence[Transcription]]) -> None:
        for spelling, transcriptions in freedict.items():
            heard = [s for ipa, _ in transcriptions if (s := from_ipa(ipa)) and has_vowel(s)]
            if not spelling.isupper():
                # An abbreviation is given with the sounds of the whole word: "no", /ny.me.ʁo/.
                heard = [sounds for sounds in heard if len(sounds) <= len(spelling) + 2]
            if not (heard := self._checked(spelling, heard)):
                continue
            entry, *homographs = self._entries(spelling, transcriptions[0].kind)
            # Both sources have slips, so Wiktionary adds to Lexique only where they also agree.
            agreed = not entry.sounds or rough_sounds(entry.sounds[0]) in map(rough_sounds, heard)
            if agreed and not homographs:
                entry.sounds = list(dict.fromkeys([*entry.sounds, *heard]))

    def add_headwords(self, kinds: Mapping[str, Kind | None]) -> None:
        for spelling, kind in kinds.items():
            # Wiktionary lists the noun "Lyonnais" beside the adjective "lyonnais".
            if kind != Kind.NOUN or spelling.lower() not in self.by_spelling:
                self._entries(spelling, kind)

    def add_famous(self, spellings: Iterable[str]) -> None:
        for spelling in spellings:
            entry = self._entries(spelling, None)[0]
            is_name = entry.kind == Kind.NAME
            entry.familiarity = max(entry.familiarity, FAMOUS if is_name else KNOWN)
            if is_name or not entry.everyday:
                entry.everyday, entry.offered = True, entry.kind in CARD_KINDS
                entry.weight = entry.familiarity
            elif entry.offered:
                entry.weight = max(entry.weight, entry.familiarity)

    def add_known(self, spellings: Iterable[str]) -> None:
        """Words that a family knows, but not so well as to compete with everyday ones."""
        for spelling in spellings:
            entry = self._entries(spelling, None)[0]
            if not entry.everyday:
                entry.familiarity = max(entry.familiarity, KNOWN)
                entry.weight, entry.everyday = entry.familiarity - UNATTESTED, True

    def add_cited(self, mentions: Iterable[str]) -> None:
        """Words that our knowledge names. A new one must be a name, or no slip or inflection."""
        # A mention of "Harare" is one of the "Hararé" that the sources pronounce.
        said = {
            bare(spelling): spelling
            for spelling, (entry, *_) in self.by_spelling.items()
            if entry.sounds and entry.kind == Kind.NAME
        }
        for spelling, count in Counter(mentions).items():
            is_name = spelling[0].isupper()
            if is_name and spelling not in self.by_spelling:
                spelling = said.get(bare(spelling), spelling)
            if spelling not in self.by_spelling:
                lemmas = (lemma for lemma, _ in possible_lemmas(spelling))
                phrase = " " in spelling or spelling.startswith("s'")
                derived = phrase or any(map(self.by_spelling.__contains__, lemmas))
                if problem_with(spelling) or (not is_name and (count < 2 or derived)):
                    continue
            entry = self._entries(spelling, None)[0]
            entry.cited = True
            if is_name:
                entry.familiarity = max(entry.familiarity, KNOWN)

    def overrule(self, pronunciations: Mapping[str, list[str]]) -> None:
        for spelling, sounds in pronunciations.items():
            entries = self._entries(spelling, None)
            entries[0].sounds = list(dict.fromkeys(sounds))
            del entries[1:]  # a correction gives every reading, those of homographs included

    def share_with_plurals(self) -> None:
        """A regular plural sounds like its singular, variants and corrections included."""
        for spelling, (entry, *_) in self.by_spelling.items():
            singular = self.by_spelling.get(entry.lemma)
            regular = spelling == entry.lemma + "s" and not entry.lemma.endswith(("œuf", "bœuf"))
            if singular and regular and entry.kind != Kind.VERB and singular[0].sounds:
                entry.sounds = singular[0].sounds

    def settle_twins(self) -> None:
        """A name and a common word of one spelling lend each other sounds, and take an order."""
        for spelling, (name, *_) in self.by_spelling.items():
            if not spelling.istitle() or spelling.lower() not in self.by_spelling:
                continue
            word = self.by_spelling[spelling.lower()][0]
            if word.kind != Kind.VERB:
                name.sounds, word.sounds = name.sounds or word.sounds, word.sounds or name.sounds
            rare_verb = word.kind == Kind.VERB and word.familiarity < ORDINARY  # Rosa, Fraser
            minor = word.everyday and not name.everyday and not rare_verb
            if minor and not name.cited:
                # Whatever "stocker" gains in frequency on the web, it owes nothing to a surname.
                name.familiarity = min(name.familiarity, word.familiarity, KNOWN)
                name.weight = min(name.weight, word.weight - MUCH_COMMONER - 0.1)
            elif minor or (word.offered and name.familiarity < word.familiarity + NAME_LEAD):
                # The clémentine comes before Clémentine, but Canada before the apple.
                name.weight = min(name.weight, word.weight - 0.1)

    def by_key(self) -> dict[str, list[Entry]]:
        """The entries under each solid key, the likeliest first."""
        rivals: dict[str, list[Entry]] = defaultdict(list)
        for spelling, entries in self.by_spelling.items():
            rivals[bare(spelling)] += entries
        by_key: dict[str, list[Entry]] = defaultdict(list)
        for key, entries in rivals.items():
            self._discount_unaccented(entries)
            self._discount_namesakes(entries)
            by_key[solid(key)] += entries
        return {key: sorted(_without_solid(by_key[key]), key=_precedence) for key in sorted(by_key)}

    def _discount_unaccented(self, rivals: Sequence[Entry]) -> None:
        """The frequency of the surname "Riviere" is that of "rivière" typed in haste."""
        accented = [e.familiarity for e in rivals if e.sounds and not e.spelling.isascii()]
        for entry in rivals if accented else ():
            attested = entry.kind == Kind.VERB or entry.spelling in self._in_lexique
            outshone = max(accented) > entry.familiarity - NAME_EXCESS
            if entry.spelling.isascii() and outshone and not attested:
                entry.weight = min(entry.weight, FAMOUS if entry.offered else 0.0)
                if entry.spelling.islower() and not (entry.sounds or entry.everyday or entry.cited):
                    # Even typed just so, it comes after the word that a source pronounces.
                    entry.weight -= AS_TYPED + 0.1

    def _discount_namesakes(self, rivals: Sequence[Entry]) -> None:
        """The frequency of "sos" belongs to SOS, and none of it to the village of Sos."""
        for known, other in permutations(rivals, 2):
            ours = known.everyday and known.spelling.lower() not in self._in_lexique
            if ours and not other.everyday and other.spelling.lower() == known.spelling.lower():
                other.familiarity, other.weight = OBSCURE, min(0.0, known.weight - UNATTESTED)

    def _checked(self, spelling: str, readings: Iterable[str]) -> list[str]:
        kept = []
        for sounds in dict.fromkeys(readings):
            if can_spell(spelling, sounds):
                kept.append(mended_sounds(spelling, sounds))
            else:
                self.dropped.append((spelling, sounds))
        return kept

    def _entries(self, spelling: str, kind: Kind | None) -> list[Entry]:
        if spelling not in self.by_spelling and spelling.replace("oe", "œ") in self.by_spelling:
            spelling = spelling.replace("oe", "œ")
        if spelling not in self.by_spelling:
            kind = kind or (Kind.NOUN if spelling.islower() else Kind.NAME)
            familiarity = self._familiarity(spelling)
            weight = familiarity - UNATTESTED
            self.by_spelling[spelling].append(Entry(spelling, spelling, kind, familiarity, weight))
        return self.by_spelling[spelling]

    def _familiarity(self, spelling: str) -> float:
        lower = spelling.lower()
        familiarity = _zipf(1e6 * self._frequencies.get(lower, 0))
        if lower in self._in_lexique and familiarity < _zipf(self._in_lexique[lower]) + NAME_EXCESS:
            return OBSCURE
        return min(familiarity, MOST_FOR_A_NAME)


def _without_solid(entries: Sequence[Entry]) -> Sequence[Entry]:
    """Wiktionary's "weekend" gives way to the everyday "week-end", which has a meaning."""
    compounds = {
        solid(accented(entry.spelling))
        for entry in entries
        if entry.everyday and "-" in entry.spelling and " " not in entry.spelling
    }
    return (
        [entry for entry in entries if entry.everyday or accented(entry.spelling) not in compounds]
        if compounds
        else entries
    )


def _precedence(entry: Entry) -> tuple[float, bool, bool]:
    """Between twins that share one frequency: "Roberto" is far likelier than the noun."""
    return -entry.weight, not entry.sounds, (entry.kind == Kind.NAME) == bool(entry.sounds)


def _zipf(per_million: float) -> float:
    return round(max(OBSCURE, 3 + math.log10(per_million or 1e-9)), 2)


def _entry_of(senses: Sequence[Form]) -> Entry:
    """One entry for the senses of a form that sound alike, under the most card-like."""
    sense = max(senses, key=lambda sense: (_weight(sense), _is_card(sense)))
    total = sum(sense.frequency for sense in senses)
    card = max(filter(_is_card, senses), key=_weight, default=None)
    # Lexique's tagger now and then took "est" or "dans" for a noun.
    offered = card is not None and card.lemma_frequency >= total / 10
    main = card if card and offered else sense
    familiarity = _zipf(main.lemma_frequency if offered else total)
    # An adjective such as "accordé" draws some strength from the participle that it also is.
    weight = round(max(_weight(sense), _zipf(total) - PARTICIPLE if card else 0), 2)
    kind = card.kind if card and card.spelling.endswith("é") else main.kind
    return Entry(main.spelling, main.lemma, kind, familiarity, weight, [main.sounds], True, offered)


def _is_card(form: Form) -> bool:
    return form.kind in CARD_KINDS and form.spelling == form.lemma


def _weight(form: Form) -> float:
    if _is_card(form):
        return _zipf(form.lemma_frequency)
    conjugated = form.kind == Kind.VERB and form.spelling != form.lemma
    return _zipf(form.frequency) - (CONJUGATED if conjugated else INFLECTED)
