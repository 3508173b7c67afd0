"""What the headings of a list mean, and the answers found under them, in French and English."""

import re
from enum import Enum, auto
from functools import lru_cache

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
    BECAUSE = auto()
    CUTS = auto()
    SYLLABLES = auto()  # a number, cuts or a verdict: the cells tell which
    IDEA = auto()
    FRENCH = auto()
    FOREIGN = auto()
    TRANSLATION = auto()  # from French, or into it
    MAYBE_WORD = auto()  # a heading that could as well be a word of the list
    GROUP = auto()  # one of several columns of words, such as "Semaine 2"
    OTHER = auto()


_MAY_HOLD_WORDS = {Role.WORD, Role.FIRST, Role.SECOND, Role.FRENCH, Role.TRANSLATION}
BESIDE_WORDS = set(Role) - _MAY_HOLD_WORDS - {Role.MAYBE_WORD, Role.GROUP}
EXPECTING = (Role.EXPECTED, Role.LINK, Role.EXPECTED_SYLLABLE, Role.EXPECTED_IDEA)
# What is read beside one word, and beside two.
ROLES_OF_ENTRIES = {1: {Role.JUNIOR, Role.CUTS}, 2: {*EXPECTING, Role.BECAUSE}}

_WORD = "(?:mots?|words?|cartes?|cards?|termes?|terms?)"
_EXPECTED = "(?:attendue?s?|expected)"
_PATTERNS = {
    Role.WORD: "(?:listedes?|les)?mots?(?:averifier|adeviner|preferes?|choisis?)?|words?(?:list)?",
    Role.FRENCH: "(?:mots?)?(?:en)?francais|french(?:words?)?|fra?|franzosisch|francese?",
    Role.FIRST: f"{_WORD}(?:a|n?o?1|un|one)|(?:premiere?|1er|first){_WORD}",
    Role.SECOND: f"{_WORD}(?:b|n?o?2|deux|two)|(?:deuxieme|seconde?|2e|2eme){_WORD}",
    Role.JUNIOR: "(?:cartes?)?(?:juniors?|enfants?|kids?|qamokid)",
    Role.EXPECTED: f"(?:verdict|resultat|reponse)?{_EXPECTED}(?:verdict|result|answer)?|verdict",
    Role.EXPECTED_SYLLABLE: f"syllabl?e{_EXPECTED}|{_EXPECTED}syllabl?e",
    Role.EXPECTED_IDEA: f"ide[ea]{_EXPECTED}|{_EXPECTED}ide[ea]",
    Role.LINK: "link|lien|typedelien|by",
    Role.BECAUSE: "because|parcequ?e?|plea|plaidoyer",
    Role.CUTS: "decoupage|decoupe|coupures?|cuts?|split",
    Role.SYLLABLES: "(?:nb|nombre)?(?:de)?syllabl?es?",
    Role.IDEA: "ide[ea]",
    Role.FOREIGN: "(?:mots?)?(?:anglais|allemand|espagnol|italien|portugais|neerlandais)|en|eng|"
    "english(?:words?)?|german|spanish|italian|deutsch|englisch|espanol|ingles|italiano|"
    "portugues|nederlands",
    Role.TRANSLATION: "traductions?|translations?|ubersetzung|traduccion|definitions?|meanings?|"
    "sens|signification|back|verso",
    Role.MAYBE_WORD: f"{_WORD}|noms?|names?|vocabulaire|vocabulary|lexique|libelle|ortho|"
    "orthographe|front|recto|prenoms?",
    Role.GROUP: r"(?:semaine|periode|liste|serie|groupe|niveau|jour|lecon|equipe|manche)n?\d+",
    Role.OTHER: "n|no|numero|number|id|ligne|row|rang|rank|freq|frequence|frequency|themes?|tags?|"
    "categorie|category|niveau|level|classe|class|notes?|remarques?|remarks|commentaires?|"
    "comments?|nature|genre|gender|type|pos|cgram|date|exemples?|examples?|difficulte|difficulty|"
    "lemme|lemma|pluriel|plural|prononciation|pronunciation|ipa|phon|problemes|problems|"
    "eleve|articles?|determinants?|pourquoi|(?:lucomme|readas)[ab]?",
}
_ROLES = {role: re.compile(pattern) for role, pattern in _PATTERNS.items()}
_ASIDE = re.compile(r"\((?![ab12]\)).*?\)|[^a-z0-9]")
_GRAMMAR = re.compile(
    r"(?:nom|noun|verbe?|adj(?:ectif|ective)?|adv(?:erbe?)?|pro(?:nom)?|prep(?:osition)?"
    r"|conj(?:onction)?|det(?:erminant)?|art(?:icle)?|subst|masc(?:ulin)?|fem(?:inin)?"
    r"|[nmfv]|n[mf])(?: (?:commun|propre|[mf]|masculin|feminin))?|l[ae']|une?"
)

_YES = ("oui", "o", "yes", "y", "vrai", "true", "1", "x", "ok", "✓", "✔", "✅", "☑")
_NO = ("non", "n", "no", "faux", "false", "0", "✗", "✘", "❌", "☐")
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


@lru_cache(1024)
def role_of(text: str) -> Role | None:
    key = heading_key(text)
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(key)), None)


def names_words(text: str) -> bool:
    return role_of(text) in (Role.WORD, Role.FIRST, Role.SECOND, Role.FRENCH)


def is_grammar(text: str) -> bool:
    """A part of speech or a gender."""
    return bool(_GRAMMAR.fullmatch(bare(text)))


def is_answer(text: str) -> bool:
    key = bare(text)
    return key in FLAGS or key in VERDICTS
