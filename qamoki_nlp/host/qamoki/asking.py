"""What a seat at Qamoki is asked, and what it may do."""

from functools import partial

from msgspec.structs import replace

from qamoki_nlp.games.qamoki import actions, legal
from qamoki_nlp.games.qamoki.actions import LONGEST_PLEA
from qamoki_nlp.games.qamoki.table import Claim, Phase
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.host.offers import folded
from qamoki_nlp.host.scene import Ask, Blank, Offer, Prompt
from qamoki_nlp.terms import Joker
from qamoki_nlp.wording.qamoki import prompts
from qamoki_nlp.wording.qamoki.narrator import Narrator
from qamoki_nlp.wording.voice import Tone

LONGEST_WORD = 60
CARD_FIELDS = ("card", "target", "cover")


def plays_on(view: View) -> bool:
    """In real time one may play while the last card is open to contest, which lets it stand."""
    return view.options.real_time and view.phase is Phase.WINDOW and view.me >= 0


def prompt_of(view: View, narrator: Narrator) -> Prompt:
    say, claim = narrator.say, view.claim
    if view.outcome:
        return Prompt(Ask.OVER, *narrator.ending(view, view.outcome))
    if view.awaited and claim:
        ask = Ask.RACE if plays_on(view) else Ask.ANSWER
        return Prompt(ask, _question(view, claim, narrator), urgent=True)
    if view.awaited and view.phase is Phase.BETWEEN:
        return Prompt(Ask.ANSWER, *narrator.deal_ending(view, view.results[-1]))
    if view.awaited and view.phase is Phase.RACE:
        return Prompt(Ask.RACE, say(prompts.RACE_TO_OPEN), urgent=True)
    if plays_on(view) or (view.awaited and view.options.real_time):
        return Prompt(
            Ask.RACE, say(prompts.STUCK if view.me in view.passed else prompts.PICK_RACING)
        )
    if view.awaited:
        pick = prompts.PICK_MORE if view.moved else prompts.PICK_CARD
        return Prompt(Ask.PLAY, say(prompts.PICK_OPENING if view.opening else pick))
    if people := [seat for seat in view.waiting if not view.players[seat].level]:
        return Prompt(Ask.WAIT, say(prompts.WAITING_FOR, names=narrator.names(people)), Tone.QUIET)
    in_turns = view.phase is Phase.PLAY and not view.options.real_time
    text = say(prompts.PLAYING, view.seat) if in_turns else say(prompts.OTHERS_PLAYING)
    return Prompt(Ask.WAIT, say(prompts.DISCUSSING) if claim else text, Tone.QUIET)


def offers_of(view: View, narrator: Narrator) -> list[Offer]:
    possible = legal.attempts(view)
    if plays_on(view):
        possible += legal.attempts(replace(view, phase=Phase.PLAY, awaited=True))
    return folded(possible, CARD_FIELDS, partial(_describe, view, narrator))


def _question(view: View, claim: Claim, narrator: Narrator) -> str:
    say = narrator.say
    links = ", ".join(say(prompts.LINK, a=a.label, b=b.label) for a, b in claim.links)
    if view.phase is Phase.WINDOW:
        return say(prompts.CONTEST, claim=narrator.claim(view, claim))
    questions = {
        Phase.PLEA: prompts.PLEAD,
        Phase.WORD_VOTE: prompts.WORD_VOTE,
        Phase.APPEAL: prompts.APPEAL[claim.kept],
    }
    question = questions.get(view.phase, prompts.VOTE)
    return say(question, claim.contester, links=links, word=claim.word.upper())


def _describe(view: View, narrator: Narrator, action: actions.Action) -> tuple[str, Blank | None]:
    say = narrator.say
    match action:
        case actions.Vote(keep):
            return say(prompts.YES if keep else prompts.NO), None
        case actions.Pass() if view.options.real_time or view.phase is Phase.RACE:
            return say(prompts.AM_STUCK), None
        case actions.Pass() if view.moved:
            return say(prompts.END_TURN), None
    blank = None
    if isinstance(action, actions.Announce):
        by_sound = view.cards[action.card].joker is Joker.SURMOKI
        question = prompts.ANNOUNCE_SOUND if by_sound else prompts.ANNOUNCE_IDEA
        blank = Blank("word", say(question), LONGEST_WORD)
    elif isinstance(action, actions.Plead) and view.claim:
        blank = Blank("text", _question(view, view.claim, narrator), LONGEST_PLEA)
    return say(prompts.LABELS[type(action)]), blank
