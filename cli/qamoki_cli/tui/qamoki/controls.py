"""What the people at the keyboard are doing in Qamoki, and what each key would do next."""

from functools import partial
from itertools import zip_longest

from msgspec.structs import replace

from qamoki_cli.tui.dialogs import Typing
from qamoki_cli.tui.driver import PAUSE, PRESS, Command, Commands, Frame, Playing, Selection
from qamoki_cli.tui.qamoki.cursor import Cursor
from qamoki_nlp.engine.rules import ONLOOKER, IllegalMoveError
from qamoki_nlp.host.boards import QamokiBoard
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.scene import Action, Ask, Offer, Scene
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.wording.voice import Line, Tone

tr = Catalogue("matches")

CARD_KEYS = "1234567890"
WHILE_STUCK = 4  # how much faster PROKO runs while its one person has nothing to do
LAST_LOOK = 1500  # at the winning card, before the results cover it
ROOM_FOR_NAMES = 60  # columns, of which each key takes 6
PLACINGS = ("cover", "beside", "announce")

AIM = tr("{card}: aim at a pile, with the arrows or a click.")
AIMING = tr("{card} → {target}   (arrows or a click for another pile)")
PICK_COVER = tr("PASMOKI beside {target}: pick the card that will cover it.")
CARD_FIRST = tr("Pick one of your own cards first.")
TRY_IDEA = tr("For an idea, press I.")
CURTAIN = tr("{who} is to play. Hand over the keyboard: the hand is hidden.")
WHO_CONTESTS = tr("{claim} Does anyone contest?")
TAKE_IT = tr("Take {card}: key {key}.")
AIM_AT = tr("Aim at {target} with the arrows.")
SURE = tr("Give up and see a solution? Press A again.")
KEY_OF_MOVE = {"cover": "S", "beside": "I", "pass": "P", "contest": "C", "undo": "U"}


class QamokiControls(Playing[QamokiBoard]):
    scene: Scene[QamokiBoard]
    seat: int  # who is asked, or else the first person
    _seen: tuple[int, int | None]

    def __init__(self, host: Host[QamokiBoard], language: Language, speed: float = 1) -> None:
        super().__init__(host, language, speed)
        self.shared = len(host.people) > 1
        self.cursor = Cursor()
        self.revealed: int | None = None  # whose hand may be shown, when several share the screen
        self.table_shown = False  # in place of the results
        self._ended_for = 0  # real time since the deal ended
        self._last_target: int | None = None
        self._clicked: int | None = None
        self._plea: Offer | None = None
        self._look()

    @property
    def may_play(self) -> bool:
        return self.scene.prompt.ask in (Ask.PLAY, Ask.RACE) and self.scene.seat == self.seat

    def let_pass(self, elapsed: int) -> bool:
        if self.paused:
            return False
        host, scene, waited = self.host, self.scene, self._ended_for
        moves = host.moves
        # One move at a time, so that keys are answered and the pace is chosen anew.
        host.step(host.now + round(elapsed * self._pace()))
        host.advance(0)
        self._ended_for = waited + elapsed if scene.board.results else 0
        if host.moves != moves and not scene.board.real_time:
            self.notice = None
        ticked = replace(scene, now=host.now).seconds_left != scene.seconds_left
        return host.moves != moves or ticked or waited < LAST_LOOK <= self._ended_for

    def frame(self) -> Frame:
        if self._seen != (self.host.moves, self.revealed):
            self._look()
        scene = self.scene = replace(self.scene, now=self.host.now)
        cursor = self.cursor
        held = tuple(card for card in (cursor.held, cursor.beside) if card is not None)
        results = self._ended_for >= LAST_LOOK and not self.table_shown
        selection = Selection(cursor.at, held, results=results)
        if self.paused:
            return self.paused_frame(scene, selection)
        line, commands, urgent = Line(scene.prompt.text, scene.prompt.tone), self._offered(), False
        if scene.board.results or self.host.over:
            commands = self._after_the_deal(commands)
        elif self.may_play:
            line, commands = self._playing(line, commands)
        elif scene.prompt.ask is Ask.WAIT:
            hurry = Command(self._hurry, tr("Next move"))
            commands |= {"hurry": hurry, **self.speed_commands(shown=True)}
        elif scene.prompt.ask is not Ask.ANSWER:
            line, urgent = Line(self.say(CURTAIN, who=scene.board.seats[self.seat].name)), True
            commands = {"reveal": Command(self._reveal, tr("Show my hand"))}
        elif self.shared:
            line, commands = self._asking_several(line, commands)
        commands |= {n: c for n, c in self.speed_commands().items() if n not in commands}
        commands |= (
            self._arrows() | self.guide_commands() if cursor.held is None else self._arrows()
        )
        if scene.prompt.suggests:
            line = self._with_keys(line, scene.prompt.suggests)
        urgent |= scene.prompt.urgent
        return Frame(scene, self.noticed(line), commands, selection, urgent)

    def click(self, place: int) -> None:
        """A first click only aims, if there are two ways to play there."""
        if self.may_play and not self.paused:
            self._choose(place, confirmed=place == self._clicked == self.cursor.at)
            self._clicked = place

    def refused(self, error: IllegalMoveError) -> None:
        text = self.host.explain(error, self.language)
        may_be_an_idea = error.code == "no_syllable" and len(self._ways()) > 1
        self.warn(f"{text} {self.say(TRY_IDEA)}" if may_be_an_idea else text)

    def _look(self) -> None:
        """Fetch the scene. On a shared screen, a hand shows only while its owner plays."""
        host = self.host
        self._seen = host.moves, self.revealed
        self.seat = (*host.awaited, *host.people, ONLOOKER)[0]
        scene = host.scene(self.seat, self.language)
        ask = scene.prompt.ask
        public = host.scene(ONLOOKER, self.language) if self.shared else scene
        if self.seat == self.revealed and ask in (Ask.PLAY, Ask.RACE):
            # Several people read this screen, so none of them is "you".
            scene = replace(scene, board=replace(scene.board, seats=public.board.seats))
        elif self.shared:
            prompt = scene.prompt if ask not in (Ask.WAIT, Ask.OVER) else public.prompt
            scene = replace(public, prompt=prompt, offers=scene.offers)
            passed_on = (
                ask is Ask.ANSWER and self.seat != self.revealed and not scene.offer("allow")
            )
            if passed_on or scene.board.results:
                self.revealed = None
        self.scene = scene
        self.cursor.keep_only(scene.board.cards if self.may_play or scene.board.real_time else ())
        if not scene.board.results:
            self._ended_for, self.table_shown = 0, False
        if (plea := scene.offer("plead")) and plea != self._plea:
            self._plea = plea
            self._type(plea, plea.action)

    def _pace(self) -> float:
        scene = self.scene
        if scene.prompt.ask is Ask.ANSWER:
            return 0  # people answer before any bot, at leisure
        if scene.prompt.ask is Ask.PLAY:
            return 1 if self.may_play else 0  # a turn clock runs in real time
        idle = self.seat >= 0 and scene.board.real_time and scene.board.seats[self.seat].stuck
        hurried = idle and self.cursor.held is None and not scene.prompt.urgent
        return self.speed * (WHILE_STUCK if hurried else 1)

    def _offered(self) -> Commands:
        """A command for each offer that needs no card."""
        commands, yes = {}, "o" if self.language is Language.FR else "y"
        for offer in self.scene.offers:
            command = Command(partial(self._answer, offer), offer.label)
            if offer.do == "vote":
                keep = offer.action["keep"]
                commands["yes" if keep else "no"] = command._replace(key=yes if keep else "")
            elif offer.do == "giveup" and self.notice != Line(self.say(SURE), Tone.BAD):
                commands["giveup"] = Command(partial(self.warn, self.say(SURE)), offer.label)
            elif not (offer.choices or offer.blank):
                commands[offer.do] = command
        return commands

    def _after_the_deal(self, offered: Commands) -> Commands:
        if self.scene.board.results is None:
            return self.ending_commands("")
        if self._ended_for < LAST_LOOK:
            return {}  # a key meant for the deal must not skip its results
        swap = partial(setattr, self, "table_shown", not self.table_shown)
        table = Command(swap, tr("Results") if self.table_shown else tr("Table"))
        return {**offered, "table": table, **self.ending_commands(self.scene.board.review)}

    def _asking_several(self, line: Line, offered: Commands) -> tuple[Line, Commands]:
        seats, awaited, contest = (
            self.scene.board.seats,
            self.host.awaited,
            self.scene.offer("contest"),
        )
        if contest is None:
            return Line(f"{seats[self.seat].name} — {line.text}"), offered
        commands = {"allow": offered["allow"]._replace(label=tr("Nobody"))}
        for seat in awaited:
            name = shortened(seats[seat].name, ROOM_FOR_NAMES // len(awaited) - 6)
            commands[f"contest {seat + 1}"] = Command(
                partial(self.submit, seat, {"do": "contest"}), name
            )
        return Line(self.say(WHO_CONTESTS, claim=self.scene.story[-1].text)), commands

    def _playing(self, line: Line, offered: Commands) -> tuple[Line, Commands]:
        scene, cursor, cards = self.scene, self.cursor, self.scene.board.cards
        offered.pop("allow", None)  # playing on does that
        commands = {
            f"card {key}": Command(partial(self._choose, card.id if card else None))
            for key, card in zip_longest(CARD_KEYS, scene.board.hand[: len(CARD_KEYS)])
        }
        commands["choose"] = enter = Command(partial(self._choose, cursor.at))
        commands |= {do: Command(partial(self._place, do)) for do in ("cover", "beside")}
        if cursor.held is None:
            pause = {"pause": Command(self.toggle_pause, PAUSE)} if scene.board.real_time else {}
            return line, commands | offered | pause
        card, ways = cards[cursor.held].word, self._ways()
        if cursor.beside is not None:
            text = self.say(PICK_COVER, target=cards[cursor.beside].word)
            commands["choose"] = enter._replace(label=tr("Take"))
        elif (aim := self._aim()) is None:
            text = self.say(AIM, card=card)
        else:
            text = self.say(AIMING, card=card, target=cards[aim].word)
            if len(ways) == 1:
                commands["choose"] = enter._replace(label=ways[0].label)
            for way in ways[:2] if len(ways) > 1 else ():
                do = "cover" if way.do == "cover" else "beside"
                commands[do] = commands[do]._replace(label=way.label)
        commands["put back"] = Command(cursor.put_back, tr("Put back"))
        if aside := scene.offer("setaside", card=cursor.held):
            action = aside.action | {"card": cursor.held}
            commands["setaside"] = Command(partial(self._play, action), aside.label)
        shown = ("contest",) if scene.board.real_time else ("hint",)
        commands |= {do: c if do in shown else c._replace(label=None) for do, c in offered.items()}
        follows = scene.prompt.suggests and scene.prompt.suggests.get("card") == cursor.held
        return line if follows or scene.prompt.urgent else Line(text), commands

    def _with_keys(self, line: Line, move: Action) -> Line:
        """Add the next key of the move that the prompt suggests."""
        cards, cursor = self.scene.board.cards, self.cursor
        keys = dict(zip((card.id for card in self.scene.board.hand), CARD_KEYS, strict=False))
        card, target, key = (
            move.get("card"),
            move.get("target"),
            KEY_OF_MOVE.get(move.get("do", "")),
        )
        if card in keys and card != cursor.held:
            advice = self.say(TAKE_IT, card=cards[card].word, key=keys[card])
        elif target in cards and target != cursor.at and cursor.beside is None:
            advice = self.say(AIM_AT, target=cards[target].word)
        else:
            advice = self.say(PRESS, key=key) if key else ""
        return Line(f"{line.text} {advice}".strip(), line.tone)

    def _arrows(self) -> Commands:
        return {
            "left": Command(partial(self._move, -1)),
            "right": Command(partial(self._move, 1)),
            "up": Command(partial(self._move, -1, climbs=True)),
            "down": Command(partial(self._move, 1, climbs=True)),
        }

    def _move(self, step: int, climbs: bool = False) -> None:
        cursor, hand = self.cursor, [card.id for card in self.scene.board.hand]
        cards = [card for line in self.grid for card in line if card is not None]
        if cursor.beside is not None:
            cursor.step([card for card in hand if card != cursor.held], step)
        elif cursor.at is None:
            cursor.step(hand if self.may_play and cursor.held is None and hand else cards, step)
        elif climbs:
            cursor.climb(self.grid, step)
        else:
            aiming = cursor.held is not None and cursor.at not in hand
            cursor.step([card for card in cards if not (aiming and self._is_mine(card))], step)

    def _is_mine(self, card: int | None) -> bool:
        board = self.scene.board
        reserve = board.seats[self.seat].reserve if board.seats else None
        return any(card == mine.id for mine in (*board.hand, *(reserve.cards if reserve else ())))

    def _aim(self) -> int | None:
        at = self.cursor.at
        return None if self._is_mine(at) or at == self.cursor.held else at

    def _ways(self) -> list[Offer]:
        """The ways in which the held card may be played on the pile that it is aimed at."""
        found = (self.scene.offer(do, card=self.cursor.held, target=self._aim()) for do in PLACINGS)
        return [offer for offer in found if offer]

    def _choose(self, card: int | None, confirmed: bool = True) -> None:
        """Take a card, or play the held one there."""
        cursor, suggested = self.cursor, self.scene.prompt.suggests or {}
        movable = any(offer.allows(card=card) for offer in self.scene.offers)
        if card is None:
            return
        if card == cursor.held:
            cursor.put_back()
        elif cursor.beside is not None:
            cursor.at = card
            self._announce(cursor.beside, card)
        elif self._is_mine(card) or (cursor.held is None and movable):
            self._take(card)
        else:
            cursor.at = card
            ways = [way.do for way in self._ways()] or [
                "beside" if self.scene.board.real_time else "cover"
            ]
            follows = (suggested.get("card"), suggested.get("target")) == (cursor.held, card)
            if confirmed or len(ways) == 1:
                self._place(suggested["do"] if follows else ways[0])

    def _take(self, card: int) -> None:
        cursor, offers = self.cursor, [o for o in self.scene.offers if o.allows(card=card)]
        targets = [target for offer in offers for target in offer.choices.get("target", ())]
        likely = (cursor.at, self._last_target, *(pile.id for pile in self.scene.board.centre))
        if not offers:  # it can go nowhere, and the rules say why
            self.submit(
                self.seat, {"do": "cover", "card": card, "target": self.scene.board.centre[0].id}
            )
            return
        cursor.held = card
        cursor.at = next(
            (int(t) for t in (*likely, *targets) if t is not None and t in targets), card
        )

    def _place(self, do: str) -> None:
        cursor, target, ways = self.cursor, self._aim(), {way.do: way for way in self._ways()}
        if cursor.held is None:
            self.notice = Line(self.say(CARD_FIRST), Tone.ALERT)
        elif target is None:
            return
        elif "announce" not in ways or (do in ways and do != "announce"):
            self._last_target = target
            self._play({"do": do, "card": cursor.held, "target": target})
        elif covers := ways["announce"].choices.get("cover"):
            hinted = (self.scene.prompt.suggests or {}).get("cover")
            cursor.beside, cursor.at = target, int(hinted if hinted in covers else covers[0])
        else:
            self._announce(target, None)

    def _announce(self, target: int, cover: int | None) -> None:
        chosen = {"card": self.cursor.held, "target": target} | (
            {} if cover is None else {"cover": cover}
        )
        if offer := self.scene.offer("announce", **chosen):
            hint = self.scene.prompt.suggests or {}
            self._type(
                offer, offer.action | chosen, hint["word"] if chosen.items() <= hint.items() else ""
            )
        else:
            self._play({"do": "announce", "word": "", **chosen})  # for the rules to say why not

    def _type(self, offer: Offer, action: Action, text: str = "") -> None:
        blank = offer.blank
        assert blank

        def answer(typed: str) -> None:
            if typed or not offer.choices:
                self._play(action | {blank.field: typed})

        self.dialog = Typing(blank, text, self.language, answer)

    def _play(self, action: Action) -> None:
        if self.submit(self.seat, action):
            self.cursor.clear()
            self._last_target = action.get("cover", action.get("card", self._last_target))

    def _answer(self, offer: Offer) -> None:
        if self.shared and offer.do in ("allow", "ready"):
            for seat in self.host.awaited:
                self.submit(seat, {"do": offer.do})
        elif self.submit(self.seat, offer.action):
            self._look()  # a hint changes the scene with no move made
            hint = self.scene.prompt.suggests or {}
            if offer.do == "hint" and "target" in hint:
                self.cursor = Cursor(hint["target"], hint["card"])

    def _reveal(self) -> None:
        self.revealed = self.seat

    def _hurry(self) -> None:
        self.host.step()
        self.host.advance(0)


def shortened(name: str, room: int) -> str:
    """Keeps a final digit, which is all that tells Player 1 from Player 2."""
    if len(name) <= room:
        return name
    return name[0] + name[-1] if name[-1].isdecimal() else name[:room]
