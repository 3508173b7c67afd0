"""Explaining a ruling on syllables so that a child can follow it."""

from typing import NamedTuple

from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.lexicon.words import Lookup
from qamoki_nlp.phonetics.respelling import spells, syllable_in_letters, word_in_letters
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.syllables import Match, Miss, NearMiss, near_miss, rule_on_syllables
from qamoki_nlp.terms import Verdict
from qamoki_nlp.wording.words import Split, guess_notes, quoted, split_of

tr = Catalogue("words")


HEARD = tr("Both words have {letters_a}.")
SPELLED_APART = tr("{letters_a} and {letters_b} are spelled differently, but sound the same.")
CLOSE_VOWELS = tr("{letters_a} and {letters_b} are so close that they count as one sound.")
ALSO_SHARED = tr("Also shared: {syllables}.")
VARIANT = tr("Here {word} is said {used} {sounds}. It is also said {usual}: either counts.")
DEPENDS_ON_WORD = tr("It depends on the word: yes with {yes}, no with {no}.")
DEPENDS_ON_SOUND = tr("It depends on the pronunciation: yes if you say {sounds_a} and {sounds_b}.")
SAID = tr("{word} is said {sounds}.")
NOTHING_SHARED = tr("No syllable in common.")
UNREADABLE = tr("One of the words cannot be read.")
MISSES = {
    Miss.STRICT: tr(
        "Nearly: {letters_a} and {letters_b} are close, but the strict setting parts them."
    ),
    Miss.MUTE_E: tr("A silent final e makes no syllable: you hear {letters_a} and {letters_b}."),
    Miss.PART: tr("Nearly: {letters_a} is not {letters_b}. The whole syllable must match."),
    Miss.LETTERS: tr("The same letters, but not the same sound: {letters_a} is not {letters_b}."),
    Miss.RHYME: tr("Nearly: {letters_a} rhymes with {letters_b}, but a rhyme is not enough."),
}


class Account(NamedTuple):
    reason: str
    splits: tuple[Split, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def line(self) -> str:
        """The splits, the reason and the notes on one line."""
        letters = " / ".join([split.letters for split in self.splits])
        return " ".join(filter(None, (letters and f"{letters}.", self.reason, *self.notes)))


def account_of_sounds(judgement: Judgement, language: Language, strict: bool) -> Account:
    a, b, ruling, _ = judgement
    if not a.words or not b.words:
        return Account(UNREADABLE.say(language))
    notes = guess_notes(a, language) + guess_notes(b, language) if ruling.guessed else []
    guesses = tuple(dict.fromkeys(notes))
    if ruling.matches:
        best, *others = ruling.matches
        notes = _variants(best, language)
        if ruling.verdict is Verdict.DEBATABLE:
            reason = _depends(a, b, best, language, strict)
        else:
            reason = _shared(best, language)
            if others:
                listed = ", ".join(quoted(_names(other)[0], language) for other in others)
                notes.append(ALSO_SHARED.say(language, syllables=listed))
        return Account(reason, _splits(best), (*notes, *guesses))
    if miss := near_miss(a, b, strict):
        reason = MISSES[miss.kind].say(language, **_fields(_contrasted(miss), language))
        return Account(reason, _splits(miss.match), (*_misleading(miss.match, language), *guesses))
    splits = tuple(split_of(lookup.words[0].readings[0]) for lookup in (a, b))
    return Account(NOTHING_SHARED.say(language), splits, guesses)


def _splits(match: Match) -> tuple[Split, Split]:
    return split_of(match.reading_a, match.position_a), split_of(match.reading_b, match.position_b)


def _names(match: Match) -> list[str]:
    """Each syllable by its own letters, unless they would mislead: "ba" in bal-lon."""
    return [
        letters if spells(letters, sound) else syllable_in_letters(sound)
        for letters, sound in zip(match.letters, match.sounds, strict=True)
    ]


def _contrasted(miss: NearMiss) -> list[str]:
    """Names that differ as the sounds do."""
    names, strict = _names(miss.match), miss.kind is Miss.STRICT
    if strict or miss.kind is Miss.LETTERS or names[0] == names[1]:
        return [syllable_in_letters(sound, strict) for sound in miss.match.sounds]
    return names


def _fields(names: list[str], language: Language) -> dict[str, str]:
    return {"letters_a": quoted(names[0], language), "letters_b": quoted(names[1], language)}


def _shared(match: Match, language: Language) -> str:
    names, (sound_a, sound_b) = _names(match), match.sounds
    message = (
        HEARD if names[0] == names[1] else SPELLED_APART if sound_a == sound_b else CLOSE_VOWELS
    )
    return message.say(language, **_fields(names, language))


def _misleading(match: Match, language: Language) -> list[str]:
    """How a word is said, where the letters of its syllable do not show it: tak-si."""
    words = ((match.word_a, match.reading_a), (match.word_b, match.reading_b))
    return [
        SAID.say(
            language, word=quoted(word.spelling, language), sounds=word_in_letters(reading.spoken)
        )
        for (word, reading), letters, sound in zip(words, match.letters, match.sounds, strict=True)
        if not spells(letters, sound)
    ]


def _variants(match: Match, language: Language) -> list[str]:
    notes = (
        VARIANT.say(
            language,
            word=quoted(word.spelling, language),
            used=split_of(used).letters,
            sounds=split_of(used).sounds,
            usual=f"{split_of(usual).letters} {split_of(usual).sounds}",
        )
        for word, used in ((match.word_a, match.reading_a), (match.word_b, match.reading_b))
        if used != (usual := word.readings[0]) and used.guess == usual.guess
    )
    return list(dict.fromkeys(notes))


def _depends(a: Lookup, b: Lookup, match: Match, language: Language, strict: bool) -> str:
    for lookup, yes, other in ((a, match.word_a, b), (b, match.word_b, a)):
        for no in lookup.words:
            verdict = rule_on_syllables(lookup._replace(words=(no,)), other, strict).verdict
            if verdict is Verdict.REFUSED and no.spelling != yes.spelling:
                names = {"yes": yes.spelling, "no": no.spelling}
                fields = {name: quoted(text, language) for name, text in names.items()}
                return DEPENDS_ON_WORD.say(language, **fields)
    sounds_a, sounds_b = (word_in_letters(split.spoken) for split in _splits(match))
    return DEPENDS_ON_SOUND.say(language, sounds_a=sounds_a, sounds_b=sounds_b)
