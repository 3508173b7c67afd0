"""Printing the words that the finder offers, each with its reason."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from qamoki_cli.printing.output import print_records, say, warn
from qamoki_cli.printing.verdicts import columns, doubts, require_readable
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
from qamoki_nlp.wording.words import quoted, spelled, split_of

tr = Catalogue("ideas")


class Findings(NamedTuple):
    """Each method prints a list, and tells whether it holds any word."""

    referee: Referee
    language: Language
    as_json: bool

    def by_sound(self, text: str, limit: int, only: SoundFilter) -> bool:
        if syllable := syllable_meant(self.referee, text):
            title = wording.WITH_SYLLABLE.say(self.language, syllable=syllable)
            words = finder.by_sound(self.referee, text, limit, only)
            return self._show(title, [self._holder(word, syllable, only) for word in words])
        if text.lstrip().startswith(("/", "[")):
            raise QamokiError(
                tr.coded(
                    "not_one_syllable",
                    "Write exactly one syllable between the slashes, in IPA: /ʃa/",
                )
            )
        (name,) = self._read(text)
        words = finder.by_sound(self.referee, text, limit, only)
        offers = [self._offer(word, [text], Link.SYLLABLE) for word in words]
        return self._show(wording.SHARING_SYLLABLE.say(self.language, word=name), offers)

    def by_idea(self, text: str, limit: int) -> bool:
        (name,) = self._read(text)
        words = finder.by_idea(self.referee, text, limit)
        offers = [self._offer(word, [text], Link.IDEA) for word in words]
        return self._show(wording.SHARING_IDEA.say(self.language, word=name), offers)

    def bridges(self, a: str, b: str, jokers: Sequence[Joker], limit: int) -> bool:
        first, last = self._read(a, b)
        found = False
        for joker in jokers:
            words = finder.bridges(self.referee, a, b, joker, limit)
            offers = [self._offer(word, [a, b], joker.link) | {"joker": joker} for word in words]
            title = wording.BRIDGES.say(self.language, joker=joker.capitalize(), a=first, b=last)
            found |= self._show(title, offers)
        return found

    def _read(self, *texts: str) -> list[str]:
        lookups = self.referee.lexicon.look_up_all(texts)
        require_readable(lookups, self.language)
        for note in doubts(lookups, self.referee.lexicon, self.language):
            (warn if self.as_json else say)(f"! {note}")
        if not self.as_json and any(lookup.status is Status.AMBIGUOUS for lookup in lookups):
            say(f"! {wording.FITS_ALL.say(self.language)}")
        return [quoted(spelled(lookup), self.language) for lookup in lookups]

    def _offer(self, word: str, cards: Sequence[str], link: Link) -> dict[str, Any]:
        reasons = []
        for judgement in self.referee.judge_all((card, word) for card in cards):
            told = explain(judgement, link, self.language, self.referee.strict_sounds)
            if told.splits:
                reasons.append(told.splits[1].letters)
            else:
                evidence = judgement.idea.evidence
                reasons.append(evidence[0].phrase(self.language) if evidence else told.reason)
        return {"word": word, "link": link, "reasons": reasons}

    def _holder(self, word: str, syllable: str, only: SoundFilter) -> dict[str, Any]:
        splits = [
            split_of(reading, place).letters
            for likely in self.referee.lexicon.look_up(word).words
            for reading in likely.readings
            for place in only.places(reading)
            if fold(reading.spoken[place]) == fold(syllable)
        ]
        return {"word": word, "link": Link.SYLLABLE, "reasons": splits[:1]}

    def _show(self, title: str, offers: Sequence[dict[str, Any]]) -> bool:
        if self.as_json:
            print_records({"row": row} | offer for row, offer in enumerate(offers, start=1))
        else:
            say(title)
            lines = columns([(offer["word"], " · ".join(offer["reasons"])) for offer in offers])
            for line in lines or [wording.NONE_FOUND.say(self.language)]:
                say(f"    {line}")
        return bool(offers)
