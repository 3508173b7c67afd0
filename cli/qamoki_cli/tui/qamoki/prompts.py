"""The question of the moment, and the keys that answer it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from qamoki_cli.tui.qamoki.controls import Controls
from qamoki_cli.tui.qamoki.scene import shortened
from qamoki_nlp.games.qamoki.actions import Allow, Contest, Pass, Vote
from qamoki_nlp.games.qamoki.table import Claim, Phase
from qamoki_nlp.language import Language, Message
from qamoki_nlp.terms import Link
from qamoki_nlp.wording.qamoki import screen as wording
from qamoki_nlp.wording.voice import Tone

ROOM_FOR_NAMES = 60  # columns, of which each key takes 6


class Offer(NamedTuple):
    key: str
    label: Message | str
    do: Callable[[], object]


class Question(NamedTuple):
    text: str
    offers: list[Offer]
    tone: Tone = Tone.MOVE
    urgent: bool = False


def question(controls: Controls) -> Question | None:
    """None while the people have nothing to do."""
    state, people = controls.match.state, controls.host.runner.people_awaited
    if controls.may_play:
        return _racing(controls) if state.setup.options.real_time else _playing(controls)
    if not people:
        return None
    if state.claim and state.phase is Phase.WINDOW:
        return _contesting(controls, state.claim, people)
    if state.claim:
        return _voting(controls, state.claim, people[0])
    reveal = partial(setattr, controls, "revealed", people[0])
    text = controls.host.narrator.say(wording.CURTAIN, people[0])
    return Question(text, [Offer("enter", wording.SHOW_HAND, reveal)], urgent=True)


def _playing(controls: Controls) -> Question:
    view, say = controls.view, controls.host.narrator.say
    hint = Offer("h", wording.HINT, controls.hint)
    if controls.held is not None:
        text, offers = _holding(controls, controls.held)
        return Question(text, [*offers, hint])
    phrase = wording.PICK_MORE if view.moved else wording.PICK_CARD
    end = wording.END_TURN if view.moved else wording.PASS
    offers = [Offer("p", end, partial(controls.act, view.me, Pass())), hint]
    return Question(say(wording.PICK_OPENING if view.opening else phrase, view.me), offers)


def _racing(controls: Controls) -> Question:
    view, narrator = controls.view, controls.host.narrator
    stuck = view.me in view.passed
    text = narrator.say(wording.STUCK if stuck else wording.PICK_RACING)
    offers = [Offer("p", wording.AM_STUCK, partial(controls.act, view.me, Pass()))] * (not stuck)
    offers.append(Offer("h", wording.HINT, controls.hint))
    if controls.held is not None:
        text, offers = _holding(controls, controls.held)
        offers.append(Offer("x", wording.SET_ASIDE, controls.set_aside))
    if view.claim and view.me in view.waiting:
        contest = Offer("c", wording.DO_CONTEST, partial(controls.act, view.me, Contest()))
        text = narrator.say(wording.CONTEST, claim=narrator.claim(view, view.claim))
        return Question(text, [contest, *offers], urgent=True)
    return Question(text, offers)


def _holding(controls: Controls, held: int) -> tuple[str, list[Offer]]:
    view, say = controls.view, controls.host.narrator.say
    card, put_back = view.cards[held].label, Offer("escape", wording.PUT_BACK, controls.put_back)
    enter = partial(controls.choose, controls.cursor)
    if controls.pasmoki_target is not None:
        text = say(wording.PICK_COVER, target=view.tops[controls.pasmoki_target].face.label)
        return text, [Offer("enter", wording.TAKE, enter), put_back]
    if controls.aim is None:
        return say(wording.PICK_TARGET, card=card), [put_back]
    links = controls.links()
    offers = [
        Offer("s", wording.ON, partial(controls.play, Link.SYLLABLE)),
        Offer("i", wording.BESIDE, partial(controls.play, Link.IDEA)),
    ]
    if len(links) == 1:
        offers = [
            Offer("enter", wording.PUT_BESIDE if Link.IDEA in links else wording.PUT_ON, enter)
        ]
    text = say(wording.AIMING, card=card, target=view.tops[controls.aim].face.label)
    return text, [*offers, put_back]


def _contesting(controls: Controls, claim: Claim, people: list[int]) -> Question:
    narrator = controls.host.narrator
    told = narrator.claim(controls.view, claim)

    def allow() -> None:
        for seat in people:
            controls.act(seat, Allow())

    if controls.host.you is not None:
        contest = Offer("c", wording.DO_CONTEST, partial(controls.act, people[0], Contest()))
        offers = [Offer("enter", wording.ALLOW, allow), contest]
        return Question(narrator.say(wording.CONTEST, claim=told), offers, urgent=True)
    offers = [Offer("enter", wording.NOBODY, allow)]
    for seat in people:
        name = shortened(narrator.name(seat), ROOM_FOR_NAMES // len(people) - 6)
        offers.append(Offer(str(seat + 1), name, partial(controls.act, seat, Contest())))
    return Question(narrator.say(wording.CONTEST_ANYONE, claim=told), offers, urgent=True)


def _voting(controls: Controls, claim: Claim, seat: int) -> Question:
    narrator = controls.host.narrator
    links = ", ".join(narrator.say(wording.LINK, a=a.label, b=b.label) for a, b in claim.links)
    phrase = wording.VOTE if controls.view.phase is Phase.VOTE else wording.WORD_VOTE
    yes = "o" if narrator.language is Language.FR else "y"
    offers = [
        Offer(yes, wording.YES, partial(controls.act, seat, Vote(keep=True))),
        Offer("n", wording.NO, partial(controls.act, seat, Vote(keep=False))),
    ]
    return Question(
        narrator.say(phrase, seat, links=links, word=claim.word.upper()), offers, urgent=True
    )
