"""What the people at the keyboard are doing, and what each key would do next."""

from collections.abc import Callable
from functools import partial

from qamoki_cli.fronts.qamoki_host import Host
from qamoki_cli.tui.qamoki.scene import CARD_KEYS
from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.qamoki import refusals
from qamoki_nlp.games.qamoki.actions import Action, Allow, Announce, Beside, Cover, Pass, SetAside
from qamoki_nlp.games.qamoki.setup import Variant
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.terms import Joker, Link
from qamoki_nlp.wording.qamoki import screen as wording
from qamoki_nlp.wording.voice import Line, Tone

AskWord = Callable[[str, str, Callable[[str | None], None]], None]


class Controls:
    """Selections name cards, not places, so a table that changes never redirects a move."""

    def __init__(self, host: Host, ask_word: AskWord) -> None:
        self.host, self.match, self.ask_word = host, host.match, ask_word
        self.revealed: int | None = None  # whose hand is shown, when several share the screen
        self.cursor: int | None = None
        self.held: int | None = None
        self.pasmoki_target: int | None = None  # set while its cover is being chosen
        self.notice: Line | None = None
        self.hinted: Action | None = None
        self._last_target: int | None = None

    @property
    def view(self) -> View:
        return self.match.view(self.host.open_seat if self.revealed is None else self.revealed)

    @property
    def may_play(self) -> bool:
        view = self.view
        if view.options.real_time:
            return view.me >= 0 and view.phase in (Phase.PLAY, Phase.WINDOW)
        return view.phase is Phase.PLAY and view.seat == view.me

    @property
    def aim(self) -> int | None:
        """The pile that the held card is aimed at."""
        view = self.view
        aimed = self.held is not None and self.cursor in view.tops and self.cursor != self.held
        return self.cursor if aimed and not self._is_mine(self.cursor) else None

    def links(self) -> list[Link]:
        """The ways in which the held card could be played there."""
        view, aim = self.view, self.aim
        if self.held is None or aim is None:
            return []
        on_reserve = view.tops[aim] not in view.centre or self.held not in view.hand
        joker = view.cards[self.held].joker
        if view.opening or on_reserve or view.tops[aim].face.joker:
            return [Link.SYLLABLE]
        if view.options.real_time:
            return [Link.IDEA]
        return [joker.link] if joker else list(Link)

    def follow_match(self) -> None:
        """After any move, let go of whatever is no longer there."""
        state = self.match.state
        discussing = state.claim is not None and bool(self.host.runner.people_awaited)
        if self.revealed != state.seat or discussing:
            self.revealed = None
        view = self.view
        if not view.options.real_time:
            self.notice = None
        present = {*view.hand, *view.tops} if self.may_play or view.options.real_time else set()
        if self.held not in present:
            self.held = self.pasmoki_target = None
        if self.cursor not in present:
            self.cursor = None

    def move_cursor(self, grid: list[dict[int, int]], down: int, right: int) -> None:
        cards = [card for line in grid for card in line]
        if self.cursor not in cards:
            mine = self.view.hand if self.held is None and self.may_play else ()
            self.cursor = next(iter((*mine, *cards)), None)
        elif right:
            self.cursor = cards[(cards.index(self.cursor) + right) % len(cards)]
        else:
            row = next(row for row, line in enumerate(grid) if self.cursor in line)
            column, line = grid[row][self.cursor], grid[(row + down) % len(grid)]
            self.cursor = min(line, key=lambda card: abs(line[card] - column))

    def take_numbered(self, key: str) -> None:
        hand, number = self.view.hand, CARD_KEYS.index(key)
        if self.may_play and number < len(hand):
            self.choose(hand[number])

    def choose(self, card: int | None, *, clicked: bool = False) -> None:
        """Take a card, or play the held one there. A click only aims, if there are two ways."""
        view = self.view
        if card is None or not self.may_play or card not in (*view.hand, *view.tops):
            return
        from_centre = view.options.variant is Variant.VIV and view.tops.get(card) in view.centre
        if card == self.held:
            self.put_back()
        elif self.pasmoki_target is not None:
            self._announce(self.pasmoki_target, card)
        elif self._is_mine(card) or (self.held is None and from_centre):
            self._take(card)
        elif self.held is None:
            self.cursor = card
            self.notice = Line(self.host.narrator.say(wording.CARD_FIRST), Tone.ALERT)
        else:
            confirmed, self.cursor = not clicked or card == self.cursor, card
            if self.hinted == Beside(self.held, card) and confirmed:
                self.play(Link.IDEA)
            elif confirmed or len(self.links()) == 1:
                self.play(self.links()[0])

    def put_back(self) -> None:
        self.cursor, self.held, self.pasmoki_target = self.held, None, None

    def play(self, link: Link) -> None:
        view, card, target = self.view, self.held, self.aim
        if card is None or target is None:
            return
        self._last_target = target
        joker = view.cards[card].joker
        announces = view.options.expert and joker and joker.link is link and not view.opening
        if not announces or view.tops[target].face.joker or view.tops[target] not in view.centre:
            self.act(view.me, (Cover if link is Link.SYLLABLE else Beside)(card, target))
        elif joker is Joker.PASMOKI and len(view.hand) > 1:
            self.pasmoki_target = target
            hinted = self.hinted.cover if isinstance(self.hinted, Announce) else None
            self.cursor = hinted if hinted in view.hand else next(c for c in view.hand if c != card)
        else:
            self._announce(target, None)

    def set_aside(self) -> None:
        if self.held is not None:
            self.act(self.view.me, SetAside(self.held))

    def hint(self) -> None:
        play, text = self.host.hint(self.view.me)
        self.notice = Line(text, Tone.GOOD)
        if play:
            self.held, self.cursor, self.pasmoki_target = play.card, play.target, None
            self.hinted = Beside(play.card, play.target) if isinstance(play, Beside) else play

    def act(self, seat: int, action: Action) -> None:
        try:
            if self.match.state.phase is Phase.WINDOW and isinstance(
                action, Beside | SetAside | Pass
            ):
                self._let_stand(seat)
            self.host.runner.act(seat, action)
        except IllegalMoveError as error:
            text = self.host.explain(error)
            if error.reason == refusals.NO_SYLLABLE and Link.IDEA in self.links():
                text += f" {self.host.narrator.say(wording.TRY_IDEA)}"
            self.notice = Line(text, Tone.BAD)
        else:
            self.hinted = None
            if isinstance(action, Cover | Beside | Announce):
                self.cursor = self.held = self.pasmoki_target = None

    def _let_stand(self, seat: int) -> None:
        """In PROKO, playing on means not contesting the last card."""
        runner = self.host.runner
        if seat in runner.people_awaited:
            runner.act(seat, Allow())
        runner.advance(0)
        if self.match.state.claim:
            raise IllegalMoveError(wording.DISCUSSING)

    def _is_mine(self, card: int | None) -> bool:
        view = self.view
        return card in view.hand or any(pile.top == card for pile in view.my_reserve)

    def _take(self, card: int) -> None:
        view, self.held = self.view, card
        piles = view.centre if view.tops.get(card) not in view.centre else view.open_reserves
        tops = [pile.top for pile in piles]
        likely = (self.cursor, *reversed(view.moved), self._last_target, *tops)
        self.cursor = next((top for top in likely if top in tops), card)

    def _announce(self, target: int, cover: int | None) -> None:
        view, say, joker = self.view, self.host.narrator.say, self.held
        assert joker is not None
        if cover is not None and (cover not in view.hand or view.cards[cover].joker):
            self.notice = Line(say(refusals.PASMOKI_NEEDS_COVER), Tone.BAD)
            return
        question = wording.ANNOUNCE_IDEA if cover is None else wording.ANNOUNCE_IDEAS
        if view.cards[joker].joker is Joker.SURMOKI:
            question = wording.ANNOUNCE_SOUND
        label = "" if cover is None else view.cards[cover].label
        hinted = self.hinted
        follows_hint = isinstance(hinted, Announce) and (hinted.target, hinted.cover) == (
            target,
            cover,
        )
        self.ask_word(
            say(question, target=view.tops[target].face.label, cover=label),
            hinted.word if isinstance(hinted, Announce) and follows_hint else "",
            partial(self._announced, joker, target, cover),
        )

    def _announced(self, joker: int, target: int, cover: int | None, word: str | None) -> None:
        if word:
            self.act(self.view.me, Announce(joker, target, word, cover))
