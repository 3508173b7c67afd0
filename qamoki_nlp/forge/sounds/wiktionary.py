"""French Wiktionary: pronunciations by way of FreeDict, and the long list of headwords."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from qamoki_nlp.lexicon.spelling import problem_with, tidy
from qamoki_nlp.lexicon.words import Kind

MOST_WORDS_IN_A_HEADWORD = 4

_HEADING = re.compile(r"^([^/\n]+?) (/.+/)(?: <(\w*).*>)?$", re.MULTILINE)
_TRANSCRIPTION = re.compile("/([^/]+)/")
# Where Wiktionary gave nothing, FreeDict ran espeak, which marks stress and English.
_ESPEAK = re.compile(r"[ˈˌ-]|\((en|fr)\)")
_OPTIONAL = re.compile(r"\(([^)]*)\)")
_KINDS = {"n": Kind.NOUN, "pn": Kind.NAME, "adj": Kind.ADJECTIVE, "v": Kind.VERB, "adv": Kind.OTHER}

_AFFIX_OR_SYMBOL = re.compile(r"[-'.].*|.*[-']|[^.]*\.|[a-z]{1,2}[A-Z].?")
_MISSPELLING = re.compile(
    "Mauvaise orthographe|Faute d[^.]*(orthographe|imprimerie) |"
    "(Orthographe|Graphie) (erronée|fautive|incorrecte)"
)
_VARIANT = re.compile(
    r"(?:Variante|Orthographe|Graphie|(?:Ancienne|Autre) (?:orthographe|graphie|variante))"
    r"[^.|]*? d(?:e |’)([\w’-]+)(?:\.| \(|,|$)"
)
_INHABITANT = re.compile("Habitant")
_ADJECTIVE = re.compile(r"(Qui|Relati[fv]e?|Se dit|Qualifie|Propre|Dont|Que|Sans|De|Du|En)\b")
_ADVERB = re.compile(r"D(e|’une|'une) (manière|façon)|\w+ment\.")
_INFINITIVE = re.compile(r"(Se |S[’']|Ne pas )?\w+(er|ir|re)\b")


class Transcription(NamedTuple):
    ipa: str  # with Wiktionary's dots between syllables
    kind: Kind | None


class Headwords(NamedTuple):
    kinds: dict[str, Kind]  # the part of speech that the first definition suggests
    misspellings: set[str]  # defined as such, and left out of `kinds`
    variants: dict[str, str]  # defined as another spelling of that word


def read_freedict(paths: Iterable[Path]) -> dict[str, list[Transcription]]:
    """Each headword with the transcriptions that people wrote, which may be none."""
    found: dict[str, dict[Transcription, None]] = defaultdict(dict)
    for path in paths:
        text = gzip.decompress(path.read_bytes()).decode("utf-8")
        for headword, transcriptions, category in _HEADING.findall(text):
            entry = found[tidy(headword)]
            for ipa in _TRANSCRIPTION.findall(transcriptions):
                if not _ESPEAK.search(ipa):
                    entry[Transcription(_OPTIONAL.sub(_keep_e, ipa), _KINDS.get(category))] = None
    return {headword: list(entry) for headword, entry in found.items() if _is_word(headword)}


def read_headwords(path: Path) -> Headwords:
    headwords = Headwords({}, set(), {})
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for line in file:
            headword, _, definition = line.partition("\t")
            if not _is_word(headword := tidy(headword)):
                continue
            if _MISSPELLING.match(definition):
                headwords.misspellings.add(headword)
                continue
            headwords.kinds[headword] = _kind(headword, definition)
            if variant := _VARIANT.match(definition):
                headwords.variants[headword] = tidy(variant[1])
    return headwords


def _keep_e(optional: re.Match[str]) -> str:
    return optional[1] if "ə" in optional[1] else ""


def _is_word(headword: str) -> bool:
    """Affixes, abbreviations, unit symbols and whole sentences are not words to play."""
    if problem_with(headword) or headword.count(" ") >= MOST_WORDS_IN_A_HEADWORD:
        return False
    return not _AFFIX_OR_SYMBOL.fullmatch(headword)


def _kind(headword: str, definition: str) -> Kind:
    if not headword.islower():
        return Kind.NOUN if _INHABITANT.match(definition) else Kind.NAME
    if headword.split()[0].endswith(("er", "ir", "re")) and _INFINITIVE.match(definition):
        return Kind.VERB
    if headword.endswith("ment") and _ADVERB.match(definition):
        return Kind.OTHER
    return Kind.ADJECTIVE if _ADJECTIVE.match(definition) else Kind.NOUN
