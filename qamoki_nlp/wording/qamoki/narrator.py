"""Telling what happens at the table."""

from collections.abc import Iterable, Iterator

from qamoki_nlp.engine.rules import Outcome
from qamoki_nlp.games.qamoki import events
from qamoki_nlp.games.qamoki.actions import Announce, Beside, Play
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.events import Fault
from qamoki_nlp.games.qamoki.scoring import WENT_OUT
from qamoki_nlp.games.qamoki.table import Claim, Zone
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.language import Phrase
from qamoki_nlp.terms import Joker, Verdict
from qamoki_nlp.wording.controls import strip_controls
from qamoki_nlp.wording.qamoki import story
from qamoki_nlp.wording.voice import Line, Tone, Voice


class Narrator(Voice):
    def count(self, cards: int) -> str:
        return self.say({0: story.NO_CARD, 1: story.ONE_CARD}.get(cards, story.CARDS), count=cards)

    def lines(self, view: View) -> list[Line]:
        """The last action, as this view shows it."""
        told: list[Line] = []
        heading = ""
        for event in view.events:
            if isinstance(event, events.TurnBegan):
                heading = self.say(story.TURN, turn=view.turn)
                if event.opening:
                    told.append(Line(f"{heading} {self.say(story.OPENS, event.seat)}", Tone.TURN))
                    heading = ""
            elif heading and isinstance(event, events.Drew):
                told.append(Line(f"{heading} {self._draw(view, event)}", Tone.TURN))
                heading = ""
            else:
                told.extend(self._tell(view, event))
        if heading:
            told.append(Line(f"{heading} {self.say(story.NOTHING_TO_DRAW, view.seat)}", Tone.TURN))
        return told

    def claim(self, view: View, claim: Claim, why: str = "") -> str:
        card, target = view.cards[claim.cards[0]].label, claim.target.face.label
        if claim.heard:
            target = self.say(story.ANNOUNCING, card=target, word=claim.heard.label)
            if claim.face:
                target = self.say(story.THEN, target=target, card=claim.face.label)
        return self.say(story.LAYS, claim.seat, card=card, target=target, why=why)

    def hint(self, view: View, play: Play | None) -> str:
        if play is None:
            holds_joker = any(view.cards[card].joker for card in view.hand)
            return self.say(story.KEEP_JOKER if holds_joker else story.NO_HINT)
        card, face = view.cards[play.card], view.tops[play.target].face
        target, beside = face.label, isinstance(play, Beside)
        if isinstance(play, Announce):
            beside = card.joker is Joker.PASMOKI
            target = self.say(story.ANNOUNCING, card=target, word=play.word.upper())
            if play.cover is not None:
                target = self.say(story.THEN, target=target, card=view.cards[play.cover].label)
        move = self.say(story.BESIDE if beside else story.ON, card=card.label, target=target)
        return self.say(story.HINT, move=move, why="" if beside else self._why_on(card, face))

    def ending(self, outcome: Outcome) -> str:
        if len(outcome.winners) > 1:
            return self.say(story.SHARED_WIN, names=", ".join(map(self.name, outcome.winners)))
        phrase = story.GOES_OUT if outcome.cause == WENT_OUT else story.HAS_FEWEST
        return self.say(phrase, outcome.winners[0])

    def _tell(self, view: View, event: events.Event) -> Iterator[Line]:
        say = self.say
        match event:
            case events.TurnedUp(cards):
                yield Line(say(story.TURNED_UP, cards=_labels(view, cards)), Tone.MOVE)
            case events.Drew():
                yield Line(self._draw(view, event), Tone.QUIET)
            case events.Reshuffled():
                yield Line(say(story.RESHUFFLED), Tone.QUIET)
            case events.Covered():
                yield Line(self._cover(view, event), Tone.MOVE)
            case events.PasmokiLaid(seat, card, target):
                label = view.cards[card].label
                yield Line(
                    say(story.LAYS, seat, card=label, target=target.face.label, why=""), Tone.MOVE
                )
            case events.Claimed(claim):
                yield Line(self.claim(view, claim, self._because(*claim.reasons)), Tone.MOVE)
            case events.WordUnknown(claim, remark):
                text = say(story.WORD_UNKNOWN, claim.seat, word=claim.word.upper())
                yield Line(f"{text} {self._text(remark)}".strip(), Tone.ALERT)
            case events.Contested(seat):
                yield Line(say(story.CONTESTS, seat), Tone.ALERT)
            case events.Ruled(claim):
                for (a, b), found in zip(claim.links, claim.opinions, strict=True):
                    why = self._because(found.reason)
                    yield Line(
                        say(story.FINDINGS[found.verdict], a=a.label, b=b.label, why=why),
                        Tone.ALERT,
                    )
            case events.Voted(keep, against):
                names = ", ".join(map(self.name, against)) or say(story.NOBODY)
                yield Line(
                    say(story.VOTED, keep=len(keep), against=len(against), names=names), Tone.ALERT
                )
            case events.Stood(claim):
                yield from self._stood(view, claim)
            case events.TakenBack():
                yield Line(self.taken_back(view, event), Tone.BAD)
            case events.WasSetAside(seat, card):
                yield Line(say(story.SETS_ASIDE, seat, card=view.cards[card].label), Tone.MOVE)
            case events.Passed(seat, played):
                phrase = story.STOPS if played else story.PASSES
                phrase = story.STUCK if view.options.real_time else phrase
                yield Line(say(phrase, seat, cards=self.count(view.cards_left(seat))), Tone.QUIET)
            case events.TimedOut(seat):
                yield Line(say(story.TIMED_OUT, seat), Tone.BAD)
            case events.Ended(outcome):
                yield Line(self.ending(outcome), Tone.GOOD)

    def taken_back(self, view: View, event: events.TakenBack) -> str:
        claim = event.claim
        parts = [self._text(event.remark)]
        if event.fault is not Fault.REFUSED:
            word = claim.heard.label if claim.heard else self.say(story.QUOTED, text=claim.word)
            parts.insert(
                0, self.say(story.FAULTS[event.fault], word=word, target=claim.target.face.label)
            )
        parts.append(self.say(story.TAKES_BACK, claim.seat, cards=_labels(view, claim.cards)))
        return " ".join(filter(None, parts))

    def _draw(self, view: View, event: events.Drew) -> str:
        mine = event.seat == view.me
        cards = _labels(view, view.hand[-event.count :]) if mine else self.count(event.count)
        return self.say(story.PENALTY if event.penalty else story.DRAWS, event.seat, cards=cards)

    def _cover(self, view: View, event: events.Covered) -> str:
        played, face = view.cards[event.card], event.target.face
        card, target = played.label, face.label
        if event.source is not Zone.HAND:
            origin = story.FROM_RESERVE if event.source is Zone.RESERVE else story.FROM_CENTRE
            card = self.say(origin, event.seat, card=card)
        if event.victim is not None:
            target = self.say(story.IN_RESERVE, event.victim, card=target)
        if event.heard:
            target = self.say(story.ANNOUNCING, card=target, word=event.heard.label)
        why = self._why_on(event.heard or played, face)
        return self.say(story.COVERS, event.seat, card=card, target=target, why=why)

    def _why_on(self, card: Card, face: Card) -> str:
        if shared := card.shared_letters(face):
            return self.say(story.SYLLABLE, sound=shared[0])
        return self.say(story.ON_A_JOKER) if face.joker else ""

    def _stood(self, view: View, claim: Claim) -> Iterator[Line]:
        if claim.contester is not None:
            doubt = any(found.verdict is not Verdict.ACCEPTED for found in claim.opinions)
            phrase = story.STANDS_FOR_TWO if doubt and len(self.players) == 2 else story.STANDS
            yield Line(self.say(phrase, card=view.cards[claim.cards[-1]].label), Tone.GOOD)
        elif not self.players[claim.seat].level:
            yield Line(self.say(story.UNCONTESTED), Tone.GOOD)

    def _because(self, *reasons: Phrase | None) -> str:
        return "".join(f" — {self._text(reason)}" for reason in reasons if reason)

    def _text(self, phrase: Phrase | None) -> str:
        """A phrase from the log is finished text, not a template."""
        return strip_controls(getattr(phrase, self.language)) if phrase else ""


def _labels(view: View, cards: Iterable[int]) -> str:
    return ", ".join(view.cards[card].label for card in cards)
