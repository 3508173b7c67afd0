"""The model-written pronunciations of data/pronunciations, which overrule every source."""

from pathlib import Path

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lexicon.spelling import tidy
from qamoki_nlp.phonetics.phonemes import from_ipa, has_vowel

tr = Catalogue("words")


def read_pronunciations(path: Path) -> dict[str, list[str]]:
    """The sounds of each word of a file of `word<TAB>ipa|ipa` lines, likeliest first."""
    pronunciations: dict[str, list[str]] = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
        if not line.strip() or line.startswith("#"):
            continue
        word, _, transcriptions = line.partition("\t")
        for ipa in transcriptions.split("|"):
            sounds = from_ipa(ipa)
            if not sounds or not has_vowel(sounds):
                raise QamokiError(
                    tr.coded("not_french_ipa", "{path}, line {number}: {ipa!r} is not French IPA."),
                    path=path,
                    number=number,
                    ipa=ipa,
                )
            pronunciations.setdefault(tidy(word), []).append(sounds)
    return pronunciations
