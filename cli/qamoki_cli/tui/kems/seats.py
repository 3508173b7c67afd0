"""Drawing a player: name and score, face and gesture, last swap or shown hand."""

from rich.cells import cell_len, set_cell_size
from rich.style import Style

from qamoki_cli.fronts.kems_host import YOU
from qamoki_cli.tui import widgets
from qamoki_cli.tui.kems import cards, faces
from qamoki_cli.tui.kems.scene import Scene
from qamoki_cli.tui.shared import THEME
from qamoki_cli.tui.widgets import Piece, Row
from qamoki_nlp.games.kems.cards import four_of_a_kind
from qamoki_nlp.games.kems.table import Result, Table
from qamoki_nlp.wording.kems import screen as wording
from qamoki_nlp.wording.kems import story
from qamoki_nlp.wording.kems.narrator import Narrator

WIDTH, HEIGHT = 23, 5
LONGEST_NAME = 8
MOST_PIPS = 7
SWAP_SHOWN = 3000
TEAMS = tuple(Style(color=hue) for hue in (THEME.primary, "#f2a0a0", "#a9c4ff", "#d9b8f5"))
GESTURE = Style(color=THEME.foreground, bgcolor="#3b6b5d", bold=True)
SHOUT = Style(color=THEME.background, bgcolor=THEME.foreground, bold=True)


def box(title: Row, note: Row, inside: list[Row], foot: Row, edge: Style) -> list[Row]:
    def border(left: str, start: Row, end: Row, right: str) -> Row:
        gap = WIDTH - 2 - widgets.width_of(start + end)
        return [Piece(left, edge), *start, Piece("─" * gap, edge), *end, Piece(right, edge)]

    side = [Piece("│", edge)]
    body = [widgets.spread(side + row, side, WIDTH) for row in inside]
    return [border("╭", title, note, "╮"), *body, border("╰", foot, [], "╯")]


def seat_rows(scene: Scene, seat: int, narrator: Narrator) -> list[Row]:
    table, accused = scene.view.table, seat == scene.accused
    edge = widgets.ACCENT if accused else TEAMS[table.team_of(seat)]
    face, label = _expression(scene, seat, narrator)
    name = narrator.name(seat)
    name = set_cell_size(name, min(cell_len(name), LONGEST_NAME))
    title = (
        Piece(f" ▸ {name} ", widgets.KEY) if accused else Piece(f" {name} ", edge + widgets.BOLD)
    )
    partner = narrator.say(wording.PARTNER) if seat == table.partner_of(YOU) else ""
    passed = f" ✓ {narrator.say(wording.PASSED)}" if seat in table.ready and table.playing else ""
    beside = (Piece(f" {partner}", widgets.MUTED), label, Piece(passed, widgets.MUTED))
    inside = [
        [Piece(row), words] for row, words in zip(faces.portrait(face, seat), beside, strict=True)
    ]
    score = [Piece(f" {_score(table, seat)} ", edge)]
    rows = box([title], score, inside, _foot(scene, seat, narrator), edge)
    return [[piece._replace(value=seat) for piece in row] for row in rows]


def _expression(scene: Scene, seat: int, narrator: Narrator) -> tuple[faces.Face, Piece]:
    table = scene.view.table
    result, made = table.results[-1] if table.results else None, table.gestures[seat]
    if table.playing and made and scene.now < made.until:
        name = narrator.gesture(made.gesture)
        if seat in scene.signing:
            return faces.GESTURING[made.gesture], Piece(f" ★ {name} ", widgets.KEY)
        return faces.GESTURING[made.gesture], Piece(f" {name} ", GESTURE)
    if table.playing or not result:
        return faces.CALM, Piece("")
    return _reaction(result, seat, table.team_of(seat))


def _reaction(result: Result, seat: int, team: int) -> tuple[faces.Face, Piece]:
    if result.call and seat == result.caller:
        return faces.SHOUTING, Piece(f" {story.CALLS[type(result.call)].split()[0]}! ", SHOUT)
    return faces.GLAD if result.points[team] else faces.GLUM, Piece("")


def _score(table: Table, seat: int) -> str:
    score = table.scores[table.team_of(seat)]
    if table.target > MOST_PIPS:
        return f"{score}/{table.target}"
    return "●" * score + "○" * (table.target - score)


def _foot(scene: Scene, seat: int, narrator: Narrator) -> Row:
    swap, gap = scene.view.table.swaps[seat], Piece(" ")
    if scene.hands and (hand := scene.hands[seat]):
        paper = cards.GOLD if four_of_a_kind(hand) else cards.PAPER
        return [
            gap,
            *(p for c in sorted(hand) for p in (cards.small_card(c, narrator, paper), gap)),
        ]
    if swap and scene.now < swap.at + SWAP_SHOWN:
        given = Piece(f" −{narrator.card(swap.give)} ", widgets.MUTED)
        return [Piece(" +"), cards.small_card(swap.take, narrator), given]
    return []
