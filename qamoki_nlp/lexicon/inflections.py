"""Regular inflections of the words that the dictionaries list only as lemmas."""

import re
from functools import lru_cache
from typing import NamedTuple

from qamoki_nlp.lexicon.readings import RIVAL, VARIANT
from qamoki_nlp.lexicon.tables import Row
from qamoki_nlp.lexicon.words import Kind
from qamoki_nlp.phonetics.alignment import align, sounds_in
from qamoki_nlp.phonetics.letters import plain
from qamoki_nlp.phonetics.phonemes import fold_sounds, has_vowel


class Inflection(NamedTuple):
    kinds: tuple[Kind, ...]
    lemma_ending: str
    lemma_sounds: str
    ending: str
    sounds: str


def _table(kinds: tuple[Kind, ...], text: str, plural: bool = False) -> list[Inflection]:
    """Rows are written `lemma ending/its sounds>ending/its sounds`."""
    rows = [re.split("[/>]", row) for row in text.split()]
    return [
        Inflection(kinds, lemma_ending, lemma_sounds, ending + mark, sounds)
        for lemma_ending, lemma_sounds, ending, sounds in rows
        for mark in (("", "s") if plural else ("",))
    ]


_NOMINAL = (Kind.NOUN, Kind.ADJECTIVE)
_INFLECTIONS = [
    *_table(_NOMINAL, "/>s/ au/o>aux/o eu/ø>eux/ø al/al>aux/o"),
    *_table(
        _NOMINAL,
        """eur/œʁ>euse/øz teur/tœʁ>trice/tʁis ien/ẽ>ienne/ɛn éen/ẽ>éenne/ɛn ier/e>ière/ɛʁ
        eux/ø>euse/øz ais/ɛ>aise/ɛz ois/a>oise/az if/if>ive/iv é/e>ée/e""",
        plural=True,
    ),
    *_table(
        (Kind.ADJECTIVE,),
        """nt/>nte/t al/al>ale/al el/ɛl>elle/ɛl ain/ẽ>aine/ɛn in/ẽ>ine/in an/ã>ane/an on/õ>onne/ɔn
        ard/ʁ>arde/ʁd i/i>ie/i u/y>ue/y et/ɛ>ette/ɛt""",
        plural=True,
    ),
    *_table((Kind.VERB,), "er/e>é/e er/e>ée/e er/e>e/ er/e>ant/ã er/e>ai/e er/e>a/a", plural=True),
    *_table(
        (Kind.VERB,),
        """er/e>ent/ er/e>ez/e er/e>ons/õ er/e>ait/ɛ er/e>aient/ɛ er/e>èrent/ɛʁ er/e>era/əʁa
        er/e>erai/əʁe er/e>erait/əʁɛ er/e>eront/əʁõ er/e>ions/jõ er/e>iez/je
        er/e>eraient/əʁɛ ir/iʁ>it/i ir/iʁ>issent/is ir/iʁ>issait/isɛ ir/iʁ>issaient/isɛ
        ir/iʁ>issons/isõ ir/iʁ>issez/ise ir/iʁ>irent/iʁ""",
    ),
]
_PLAIN_ENDINGS = [(plain(rule.ending), plain(rule.lemma_ending), rule) for rule in _INFLECTIONS]
_NO_PLURAL_IN_S = ("s", "x", "z", "au", "eu", "al")
_PLURAL_IN_X = ("bijou", "caillou", "chou", "genou", "hibou", "joujou", "pou")
# Lexique has every feminine of a word this familiar, so "beautée" is a slip.
FULLY_LISTED = 3.0
_UNSTABLE_STEM = re.compile("([eé]([^aeiouy][lr]?|ch|gn)|[iy]|(?<![gq])u)er$")
SHORTEST_STEM = 3


def possible_lemmas(key: str) -> list[tuple[str, Inflection]]:
    """The key of each lemma that `key` could be a form of."""
    return [
        (key[: -len(ending)] + lemma_ending, rule)
        for ending, lemma_ending, rule in _rules_ending_in(key[-3:])
        if key.endswith(ending, SHORTEST_STEM)
    ]


@lru_cache(maxsize=4096)
def _rules_ending_in(last: str) -> list[tuple[str, str, Inflection]]:
    """The rules that these last letters leave possible, narrowed one letter at a time."""
    if not last:
        return _PLAIN_ENDINGS
    wider = _rules_ending_in(last[1:])
    return [plainly for plainly in wider if last.endswith(plainly[0][-len(last) :])]


def has_stable_stem(verb: str) -> bool:
    """Whether the stem sounds the same before a silent ending: not in jeter, céder or plier."""
    return not _UNSTABLE_STEM.search(verb)


def inflected(row: Row, rule: Inflection) -> Row | None:
    """That form of a listed word, if the rule applies to it."""
    lemma = row.spelling
    if row.kind not in rule.kinds or not lemma.endswith(rule.lemma_ending) or not row.alignments:
        return None
    if not rule.lemma_ending and (lemma.endswith(_NO_PLURAL_IN_S) or lemma in _PLURAL_IN_X):
        return None
    if row.kind == Kind.VERB and not rule.sounds and not has_stable_stem(lemma):
        return None
    feminine = row.kind != Kind.VERB and rule.ending.rstrip("s").endswith("e")
    if feminine and rule.sounds == rule.lemma_sounds and row.familiarity >= FULLY_LISTED:
        return None
    spelling = lemma.removesuffix(rule.lemma_ending) + rule.ending
    rivals = []
    for rival in row.alignments.split(RIVAL):
        sounds = sounds_in(rival.split(VARIANT)[0])
        if fold_sounds(sounds).endswith(fold_sounds(rule.lemma_sounds)):
            sounds = sounds[: len(sounds) - len(rule.lemma_sounds)] + rule.sounds
            rivals += [align(spelling, sounds)] if has_vowel(sounds) else []
    # Cards hold nouns and adjectives, so their forms come before a verb's.
    weight = row.weight - (row.kind == Kind.VERB) + (rule.ending[0] == "é") / 10
    alignments = RIVAL.join(rivals)
    return row._replace(spelling=spelling, weight=weight, alignments=alignments) if rivals else None
