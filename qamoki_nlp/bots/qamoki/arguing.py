"""What a bot says for its own ideas, and what it makes of the others'.

A card is laid with one word that both cards bring to mind, in capitals as on a card, in a sentence
drawn by lot. The form of the referee's own reason would give a bluff away, since the best forms
exist only for good ideas. That reason is kept for the plea, when it is too late to guess.
"""

from msgspec.structs import replace

from qamoki_nlp.bots.qamoki.knowledge import Grade, Knowledge
from qamoki_nlp.bots.qamoki.levels import Character
from qamoki_nlp.bots.qamoki.sight import luck
from qamoki_nlp.games.qamoki.actions import LONGEST_PLEA, Announce, Beside, Cover, Play, Plead
from qamoki_nlp.games.qamoki.table import Claim
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.language import Catalogue, Phrase
from qamoki_nlp.terms import Joker

tr = Catalogue("rules")

SENTENCES = (
    tr("both bring “{word}” to mind"),
    tr("what they have in common: “{word}”"),
    tr("one word joins them: “{word}”"),
    tr("just think of “{word}”"),
)

NEARLY_OUT = 1  # cards
# A bot keeps a card whose strength reaches its bar. The others are what moves that bar.
USUAL_BAR = 0.56
WHIM = 0.06  # either way
OWN_CONTEST = 0.06
PER_CARD_AHEAD = 0.015  # for each card that the owner has less than the voter, up to MOST_AHEAD
MOST_AHEAD = 3
ABOUT_TO_WIN = 0.25  # times the bot's bad faith
UNKNOWN_WORD = 0.65  # the strength of a word that the referee does not know


def with_reasons(view: View, play: Play, character: Character, knowledge: Knowledge) -> Play:
    if isinstance(play, Cover) or not (character.explains and (words := _idea_path(view, play))):
        return play
    sentence = SENTENCES[int(luck(view.turn, play.card, play.target) * len(SENTENCES))]
    found = filter(None, map(knowledge.argument, words, words[1:]))
    return replace(
        play, reasons=tuple(Phrase.of(sentence, word=each.word.upper()) for each in found)
    )


def plea(claim: Claim, character: Character, knowledge: Knowledge) -> Plead:
    """For the weaker link. A card tried blindly gets no plea."""
    links = ((a.word, b.word) for a, b in claim.links)
    weaker = min(links, key=lambda link: knowledge.grade(*link))
    tried = character.blind and knowledge.grade(*weaker) < Grade.ACCEPTED
    argument = None if tried else knowledge.argument(*weaker)
    return Plead(argument.plea[:LONGEST_PLEA] if argument else "")


def chance_to_contest(
    view: View, claim: Claim, character: Character, knowledge: Knowledge
) -> float:
    grade = min(knowledge.grade(a.word, b.word) for a, b in claim.links)
    chance = character.contests[grade]
    if view.cards_left(claim.seat) <= NEARLY_OUT and grade < Grade.OBVIOUS:
        chance = max(chance, character.bad_faith)
    return chance / 3 if grade > Grade.FAR and view.options.contest_penalty else chance


def keeps(view: View, claim: Claim, character: Character, roll: float) -> bool:
    """A vote follows the strength of the idea once pleaded, bent by the voter's interest."""
    strength = min((opinion.strength for opinion in claim.opinions), default=UNKNOWN_WORD)
    left = view.cards_left(claim.seat)
    ahead = max(-MOST_AHEAD, min(MOST_AHEAD, view.cards_left(view.me) - left))
    bar = USUAL_BAR + WHIM * (2 * roll - 1) + PER_CARD_AHEAD * ahead
    bar += OWN_CONTEST * (claim.contester == view.me)
    bar += ABOUT_TO_WIN * character.bad_faith * (left <= NEARLY_OUT)
    return strength >= bar


def _idea_path(view: View, play: Beside | Announce) -> list[str]:
    """The words that a move links by idea, from the table outwards."""
    target = view.tops[play.target].face.word
    card = view.cards[play.card]
    if isinstance(play, Beside):
        return [] if card.joker else [target, card.word]
    if play.cover is None:
        return [target, play.word] if card.joker is Joker.PASMOKI else []
    return [target, play.word, view.cards[play.cover].word]
