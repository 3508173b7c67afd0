"""From a person's keys to moves. A key meant for what has just left the screen does nothing."""

from functools import partial

from qamoki_cli.tui.driver import PAUSE, PRESS, Command, Commands, Frame, Playing, Selection
from qamoki_nlp.host.boards import KemsBoard
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.scene import Action, Ask
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.wording.voice import Line

tr = Catalogue("matches")

HAND_KEYS, CENTRE_KEYS = "1234", "5678"
KEY_OF_CALL = {"kems": "K", "double": "D", "contre": "C"}

# Real milliseconds for which a finger may still be acting on what was there before.
AFTER_NEW_CARDS = 500
AFTER_A_SWAP = 800
AFTER_A_ROUND = 1000
NOTICE_TIME = 2500

NEW_SIGN = tr("New sign: {sign}. Making the old one might bait a wrong Contre…")
HOLDING = tr("Which card for your {card}? Keys 5 to 8.")
POINTING = tr("Contre Kem's on {who}? Time is stopped.")
PUT_DOWN_FIRST = tr("Pick the card to put down first: keys 1 to 4.")
JUST_CHANGED = tr("That card has only just changed: nothing was swapped.")
BEATEN = tr("Too late: {who} took {card}.")
PRESS_TWO = tr("Press {first}, then {second}.")


class KemsControls(Playing[KemsBoard]):
    def __init__(self, host: Host[KemsBoard], language: Language, speed: float = 1) -> None:
        super().__init__(host, language, speed)
        self.seat = host.open_seat
        self.scene = host.scene(self.seat, language)
        self.paused = self.board.playing and not host.guided  # a resumed round waits for its player
        self.sign = self.board.sign
        self.held: int | None = None
        self.accused: int | None = None
        self.clock = 0  # real time
        self._notice_until = self._deaf_until = 0
        self._settles: dict[int, int] = {}  # when each card of the centre may be taken

    @property
    def board(self) -> KemsBoard:
        return self.scene.board

    def let_pass(self, elapsed: int) -> bool:
        self.clock += elapsed
        running = self.board.playing and not self.paused and self.accused is None
        self.host.advance(round(elapsed * self.speed) if running else 0)
        return running or self.clock - elapsed < self._deaf_until

    def run(self, command: Command) -> None:
        if self.clock >= self._deaf_until:
            super().run(command)

    def warn(self, text: str) -> None:
        super().warn(text)
        self._notice_until = self.clock + NOTICE_TIME

    def click(self, place: int) -> None:
        if place == self.accused:
            self._accuse()
        elif not self.paused and self.scene.offer("contre", accused=place):
            self.accused = place

    def frame(self) -> Frame:
        self._look()
        scene, prompt = self.scene, self.scene.prompt
        held = () if self.held is None else (self.held,)
        selection = Selection(self.accused, held, self._unsettled(), self.sign, not self.host.over)
        if self.paused:
            return self.paused_frame(scene, selection)
        if self.accused is not None:
            line = Line(self.say(POINTING, who=self.board.seats[self.accused].name))
            return Frame(scene, line, self._pointing(), selection, urgent=True)
        line = Line(prompt.text, prompt.tone)
        if prompt.ask is Ask.OVER:
            commands = self.ending_commands(self.board.review)
        elif prompt.ask is Ask.RACE:
            commands, line = self._hunting(), self._advice(line)
        else:
            commands = self._huddling()
            if self.sign != self.board.sign and self.board.facts:
                name = next(g.name for g in self.board.gestures if g.gesture == self.sign)
                line = Line(self.say(NEW_SIGN, sign=name))
        return Frame(
            scene,
            line,
            commands | self.speed_commands() | self.guide_commands(),
            selection,
            prompt.urgent,
        )

    def _look(self) -> None:
        before, self.scene = self.board, self.host.scene(self.seat, self.language)
        wait = AFTER_A_SWAP if before.centre else AFTER_NEW_CARDS
        self._settles |= {
            c.id: self.clock + wait for c in self.board.centre if c not in before.centre
        }
        if self.clock >= self._notice_until or (self.board.centre and not before.centre):
            self.notice = None  # it was about the former cards, or their absence
        if self.board.playing != before.playing:
            self.held = self.notice = None
            self._deaf_until = self.clock + (AFTER_A_ROUND if before.playing else AFTER_NEW_CARDS)

    def _unsettled(self) -> tuple[int, ...]:
        return tuple(c.id for c in self.board.centre if self.clock < self._settles.get(c.id, 0))

    def _huddling(self) -> Commands:
        if (offer := self.scene.offer("agree")) is None:
            return {}
        commands = {
            f"letter {each.letter}": Command(partial(setattr, self, "sign", each.gesture))
            for each in self.board.gestures
            if offer.allows(sign=each.gesture)
        }
        agree = partial(self.submit, self.seat, offer.action | {"sign": self.sign})
        return {**commands, "agree": Command(agree, offer.label)}

    def _hunting(self) -> Commands:
        commands = {"pass": Command(self._pass, tr("Pass"))}
        for offer in self.scene.offers:
            if offer.do in KEY_OF_CALL:
                call = partial(self.submit, self.seat, offer.action)
                commands[offer.do] = Command(self._point if offer.choices else call, offer.label)
        for each in self.board.gestures:
            action = {"do": "gesture", "gesture": each.gesture}
            commands[f"letter {each.letter}"] = Command(partial(self.submit, self.seat, action))
        for place, (mine, centre) in enumerate(zip(HAND_KEYS, CENTRE_KEYS, strict=True)):
            commands[f"card {mine}"] = Command(partial(self._hold, place))
            commands[f"card {centre}"] = Command(partial(self._take, place))
        # Q lies next to the cards' keys, so it pauses before it quits.
        pause = Command(self.toggle_pause, None if self.host.guided else PAUSE)
        return commands | {"pause": pause, "quit": Command(self.toggle_pause)}

    def _pointing(self) -> Commands:
        cancel = Command(partial(setattr, self, "accused", None), tr("Cancel"))
        return {
            "accuse": Command(self._accuse, tr("Accuse")),
            "next rival": Command(partial(self._point, 1), tr("Another")),
            "last rival": Command(partial(self._point, -1)),
            "cancel": cancel,
            "quit": cancel._replace(label=None),
        }

    def _advice(self, line: Line) -> Line:
        board, move = self.board, self.scene.prompt.suggests
        if move:
            line = Line(f"{line.text} {self._keys_of(move)}", line.tone)
        elif held := [card for card in board.hand.cards if card.id == self.held]:
            line = Line(self.say(HOLDING, card=str(held[0])))
        return line if self.scene.prompt.urgent else self.noticed(line)

    def _keys_of(self, move: Action) -> str:
        board = self.board
        keys = dict(
            zip(
                (c.id for c in board.hand.cards + board.centre),
                HAND_KEYS + CENTRE_KEYS,
                strict=False,
            )
        )
        if move["do"] == "swap":
            return self.say(PRESS_TWO, first=keys[move["give"]], second=keys[move["take"]])
        letters = (g.letter.upper() for g in board.gestures if g.gesture == move.get("gesture"))
        return self.say(
            PRESS, key=next(letters, None) or KEY_OF_CALL.get(move["do"]) or tr("Space")
        )

    def _hold(self, place: int) -> None:
        card = self.board.hand.cards[place].id
        self.held = None if card == self.held else card

    def _take(self, place: int) -> None:
        # The card is put back whatever happens, so that a key held down cannot take a later one.
        held, self.held = self.held, None
        card = self.board.centre[place].id if self.board.centre else None
        if held is None and card is not None:
            self.warn(self.say(PUT_DOWN_FIRST))
        elif card not in self._unsettled():
            self.submit(self.seat, {"do": "swap", "give": held or 0, "take": card or 0})
        else:
            texts = (
                self.say(BEATEN, who=seat.name, card=str(seat.swap.took))
                for number, seat in enumerate(self.board.seats)
                if seat.swap and seat.swap.gave.id == card and number != self.seat
            )
            self.warn(next(texts, self.say(JUST_CHANGED)))

    def _pass(self) -> None:
        mine = self.board.seats[self.seat].swap
        unseen = set(self._unsettled()) - {mine and mine.gave.id}
        if (offer := self.scene.offer("ready")) and not unseen:
            self.held = None
            self.submit(self.seat, offer.action)

    def _point(self, step: int = 0) -> None:
        """At the next rival or, to begin with, at the last who gestured."""
        offer = self.scene.offer("contre")
        rivals = [int(seat) for seat in offer.choices["accused"]] if offer else []
        if self.accused is None:
            self.accused = max(rivals, key=lambda seat: self.board.seats[seat].until)
        else:
            self.accused = rivals[(rivals.index(self.accused) + step) % len(rivals)]

    def _accuse(self) -> None:
        accused, self.accused = self.accused, None
        self.submit(self.seat, {"do": "contre", "accused": accused})
