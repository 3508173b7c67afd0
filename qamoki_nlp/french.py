"""What French asks of a message once its fields are known: elision, and the look of numbers."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache

_ELIDABLE = re.compile(r"\b([Dd]|(?:[Jj]us|[Ll]ors|[Pp]uis)?[Qq]u)e (\{\w+\})")
_NUMBER = re.compile(r"\{\w+:(?:,|g|,?\.\df)\}")
_NUMBER_MARKS = str.maketrans({",": "\N{NO-BREAK SPACE}", ".": ","})
# Both patterns read a word in lower case without accents, since cards are printed without them.
_VOWEL = re.compile(r"(?!onz[ei]|ou(?:i|istitis?)\b|uhlan)(?:[aeiouœæ]|y[^\Waeiou]|yeux\b)")
# Spelling does not tell a mute h from an aspirated one. The mute ones are nearly all Latin or
# Greek, and start as below (a model-written list). Any other h, as in a new loanword, is aspirated.
_MUTE_H = r"""(?x)
    habil|habit|hades|hadrien|hagio|haiti|hawai|haleine|halieut|halluc|halog|haloph|haloth|halter|
    hamec|hannibal|harmo|hebdo|heberg|hebert|hebet|hebr|hecat|hect|hedon|hegeli|hegemo|hegire|
    helas\b|helene|heli|helle|helois|helvet|hema|heme|hemi|hemo|henri|hepa|hephai|hept|hera\b|
    heracl|herald|herault|herb|hercul|hered|heres|heret|herge|herit|herm|herod|heroi|herp|herv|
    hesi|hesp|hestia|hetair|heter|heure|hevea|hex|hiat|hibe|hibi|hidalg|hier\b|hierog|hieroph|
    hilar|himalay|hind|hipp(?!ie|y)|hirond|hirsut|hisp|hist|hitler|hiver|hoir|holoc|holog|holot|
    homel|homeo|homer|homi|homm|homo|honne|honor|hopit|hora|horiz|horl|hormo|horo|horr|hort|horus|
    hosan|hosp|host|hote|hubert|hugo|hugues|huil|huis|huitr|huma|humbl|humect|humeru|humeur|humi|
    humo|humus|hurluberlu|hy
"""


def elides(word: str) -> bool:
    """Whether "de" becomes "d'" before this word."""
    letters = unicodedata.normalize("NFD", word[:20].lower())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bool(_VOWEL.match(plain) or (plain.startswith("h") and re.match(_MUTE_H, plain)))


def fill(template: str, values: Sequence[object], fields: Mapping[str, object]) -> str:
    """`str.format`, but "de" and "que" elide before a field, and 1,234.5 is written 1 234,5."""
    if _needs_care(template):

        def number(found: re.Match[str]) -> str:
            return found[0].format(*values, **fields).translate(_NUMBER_MARKS)

        def elided(found: re.Match[str]) -> str:
            word, field = found.groups()
            return f"{word}'{field}" if elides(field.format(*values, **fields)) else found[0]

        template = _ELIDABLE.sub(elided, _NUMBER.sub(number, template))
    return template.format(*values, **fields)


@cache
def _needs_care(template: str) -> bool:
    return bool(_ELIDABLE.search(template) or _NUMBER.search(template))
