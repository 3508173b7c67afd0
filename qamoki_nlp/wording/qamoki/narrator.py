"""Telling what happens at a table of Qamoki."""

from collections.abc import Iterable, Iterator

from qamoki_nlp.engine.rules import Outcome
from qamoki_nlp.games.qamoki import events
from qamoki_nlp.games.qamoki.actions import Announce, Beside, Play
from qamoki_nlp.games.qamoki.events import Fault
from qamoki_nlp.games.qamoki.scoring import WENT_OUT, DealResult
from qamoki_nlp.games.qamoki.table import Claim, Zone
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.language import Phrase
from qamoki_nlp.terms import Joker, Verdict
from qamoki_nlp.wording import matches
from qamoki_nlp.wording.controls import strip_controls
from qamoki_nlp.wording.qamoki import story
from qamoki_nlp.wording.voice import Line, Tone, Voice


class Narrator(Voice):
    def count(self, cards: int) -> str:
        return self.say(story.CARDS if cards else story.NO_CARD, count=cards)

    def names(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.name, seats))

    def lines(self, view: View) -> list[Line]:
        """The last action, as this view shows it."""
        told: list[Line] = []
        for event in view.events:
            if isinstance(event, events.TurnBegan):
                told.append(self._turn(view, event))
            elif not (isinstance(event, events.Drew) and told and told[-1].tone is Tone.TURN):
                told.extend(self._tell(view, event))
        return told

    def claim(self, view: View, claim: Claim) -> str:
        card, target = view.cards[claim.cards[0]].label, claim.target.face.label
        if claim.heard:
            cover = claim.face.label if claim.face else None
            target = self._announcing(target, claim.heard.label, cover)
        why = self.because(*claim.reasons)
        return self.say(story.LAYS, claim.seat, card=card, target=target, why=why)

    def hint(self, view: View, play: Play | None) -> str:
        if play is None:
            holds_joker = not view.jokers_wait and any(view.cards[card].joker for card in view.hand)
            return self.say(story.KEEP_JOKER if holds_joker else story.NO_HINT)
        card, face = view.cards[play.card], view.tops[play.target].face
        target, beside = face.label, isinstance(play, Beside)
        if isinstance(play, Announce):
            beside = card.joker is Joker.PASMOKI
            cover = None if play.cover is None else view.cards[play.cover].label
            target = self._announcing(target, play.word.upper(), cover)
        move = self.say(story.BESIDE if beside else story.ON, card=card.label, target=target)
        why = "" if beside else self.why_on(card.shared_letters(face), on_joker=bool(face.joker))
        return self.say(story.HINT, move=move, why=why)

    def deal_ending(self, view: View, result: DealResult) -> Line:
        phrase = story.WINS_DEAL if view.options.rounds > 1 else story.GOES_OUT
        text = self.say(phrase if result.cause == WENT_OUT else story.HAS_FEWEST, result.winners[0])
        if len(result.winners) > 1:
            text = self.say(story.SHARED_WIN, names=self.names(result.winners))
        return Line(text, Tone.GOOD)

    def ending(self, view: View, outcome: Outcome) -> Line:
        if view.options.rounds == 1:
            return self.deal_ending(view, view.results[-1])
        first, names = outcome.winners[0], self.names(outcome.winners)
        points = self.say(story.POINTS, count=view.scores[first])
        phrase = story.SHARED_MATCH if len(outcome.winners) > 1 else story.WINS_MATCH
        return Line(self.say(phrase, first, points=points, names=names), Tone.GOOD)

    def why_on(self, shared: tuple[str, str] | None, on_joker: bool = False) -> str:
        if not shared:
            return self.say(story.ON_A_JOKER) if on_joker else ""
        phrase = story.SYLLABLE if shared[0] == shared[1] else story.SPELLED_TWO_WAYS
        return self.say(phrase, letters=shared[0], other=shared[1])

    def because(self, *reasons: Phrase | None) -> str:
        return "".join(f" — {self._text(reason)}" for reason in reasons if reason)

    def _turn(self, view: View, began: events.TurnBegan) -> Line:
        what = self.say(story.OPENS if began.opening else story.NOTHING_TO_DRAW, began.seat)
        for event in view.events[view.events.index(began) :]:
            if isinstance(event, events.Drew):
                what = self._draw(view, event)
        return Line(f"{self.say(story.TURN, turn=view.turn)} {what}", Tone.TURN)

    def _tell(self, view: View, event: events.Event) -> Iterator[Line]:
        say = self.say
        match event:
            case events.DealBegan(number, rounds):
                yield Line(say(story.DEAL, number=number, rounds=rounds), Tone.TURN)
            case events.RaceBegan(seats):
                yield Line(say(story.RACE, names=self.names(seats)), Tone.ALERT)
            case events.TurnedUp(cards):
                yield Line(say(story.TURNED_UP, cards=_labels(view, cards)))
            case events.Drew():
                yield Line(self._draw(view, event), Tone.BAD if event.penalty else Tone.QUIET)
            case events.Covered():
                yield Line(self._cover(view, event))
            case events.PasmokiLaid(seat, card, target):
                label = view.cards[card].label
                yield Line(say(story.LAYS, seat, card=label, target=target.face.label, why=""))
            case events.Claimed(claim):
                yield Line(self.claim(view, claim))
            case events.WasSetAside(seat, card):
                yield Line(say(story.SETS_ASIDE, seat, card=view.cards[card].label))
            case events.Passed(seat, played):
                phrase = story.STOPS if played else story.PASSES
                phrase = story.STUCK if view.options.real_time else phrase
                yield Line(say(phrase, seat, cards=self.count(view.cards_left(seat))), Tone.QUIET)
            case events.TimedOut(seat):
                yield Line(say(story.TIMED_OUT, seat), Tone.BAD)
            case events.Stood(claim):
                yield from self._stood(view, claim)
            case events.TakenBack():
                yield Line(self._taken_back(view, event), Tone.BAD)
            case events.DealEnded(result):
                yield self.deal_ending(view, result)
                if view.options.rounds > 1:
                    totals = enumerate(zip(view.scores, result.points, strict=True))
                    scores = ", ".join(
                        f"{self.name(s)} {all_} (+{won})" for s, (all_, won) in totals
                    )
                    yield Line(say(matches.SCORE, scores=scores), Tone.ALERT)
            case events.Ended(outcome) if view.options.rounds > 1:
                yield self.ending(view, outcome)
            case events.JokersShared(joker):
                yield Line(say(story.JOKERS_SHARED, joker=joker.capitalize()), Tone.MOVE)
            case events.Reshuffled():
                yield Line(say(story.RESHUFFLED), Tone.QUIET)
            case _:
                yield from (Line(text, Tone.ALERT) for text in self._debate(event))

    def _debate(self, event: events.Event) -> Iterator[str]:
        say = self.say
        match event:
            case events.WordUnknown(claim, remark):
                text = say(story.WORD_UNKNOWN, claim.seat, word=claim.word.upper())
                yield f"{text} {self._text(remark)}".strip()
            case events.Contested(seat):
                yield say(story.CONTESTS, seat)
            case events.Pleaded(seat, plea):
                yield say(story.PLEADS, seat, text=plea)
            case events.Ruled(claim):
                for (a, b), opinion in zip(claim.links, claim.opinions, strict=True):
                    why = say(story.BY_RULING) if opinion.house else self.because(opinion.reason)
                    text = say(story.OPINIONS[opinion.verdict], a=a.label, b=b.label, why=why)
                    yield f"{say(story.SWAYED)} {text}" if opinion.swayed else text
            case events.Voted(keep, against):
                phrase = story.VOTED if against else story.UNANIMOUS
                yield say(phrase, keep=len(keep), against=len(against), names=self.names(against))
            case events.Appealed(seat):
                yield say(story.APPEALS, seat)
            case events.Overruled():
                yield say(story.OVERRULED)

    def _taken_back(self, view: View, event: events.TakenBack) -> str:
        claim = event.claim
        word = claim.heard.label if claim.heard else self.say(story.QUOTED, text=claim.word)
        fault = None if event.fault is Fault.REFUSED else story.FAULTS[event.fault]
        parts = (
            self.say(fault, word=word, target=claim.target.face.label) if fault else "",
            self._text(event.remark),
            self.say(story.TAKES_BACK, claim.seat, cards=_labels(view, claim.cards)),
        )
        return " ".join(filter(None, parts))

    def _draw(self, view: View, event: events.Drew) -> str:
        mine = event.seat == view.me
        cards = _labels(view, view.hand[-event.count :]) if mine else self.count(event.count)
        return self.say(story.PENALTY if event.penalty else story.DRAWS, event.seat, cards=cards)

    def _cover(self, view: View, event: events.Covered) -> str:
        card, target = view.cards[event.card].label, event.target.face.label
        if event.source is not Zone.HAND:
            origin = story.FROM_RESERVE if event.source is Zone.RESERVE else story.FROM_CENTRE
            card = self.say(origin, event.seat, card=card)
        if event.victim is not None:
            target = self.say(story.IN_RESERVE, event.victim, card=target)
        if event.heard:
            target = self._announcing(target, event.heard.label, None)
        why = self.why_on(event.shared, on_joker=bool(event.target.face.joker))
        why = self.say(story.BY_RULING) if event.house else why
        return self.say(story.COVERS, event.seat, card=card, target=target, why=why)

    def _announcing(self, target: str, word: str, cover: str | None) -> str:
        text = self.say(story.ANNOUNCING, card=target, word=word)
        return self.say(story.THEN, target=text, card=cover) if cover else text

    def _stood(self, view: View, claim: Claim) -> Iterator[Line]:
        if claim.contester is not None:
            doubt = claim.verdict in (Verdict.DEBATABLE, Verdict.UNKNOWN)
            phrase = story.STANDS_FOR_TWO if doubt and len(self.players) == 2 else story.STANDS
            yield Line(self.say(phrase, card=view.cards[claim.cards[-1]].label), Tone.GOOD)
        elif not self.players[claim.seat].level:
            yield Line(self.say(story.UNCONTESTED), Tone.GOOD)

    def _text(self, phrase: Phrase | None) -> str:
        return strip_controls(phrase.say(self.language)) if phrase else ""


def _labels(view: View, cards: Iterable[int]) -> str:
    return ", ".join(view.cards[card].label for card in cards)
