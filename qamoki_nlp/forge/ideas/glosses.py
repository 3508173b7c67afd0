"""Wiktionary's definitions, less those that say nothing, and less later senses that are coarse."""

import gzip
import re
from pathlib import Path

MOST_SENSES = 20

_MARKUP = re.compile(r"\{\{.*?\}\}|\[http.*?\]|<.*?>")
# Thousands of names share these formulas, and would all look alike.
_EMPTY = re.compile(
    r"(Nom de famille|Prénom|Patronyme|Diminutif d|Habitante? d|Habitante? ou|Paroisse civile"
    r"|(Ancienne )?[Cc]ommune\b|Village|Hameau|Section d|Canton français|Lieu-dit|Bourg et"
    r"|Municipalité|Ancien nom d|Quartier d|Localité|Mauvaise orthographe|Graphie|Code ISO"
    r"|Pluriel d|Féminin (singulier|pluriel)|Masculin pluriel|Participe p)"
)
# The source has lost its labels, so a vulgar or an insulting sense shows only by its words.
_COARSE = re.compile(
    r"\b(sexu|sexe\b|fellation|coït|copul|masturb|sodom|pénis|vagin|vulve|érection|éjacul|prostitu"
    r"|mœurs légères|débauch|idiot|imbécil|stupid|crétin|débile|abruti|niais|sott?e?s?\b|avare\b"
    r"|radin|insulte|injur|péjorat|racist)",
    re.IGNORECASE,
)


def is_coarse(definition: str) -> bool:
    return _COARSE.search(definition) is not None


def read_glosses(path: Path) -> dict[str, tuple[str, ...]]:
    glosses = {}
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for line in file:
            headword, _, text = line.replace("’", "'").partition("\t")
            senses = (sense.strip() for sense in _MARKUP.sub("", text).split(" | "))
            useful = [sense for sense in senses if len(sense) > 3 and not _EMPTY.match(sense)]
            useful[1:] = [sense for sense in useful[1:] if not is_coarse(sense)]
            if useful:
                glosses[headword] = tuple(useful[:MOST_SENSES])
    return glosses
