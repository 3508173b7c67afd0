"""Printing the words that the finder offers, each with its reason."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from qamoki_cli.printing.output import print_records, say, warn
from qamoki_cli.printing.verdicts import columns, doubts
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.lexicon.words import Status
from qamoki_nlp.phonetics.phonemes import fold
from qamoki_nlp.referee import finder
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.referee.sound_finder import SoundFilter, syllable_meant
from qamoki_nlp.terms import Joker, Link
from qamoki_nlp.wording import find as wording
from qamoki_nlp.wording.verdicts import explain
from qamoki_nlp.wording.words import quoted, require_readable, spelled, split_of

tr = Catalogue("ideas")


class FoundWords(NamedTuple):
    """Each method prints a list, and tells whether it holds any word."""

    referee: Referee
    language: Language
    as_json: bool

    def by_sound(self, text: str, limit: int, only: SoundFilter) -> bool:
        name = self._read_sound(text)
        words = finder.by_sound(self.referee, text, limit, only)
        offers = [_offer(word, Link.SYLLABLE, self._sounds(word, text, only)) for word in words]
        title = wording.WITH_SYLLABLE if name.startswith("/") else wording.SHARING_SYLLABLE
        return self._show(title.say(self.language, word=name), offers)

    def by_idea(
        self,
        texts: Sequence[str],
        limit: int,
        avoid: Sequence[str],
        sound: str | None,
        only: SoundFilter,
    ) -> bool:
        names = self._read(*texts, *avoid)
        self._warn_of_unknown([*texts, *avoid], names)
        title = wording.SHARING_IDEA.with_fields(word=", ".join(names[: len(texts)]))
        if sound is not None:
            title = wording.SHARING_BOTH.with_fields(**title.fields, sound=self._read_sound(sound))
        offers = []
        for word in finder.by_idea(self.referee, texts, limit, avoid=avoid, sound=sound, only=only):
            heard = [] if sound is None else self._sounds(word, sound, only)
            offers.append(_offer(word, Link.IDEA, self._reasons(word, texts, Link.IDEA) + heard))
        return self._show(title.say(self.language), offers)

    def bridges(self, a: str, b: str, jokers: Sequence[Joker], limit: int) -> bool:
        first, last = self._read(a, b)
        found = False
        for joker in jokers:
            words = finder.bridges(self.referee, a, b, joker, limit)
            offers = [
                _offer(word, joker.link, self._reasons(word, [a, b], joker.link)) | {"joker": joker}
                for word in words
            ]
            title = wording.BRIDGES.say(self.language, joker=joker.capitalize(), a=first, b=last)
            found |= self._show(title, offers)
        return found

    def _read(self, *texts: str) -> list[str]:
        lookups = self.referee.lexicon.look_up_all(texts)
        require_readable(lookups, self.language)
        for note in doubts(lookups, self.referee.lexicon, self.language):
            self._note(note)
        if not self.as_json and any(lookup.status is Status.AMBIGUOUS for lookup in lookups):
            say(f"! {wording.FITS_ALL.say(self.language)}")
        return [quoted(spelled(lookup), self.language) for lookup in lookups]

    def _read_sound(self, text: str) -> str:
        """A syllable between slashes, or a word in quotes."""
        if syllable := syllable_meant(self.referee, text):
            return f"/{syllable}/"
        if text.lstrip().startswith(("/", "[")):
            raise QamokiError(
                tr.coded(
                    "not_one_syllable",
                    "Write exactly one syllable between the slashes, in IPA: /ʃa/",
                )
            )
        return self._read(text)[0]

    def _warn_of_unknown(self, texts: Sequence[str], names: Sequence[str]) -> None:
        for lookup, name in zip(self.referee.lexicon.look_up_all(texts), names, strict=True):
            if not self.referee.ideas.meanings(lookup).concepts:
                self._note(wording.NO_MEANING.say(self.language, word=name))

    def _note(self, note: str) -> None:
        (warn if self.as_json else say)(f"! {note}")

    def _reasons(self, word: str, cards: Sequence[str], link: Link) -> list[str]:
        reasons = []
        for judgement in self.referee.judge_all((card, word) for card in cards):
            told = explain(judgement, link, self.language, self.referee.strict_sounds)
            if told.splits:
                reasons.append(told.splits[1].letters)
            else:
                evidence = judgement.idea.evidence
                reasons.append(evidence[0].phrase(self.language) if evidence else told.reason)
        return reasons

    def _sounds(self, word: str, text: str, only: SoundFilter) -> list[str]:
        """The word, with the syllable that it shares with `text` in capitals."""
        syllable = syllable_meant(self.referee, text)
        if not syllable:
            return self._reasons(word, [text], Link.SYLLABLE)
        splits = [
            split_of(reading, place).letters
            for likely in self.referee.lexicon.look_up(word).words
            for reading in likely.readings
            for place in only.places(reading)
            if fold(reading.spoken[place]) == fold(syllable)
        ]
        return splits[:1]

    def _show(self, title: str, offers: Sequence[dict[str, Any]]) -> bool:
        if self.as_json:
            print_records({"row": row} | offer for row, offer in enumerate(offers, start=1))
        else:
            say(title)
            lines = columns([(offer["word"], " · ".join(offer["reasons"])) for offer in offers])
            for line in lines or [wording.NONE_FOUND.say(self.language)]:
                say(f"    {line}")
        return bool(offers)


def _offer(word: str, link: Link, reasons: list[str]) -> dict[str, Any]:
    return {"word": word, "link": link, "reasons": reasons}
