"""From a seat's view of Qamoki to its board."""

from collections.abc import Collection, Mapping, Sequence

from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.table import Phase, Pile
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.host.boards import (
    CUT,
    Mark,
    QamokiBoard,
    QamokiSeat,
    Reserve,
    Results,
    Standing,
    WordCard,
)
from qamoki_nlp.wording import matches
from qamoki_nlp.wording.controls import strip_controls
from qamoki_nlp.wording.qamoki import prompts, story
from qamoki_nlp.wording.qamoki.narrator import Narrator


def board_of(view: View, narrator: Narrator, away: Collection[int] = ()) -> QamokiBoard:
    say, options, claim = narrator.say, view.options, view.claim
    marks = dict.fromkeys(view.fresh, Mark.FRESH)
    piles, ended = view.centre, view.phase in (Phase.BETWEEN, Phase.OVER)
    if claim:
        marks |= dict.fromkeys((claim.target.top, claim.pile.top), Mark.DISPUTED)
        piles += (claim.pile,) if claim.pile.faces else ()
    facts = {
        say(prompts.DEAL, number=view.deal, rounds=options.rounds): options.rounds > 1,
        say(prompts.TURN, turn=view.turn): view.turn > 0 and not options.real_time,
        say(matches.STOCK, count=view.stock_size): True,
    }
    return QamokiBoard(
        title=options.variant.rules.title,
        facts=tuple(fact for fact, applies in facts.items() if applies),
        seats=tuple(_seat(view, s, narrator, away, marks) for s in range(len(view.players))),
        centre_title=say(prompts.TABLE),
        centre=tops(piles, view.cards, marks),
        hand_title=say(prompts.HAND, view.me) if view.me >= 0 else say(prompts.HANDS_HIDDEN),
        hand=hand(view.hand, view.cards, view.jokers_wait),
        real_time=options.real_time,
        results=_results(view, narrator) if ended else None,
        review=say(prompts.REVIEW) if ended else "",
    )


def _word_card(
    number: int, card: Card, face: Card, mark: Mark = Mark.NONE, under: str = ""
) -> WordCard:
    """`face` is the card itself, or the word announced with a joker."""
    spelled = "" if "".join(face.pieces) == face.label else strip_controls(face.label)
    return WordCard(number, _cut(face), spelled, card.label if card.joker else "", mark, under)


def hand(
    held: Sequence[int], cards: Mapping[int, Card], jokers_wait: bool = False
) -> tuple[WordCard, ...]:
    return tuple(
        _word_card(
            n, cards[n], cards[n], Mark.WAITING if jokers_wait and cards[n].joker else Mark.NONE
        )
        for n in held
    )


def tops(
    piles: Sequence[Pile],
    cards: Mapping[int, Card],
    marks: Mapping[int, Mark],
    reserve: bool = False,
) -> tuple[WordCard, ...]:
    return tuple(
        _word_card(pile.top, cards[pile.top], pile.face, marks.get(pile.top, Mark.NONE), under)
        for pile in piles
        for under in [_cut(pile.faces[0]) if reserve and len(pile.cards) > 1 else ""]
    )


def _cut(card: Card) -> str:
    return strip_controls(CUT.join(card.pieces))


def _seat(
    view: View, seat: int, narrator: Narrator, away: Collection[int], marks: Mapping[int, Mark]
) -> QamokiSeat:
    options, reserve = view.options, None
    if options.variant.rules.reserve:
        cards = tops(view.reserves[seat], view.cards, marks, reserve=True)
        reserve = Reserve(narrator.say(prompts.RESERVE, seat), cards)
    playing = not options.real_time and view.phase not in (Phase.RACE, Phase.BETWEEN)
    return QamokiSeat(
        name=narrator.name(seat),
        title=narrator.title(seat, away),
        cards=view.cards_left(seat),
        score=view.scores[seat] if options.rounds > 1 else None,
        active=seat in view.outcome.winners if view.outcome else playing and seat == view.seat,
        stuck=options.real_time and seat in view.passed,
        reserve=reserve,
    )


def _results(view: View, narrator: Narrator) -> Results:
    say, result, outcome, scores = narrator.say, view.results[-1], view.outcome, view.scores
    standings = []
    for seat in sorted(range(len(scores)), key=lambda s: (-scores[s], result.cards_left[s])):
        text = narrator.count(result.cards_left[seat])
        if view.options.rounds > 1:
            points = say(story.POINTS, count=scores[seat])
            text = say(prompts.STANDING, cards=text, won=result.points[seat], points=points)
        standings.append(Standing(narrator.title(seat), text, seat in (outcome or result).winners))
    length = prompts.RACE_LENGTH if view.options.real_time else prompts.LENGTH
    return Results(
        title=say(prompts.MATCH_OVER) if outcome else say(prompts.DEAL_OVER, number=view.deal),
        headline=narrator.ending(view, outcome) if outcome else narrator.deal_ending(view, result),
        standings=tuple(standings),
        note=say(length, turns=(outcome or result).turns),
    )
