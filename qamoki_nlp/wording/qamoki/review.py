"""The review of a deal."""

from collections.abc import Iterator, Mapping, Sequence

from qamoki_nlp.bots.qamoki.review import Missed, Review
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.chains import Chain
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Link
from qamoki_nlp.wording.qamoki import story
from qamoki_nlp.wording.qamoki.narrator import Narrator
from qamoki_nlp.wording.voice import About, Line, Section, Tone, Voice

tr = Catalogue("qamoki")

MOST_MISSES = 3
CHAIN = About(tr("Turn {turn}: {who} laid {cards}."), tr("Turn {turn}: you laid {cards}."))
COULD_LAY = About(
    tr("Turn {turn}: {who} could lay {cards}, and laid {laid}."),
    tr("Turn {turn}: you could lay {cards}, and laid {laid}."),
)
COULD_WIN = About(tr("Turn {turn}: {who} could have won!"), tr("Turn {turn}: you could have won!"))
NOTHING_MISSED = tr("Nothing: every turn was as good as it could be.")
BLUFFS = {
    True: About(
        tr("Turn {turn}: {who} was caught with {move}."),
        tr("Turn {turn}: you were caught with {move}."),
    ),
    False: About(
        tr("Turn {turn}: {who} got away with {move}!"), tr("Turn {turn}: you got away with {move}!")
    ),
}


def review_sections(review: Review, deck: Sequence[Card], narrator: Narrator) -> list[Section]:
    say, by_word = narrator.say, {card.word: card for card in deck}
    best = []
    if chain := review.best_chain:
        cards = narrator.count(len(chain.steps))
        best = [Line(say(CHAIN, chain.seat, turn=chain.turn, cards=cards), Tone.GOOD)]
        best += _steps(chain, by_word, narrator)
    worst = sorted(review.missed[:MOST_MISSES], key=lambda miss: miss.turn)
    missed = [line for miss in worst for line in _missed(miss, by_word, narrator)]
    if not missed and not all(player.level for player in narrator.players):
        missed = [Line(say(NOTHING_MISSED), Tone.GOOD)]
    bluffs = [
        Line(say(BLUFFS[bluff.caught], bluff.seat, turn=bluff.turn, move=move))
        for bluff in review.bluffs
        for move in [say(story.BESIDE, card=bluff.card.upper(), target=bluff.target.upper())]
    ]
    hands = [
        Line(narrator.labelled(narrator.name(seat), ", ".join(hand).upper()), Tone.QUIET)
        for seat, hand in enumerate(review.hands)
        if hand
    ]
    parts = {
        tr("The best chain"): best,
        tr("Missed chances"): missed,
        tr("The bluffs"): bluffs,
        tr("The cards left"): hands,
    }
    return [Section(say(heading), tuple(lines)) for heading, lines in parts.items() if lines]


def step_text(card: str, target: str, link: Link, narrator: Voice) -> str:
    phrase = story.ON if link is Link.SYLLABLE else story.BESIDE
    return narrator.say(phrase, card=card.upper(), target=target.upper())


def _missed(miss: Missed, by_word: Mapping[str, Card], narrator: Narrator) -> Iterator[Line]:
    phrase, cards = COULD_WIN if miss.wins else COULD_LAY, narrator.count(len(miss.chain.steps))
    text = narrator.say(phrase, miss.seat, turn=miss.turn, cards=cards, laid=miss.laid)
    yield Line(text, Tone.BAD if miss.wins else Tone.ALERT)
    yield from _steps(miss.chain, by_word, narrator)


def _steps(chain: Chain, by_word: Mapping[str, Card], narrator: Narrator) -> Iterator[Line]:
    for number, step in enumerate(chain.steps, 1):
        text = step_text(step.card, step.target, step.link, narrator)
        if step.via:
            text = narrator.say(story.ANNOUNCING, card=text, word=step.via.upper())
        elif step.link is Link.SYLLABLE and {step.card, step.target} <= by_word.keys():
            text += narrator.why_on(by_word[step.card].shared_letters(by_word[step.target]))
        yield Line(f"  {number}. {text}")
