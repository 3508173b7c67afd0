"""The words of a short sentence that carry its meaning: of a plea, or of a group's name."""

import re
from collections.abc import Callable, Iterator
from itertools import filterfalse
from typing import TypeVar

from qamoki_nlp.lexicon.spelling import bare, tidy

T = TypeVar("T")

# Grammar, then the words with which one says that there is a link without saying which.
_EMPTY_WORDS = """
    a à ai ainsi alors assez au aussi autre autres aux avec avoir beaucoup ben bien c ça car ce ceci
    cela celle celles celui certain certaines certains ces cet cette ceux chacun chaque chez comme d
    dans de des deux donc dont du elle elles en encore entre es est et étaient était être eux faire
    fait font il ils j je l la le les leur leurs lui m ma mais me même mêmes mes moi mon n ne nos
    notre nous on ont ou où oui par parce parfois peu peut peuvent plus plutôt pour puis puisque qu
    quand que quel quelle quelque quelques quelqu qui quoi s sa se ses si soit sont sous souvent
    suis sur t ta te tes toi toujours tous tout toute toutes très trop tu un une va vers voilà vont
    vos votre vous y

    accord appelle associé associés associées bidule bidules catégorie chose choses commun concerne
    désigne désigner dire dis dit ensemble espèce espèces évident évidemment évoque évoquent exemple
    existe existent façon façons genre genres idée idées lié liée liées liés lien machin machins
    manière manières met mot mots nom noms objet objets pareil pareils partie parties pense penser
    proche proches rapport ressemble ressemblent sert servent signifie signifient sorte sortes
    synonyme synonymes terme termes thème trouve trouvent trouver truc trucs type types utilise
    variété variétés venu venue venus veut veulent vocabulaire voir voit vrai
"""
_EMPTY = frozenset(_EMPTY_WORDS.split()) | frozenset(map(bare, _EMPTY_WORDS.split()))
# What a thing is not is true of most things, so a clause that denies counts for nothing.
_CLAUSE = re.compile(r"[,;.:!?]|\bmais\b|(?=\b(?:c'est|ce sont|ça|ils|elles)\b)", re.IGNORECASE)
_DENIAL = re.compile(
    r"\b(?:ne|n(?=')|pas(?! de danse)|jamais|ni|non|sans|sauf|aucune?|rien(?! qu)|loin d['e]"
    r"|(?:contraire|inverse|opposé) d[e'u])(?:\b|(?<='))",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
LONGEST_TERM = 3  # in words


def terms_of(sentence: str, find: Callable[[str], T | None]) -> Iterator[tuple[str, T | None]]:
    """Each term, with what `find` gives for it. A phrase that it knows is one term."""
    text = ", ".join(filterfalse(_DENIAL.search, _CLAUSE.split(tidy(sentence))))
    words = list(_WORD.finditer(text))
    while words:
        length = 1
        if not _is_empty(words[0][0]):
            for length in range(min(LONGEST_TERM, len(words)), 0, -1):
                term = text[words[0].start() : words[length - 1].end()]
                found = None if _is_empty(words[length - 1][0]) else find(term)
                if found or length == 1:
                    yield term, found
                    break
        del words[:length]


def _is_empty(word: str) -> bool:
    return word.lower() in _EMPTY
