"""The daily puzzle."""

from qamoki_nlp.games.puzzle import actions, events
from qamoki_nlp.games.puzzle.events import MISSES_PER_STAR, STARS, Result
from qamoki_nlp.games.puzzle.setup import Setup
from qamoki_nlp.games.puzzle.view import View
from qamoki_nlp.language import Catalogue, Message
from qamoki_nlp.terms import Link, Verdict
from qamoki_nlp.wording.qamoki import help, story
from qamoki_nlp.wording.qamoki.narrator import Narrator
from qamoki_nlp.wording.qamoki.review import step_text
from qamoki_nlp.wording.voice import Line, Section, Tone, Voice

tr = Catalogue("qamoki")

TITLE = tr("Puzzle")
SOLUTION = tr("Solution")
DATE = tr("{year}-{month}-{day}")
LEVEL = tr("level {level}/7")
GOAL = tr(
    "Lay every card, on a shared syllable or beside a shared idea. Order matters: a covered card "
    "is out of play."
)
CARDS_LEFT = tr.plural("One last card!", "{count} cards to lay. Pick one.")
STUCK = tr("A dead end: no card can be laid any more. Undoing is free.")
MISSES = {
    Link.SYLLABLE: tr("{a} and {b} share no syllable."),
    Link.IDEA: story.OPINIONS[Verdict.REFUSED],
}
CLOSE = tr("{a} and {b} are debatable, and the puzzle wants a sure link. That one costs nothing.")
HINT_CARD = tr("Hint: play {card}.")
UNDO_FIRST = tr.plural("First take back one card.", "First take back {count} cards.")
STARS_LEFT = tr("Stars left: {stars}")
SOLVED = tr("Solved! {stars}")
PERFECT = tr("Solved, with every star! {stars}")
GAVE_UP = tr("Given up. There is a new puzzle every day.")
COSTS = tr("Hints: {hints}. Misses: {misses}. Cards taken back: {undos}.")
LABELS: dict[type, Message] = {
    actions.Undo: tr("Undo"),
    actions.Hint: tr("Hint (−★)"),
    actions.GiveUp: tr("Give up"),
}
RULES = (
    (help.GOAL[0], GOAL),
    (
        help.SYLLABLES[0],
        tr(
            "CA·LU·MET goes on BA·RA·KA: both have the whole spoken syllable “ka”. A rhyme is not "
            "enough."
        ),
    ),
    (
        help.IDEAS[0],
        tr(
            "KIMONO goes beside JUDOKA, and opens a new pile. There is no bluffing: the referee "
            "must accept the idea."
        ),
    ),
    (
        tr("The stars"),
        tr(
            "You start with {stars}. A hint costs one, and so do {misses} wrong links. Undoing is "
            "free. The puzzle grows harder from Monday to Sunday."
        ).with_fields(stars=STARS, misses=MISSES_PER_STAR),
    ),
)


class PuzzleNarrator(Voice):
    @property
    def _qamoki(self) -> Narrator:
        return Narrator(self.players, self.language, self.you)

    def facts(self, view: View) -> tuple[str, ...]:
        day = self.say(DATE, year=f"{view.date:%Y}", month=f"{view.date:%m}", day=f"{view.date:%d}")
        return day, self.say(LEVEL, level=view.difficulty), _stars(view.stars)

    def lines(self, view: View) -> list[Line]:
        told = [self._tell(view, event) for event in view.events]
        match view.events:
            case [events.Hinted()] | [events.Missed(close=False)] if view.stars < STARS:
                told.append(Line(self.say(STARS_LEFT, stars=_stars(view.stars)), Tone.QUIET))
        return told or [Line(self.say(GOAL), Tone.TURN)]

    def hint(self, view: View, hint: events.Hinted) -> str:
        text = self.say(HINT_CARD, card=view.cards[hint.card].label)
        if hint.target is not None and hint.link:
            card, target = view.cards[hint.card].word, view.cards[hint.target].word
            text = self.say(story.HINT, move=step_text(card, target, hint.link, self), why="")
        return f"{self.say(UNDO_FIRST, count=hint.undo)} {text}" if hint.undo else text

    def ending(self, result: Result) -> Line:
        if not result.solved:
            return Line(self.say(GAVE_UP), Tone.ALERT)
        phrase = PERFECT if result.stars == STARS else SOLVED
        return Line(self.say(phrase, stars=_stars(result.stars)), Tone.GOOD)

    def costs(self, result: Result) -> str:
        return self.say(COSTS, hints=result.hints, misses=result.misses, undos=result.undos)

    def solution(self, setup: Setup, view: View) -> Section:
        lines = []
        steps = view.laid if view.result and view.result.solved else setup.solution
        for number, (card, target, link) in enumerate(steps, 1):
            a, b, idea = view.cards[card], view.cards[target], setup.idea(card, target)
            by_idea = self._qamoki.because(idea.reason if idea else None)
            why = by_idea if link is Link.IDEA else self._qamoki.why_on(a.shared_letters(b))
            lines.append(Line(f"{number}. {step_text(a.word, b.word, link, self)}{why}"))
        return Section(self.say(SOLUTION), tuple(lines))

    def _tell(self, view: View, event: events.Event) -> Line:
        labels = {number: card.label for number, card in view.cards.items()}
        match event:
            case events.Laid(card, target, link, shared, reason):
                why = self._qamoki.why_on(shared) + self._qamoki.because(reason)
                phrase = story.COVERS if link is Link.SYLLABLE else story.LAYS
                return Line(
                    self.say(phrase, self.you, card=labels[card], target=labels[target], why=why)
                )
            case events.Missed(card, target, link, close):
                text = self.say(CLOSE if close else MISSES[link], a=labels[card], b=labels[target])
                return Line(text, Tone.ALERT if close else Tone.BAD)
            case events.Undone(card):
                return Line(self.say(story.TAKES_BACK, self.you, cards=labels[card]), Tone.QUIET)
            case events.Hinted():
                return Line(self.hint(view, event), Tone.GOOD)
        return self.ending(event.result)


def _stars(count: int) -> str:
    return "★" * count + "☆" * (STARS - count)
