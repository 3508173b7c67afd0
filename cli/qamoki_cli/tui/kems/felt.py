"""Laying out the table: rivals down the sides, the partner across, the hand below the centre."""

from collections.abc import Sequence
from math import ceil

from qamoki_cli.fronts.kems_host import YOU
from qamoki_cli.tui import widgets
from qamoki_cli.tui.kems import cards, seats
from qamoki_cli.tui.kems.controls import CENTRE_KEYS, HAND_KEYS
from qamoki_cli.tui.kems.scene import Scene
from qamoki_cli.tui.widgets import Piece, Row
from qamoki_nlp.games.kems.cards import four_of_a_kind
from qamoki_nlp.games.kems.rules import LAST_CALL_TIME, LULL
from qamoki_nlp.games.kems.table import Phase, Result
from qamoki_nlp.wording.kems import screen as wording
from qamoki_nlp.wording.kems import story
from qamoki_nlp.wording.kems.narrator import Narrator

HEIGHT = 19
WIDEST, TALLEST = 104, 25
CENTRE_ROWS = cards.HEIGHT + 2  # with the state of the hunt, and the keys
OWN_ROWS = seats.HEIGHT - 1  # the two near corners run off the edge of the table
FUSE = 12


def felt(scene: Scene, narrator: Narrator, width: int, height: int) -> list[Row]:
    """A larger window spaces things out, up to what two eyes can follow."""
    used_width, used_height = min(width, WIDEST), min(height, TALLEST)
    table, middle_width = scene.view.table, used_width - 2 * seats.WIDTH
    partner = table.partner_of(YOU)
    gap: list[Row] = [[]] * ((used_height - HEIGHT) // 2)
    middle: list[Row] = [
        *seats.seat_rows(scene, partner, narrator),
        *gap,
        *_centred(_centre(scene, narrator), CENTRE_ROWS),
        *gap,
        *_hand(scene, narrator),
    ]
    left = _side(scene, range(partner - 1, YOU, -1), narrator, len(middle))
    right = _side(scene, table.seats[partner + 1 :], narrator, len(middle))
    left += seats.seat_rows(scene, YOU, narrator)[:OWN_ROWS]
    right += _reminder(scene, narrator)[:OWN_ROWS]
    margin = [Piece(" " * ((width - used_width) // 2))]
    rows = [
        [
            *margin,
            *widgets.spread(first, [], seats.WIDTH),
            *widgets.spread(widgets.centred(second, middle_width), [], middle_width),
            *third,
        ]
        for first, second, third in zip(left, middle, right, strict=True)
    ]
    return [[]] * (height - len(rows)) + rows


def _centred(rows: list[Row], height: int) -> list[Row]:
    spare = height - len(rows)
    return [[]] * (spare - spare // 2) + rows + [[]] * (spare // 2)


def _side(scene: Scene, seated: Sequence[int], narrator: Narrator, height: int) -> list[Row]:
    rows = [row for seat in seated for row in seats.seat_rows(scene, seat, narrator)]
    return _centred(rows, height - OWN_ROWS)


def _reminder(scene: Scene, narrator: Narrator) -> list[Row]:
    if scene.sign is None:
        return [[]] * OWN_ROWS
    partner = narrator.say(wording.WITH_PARTNER, scene.view.table.partner_of(YOU))
    sign = [Piece(narrator.gesture(scene.sign), widgets.ACCENT)]
    if scene.playable:
        key = narrator.key(scene.sign)
        sign = [
            Piece(f" {key.upper()} ", widgets.KEY, key),
            Piece(" "),
            sign[0]._replace(value=key),
        ]
    lines = [[], sign, [Piece(partner[: seats.WIDTH - 2], widgets.MUTED)]]
    inside = [widgets.centred(row, seats.WIDTH - 2) for row in lines]
    title = [Piece(f" {narrator.say(wording.YOUR_SIGN)} ", widgets.MUTED)]
    return seats.box(title, [], inside, [], widgets.RULE)


def _centre(scene: Scene, narrator: Narrator) -> list[Row]:
    table = scene.view.table
    if not table.round:
        partner = table.partner_of(YOU)
        lines = (narrator.say(line, partner, target=table.target) for line in wording.WELCOME)
        return [[Piece(line)] for line in lines]
    if not table.playing:
        return _verdict(scene, table.results[-1], narrator)
    places = [
        cards.card_rows(card, narrator, cards.DIM if card in scene.unsettled else cards.PAPER, key)
        for card, key in zip(table.centre, CENTRE_KEYS, strict=False)
    ]
    keys = _keys(CENTRE_KEYS, bright=scene.held is not None) if places and scene.playable else []
    places = places or [cards.empty_place()] * len(CENTRE_KEYS)
    return [_status(scene, narrator), *cards.side_by_side(places), keys]


def _status(scene: Scene, narrator: Narrator) -> Row:
    phase = scene.view.table.phase
    text = narrator.say(wording.PHASES[phase])
    if phase is Phase.CHANGE or scene.deadline is None:
        return [Piece(text, widgets.MUTED)]
    whole = LULL if phase is Phase.HUNT else LAST_CALL_TIME
    left = max(0, ceil(FUSE * (scene.deadline - scene.now) / whole))
    style = widgets.HEADING if phase is Phase.HUNT and left > FUSE // 3 else widgets.ACCENT
    return [Piece(f"{text} {'━' * left}", style), Piece("─" * (FUSE - left), cards.OUTLINE)]


def _verdict(scene: Scene, result: Result, narrator: Narrator) -> list[Row]:
    table = scene.view.table
    style = widgets.TONES[narrator.result(table, result).tone] + widgets.BOLD
    if result.call is None:
        return [[Piece(f"  {narrator.say(story.VOID_TITLE).upper()}  ", seats.SHOUT)]]
    _, *facts, points = narrator.verdict(table, result)
    banner = [Piece(f"  {narrator.shout(result.call).upper()}  ", seats.SHOUT)]
    rows = [banner, [], *([Piece(fact)] for fact in facts), [Piece(points, style)]]
    if table.phase is Phase.OVER and narrator.you is not None:
        won = table.scores[table.team_of(YOU)] >= table.target
        text, style = (wording.VICTORY, widgets.KEY) if won else (wording.DEFEAT, seats.GESTURE)
        rows += [[], [Piece(f"  {narrator.say(text)}  ", style)]]
    return rows


def _hand(scene: Scene, narrator: Narrator) -> list[Row]:
    """The card to put down stands a row higher than the others."""
    hand, blank = scene.view.hand, [Piece(" " * cards.WIDTH)]
    places = []
    for card, key in zip(hand, HAND_KEYS, strict=False):
        held = card == scene.held
        paper = cards.GOLD if held or four_of_a_kind(hand) else cards.PAPER
        rows = cards.card_rows(card, narrator, paper, key)
        places.append([*rows, blank] if held else [blank, *rows])
    places = places or [[blank, *cards.empty_place()]] * len(HAND_KEYS)
    keyed = scene.playable and scene.view.table.playing
    return [*cards.side_by_side(places), _keys(HAND_KEYS, scene.held is None) if keyed else []]


def _keys(keys: Sequence[str], bright: bool) -> Row:
    style = widgets.QUIET_KEY if bright else widgets.MUTED
    gap = Piece("  ")
    return cards.side_by_side([[[gap, Piece(f" {key} ", style, key), gap]] for key in keys])[0]
