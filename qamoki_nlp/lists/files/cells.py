"""The words in one cell, without what people write around them."""

import re

from qamoki_nlp.lexicon.spelling import tidy

# Between a word and its translation or definition, or between a label and its words.
GLOSS = re.compile(r":\s|→|[-=]{1,2}>|\s[-–—=]\s|(?<=[^\W\d])[=:](?=[^\W\d])")
DASH = re.compile(r"\s[-–—]\s")
_BULLET = re.compile(r"^(?:[-•*·▪◦☐>] ?|[a-z][).] |\d{1,7} ?[-./)°:] ?)(?=[^\W\d]|[*«\"“])")
_BARE_NUMBER = re.compile(r"^\d{1,7} (?=[^\W\d])")
_NOTE = re.compile(
    r"(?<=\w) ?(?:\([^()]{1,60}\)|\[[^][]{1,60}\]|\{[^{}]{1,60}\})"
    r"|,? (?:n\. ?[mf]\.?|n[mf]|adj\.?|adv\.?|[nmfv]\.)(?: ?pl\.?)?$"
    r"|(?:/|·|, ?-| ?/ ?-)(?:e|s|x|es|[lnst]e|ère|ive|ve|euse|t?rice|i?enne|elle|esse)\b"
    r"|^(?i:(?:l[ea]|une?) ?/ ?(?=(?:l[ea]|une?) ))"
)
_BETWEEN_WORDS = re.compile(r"[,;|/]|: | [•·] ")
_AROUND = ' *"«»“”!?…'
# Emoji, and the formatting that flash cards export.
_DECORATION = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff]|</?(?:[biu]|div|span)>|&nbsp;")


def words_in(text: str, numbered: bool = False) -> tuple[str, ...]:
    """One word for "2. chaton(s)", two for "acteur/actrice", none for an empty cell.

    A bare number may belong to the word, as in "14 juillet", unless the list is `numbered`.
    Text that holds no word is given whole, to be reported.
    """
    if text.isalpha():
        return (tidy(text),)
    lines = (
        without_number(tidy(_DECORATION.sub(" ", line)), numbered)
        for line in re.split("[\n\t]|<br>", text)
    )
    parts = [part for line in lines for part in _BETWEEN_WORDS.split(_NOTE.sub("", line))]
    parts = [word for part in parts if (word := part.strip(_AROUND))]
    if len(parts) > 1:
        parts[-1:] = parts[-1].removesuffix(".").split(" et ", 1)
    whole = tidy(text)
    # A formula, or an error such as #N/A, is one thing.
    if whole.startswith(("=", "#")) or not any(map(has_letters, parts)):
        return (whole,) if whole else ()
    return tuple(parts)


def without_number(text: str, numbered: bool = False) -> str:
    text = _BULLET.sub("", text)
    return _BARE_NUMBER.sub("", text) if numbered else text


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def filled(cells: list[str]) -> list[str]:
    return [text for cell in cells if cell and (text := tidy(cell))]
