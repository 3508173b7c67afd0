"""What the headings of a list mean, and the answers found under them, in French and English."""

import re
from enum import Enum, auto

from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.terms import Link, Verdict

LONGEST_HEADING = 60


class Role(Enum):
    WORD = auto()
    FIRST = auto()
    SECOND = auto()
    JUNIOR = auto()
    EXPECTED = auto()
    EXPECTED_SYLLABLE = auto()
    EXPECTED_IDEA = auto()
    LINK = auto()
    MAYBE_WORD = auto()  # a heading that could as well be a word of the list
    OTHER = auto()


_WORD = "(?:mots?|words?|cartes?|cards?|termes?|terms?)"
_EXPECTED = "(?:attendue?s?|expected)"
_PATTERNS = {
    Role.WORD: "(?:les?|listede|listedes)?mots?(?:francais|averifier)?|(?:french)?words?(?:list)?",
    Role.FIRST: f"{_WORD}(?:a|n?o?1|un|one)|(?:premiere?|1er|first){_WORD}",
    Role.SECOND: f"{_WORD}(?:b|n?o?2|deux|two)|(?:deuxieme|seconde?|2e|2eme){_WORD}",
    Role.JUNIOR: "(?:cartes?)?(?:juniors?|enfants?|kids?|qamokid)",
    Role.EXPECTED: f"(?:verdict|resultat|reponse)?{_EXPECTED}(?:verdict|result|answer)?",
    Role.EXPECTED_SYLLABLE: f"syllabl?e{_EXPECTED}|{_EXPECTED}syllabl?e",
    Role.EXPECTED_IDEA: f"ide[ea]{_EXPECTED}|{_EXPECTED}ide[ea]",
    Role.LINK: "link|lien|typedelien|by",
    Role.MAYBE_WORD: f"{_WORD}|noms?|names?|vocabulaire|vocabulary|lexique|libelle|orthographe",
    Role.OTHER: "n|no|numero|number|id|themes?|categorie|category|niveau|level|classe|class|"
    "definition|notes?|remarques?|commentaires?|comments?|nature|genre|type|date|exemple|example|"
    "(?:nb|nombre)?(?:de)?syllabl?es|difficulte|traduction|translation",
}
_ROLES = {role: re.compile(pattern) for role, pattern in _PATTERNS.items()}
_ASIDE = re.compile(r"\((?![ab12]\)).*?\)|[^a-z0-9]")

_YES = ("oui", "o", "yes", "y", "vrai", "true", "1", "x", "ok", "✓", "✔")
_NO = ("non", "n", "no", "faux", "false", "0")
FLAGS = dict.fromkeys((*_YES, "junior", "j"), True) | dict.fromkeys((*_NO, ""), False)
VERDICTS = (
    dict.fromkeys((*_YES, "accepte", "acceptee", "valide"), Verdict.ACCEPTED)
    | dict.fromkeys((*_NO, "refuse", "refusee", "rejete", "rejected", "aucun"), Verdict.REFUSED)
    | {"discutable": Verdict.DEBATABLE, "inconnu": Verdict.UNKNOWN, "inconnue": Verdict.UNKNOWN}
    | {verdict.value: verdict for verdict in Verdict}
)
LINKS = {"syllabe": Link.SYLLABLE, "son": Link.SYLLABLE, "idee": Link.IDEA, "sens": Link.IDEA} | {
    link.value: link for link in Link
}


def heading_key(text: str) -> str:
    """ "Mot_A (obligatoire) :" and "mot a" are one heading."""
    return _ASIDE.sub("", bare(text)) if len(text) <= LONGEST_HEADING else ""


def role_of(text: str) -> Role | None:
    key = heading_key(text)
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(key)), None)


def names_words(text: str) -> bool:
    return role_of(text) in (Role.WORD, Role.FIRST, Role.SECOND)


def is_answer(text: str) -> bool:
    key = bare(text)
    return key in FLAGS or key in VERDICTS
