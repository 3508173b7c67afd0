"""The rules on one page, for players who have the cards and no screen."""

from collections.abc import Collection

from fpdf import FPDF

from qamoki_nlp.games.qamoki.setup import FACE_UP, FEWEST_PLAYERS, HAND, MOST_PLAYERS
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.terms import Joker

tr = Catalogue("decks")

MARGIN = 56  # points, like the type sizes
TITLE_TYPE, HEADING_TYPE, TEXT_TYPE = 26, 15, 12
HEADING_COLOUR, TEXT_COLOUR = (31, 98, 122), (29, 42, 48)
TITLE = tr("How to play Qamoki")
SECTIONS = (
    (
        tr("The aim"),
        tr("Be the first with no card left. From {fewest} to {most} players."),
    ),
    (
        tr("Before you start"),
        tr(
            "Shuffle, and give each player {hand} cards. Lay {face_up} word cards face up in the "
            "middle. The rest is the draw pile."
        ),
    ),
    (
        tr("When it is your turn"),
        tr(
            "Draw one card. Then lay down as many cards as you can, one at a time. If you have "
            "none to lay, the next player goes."
        ),
    ),
    (
        tr("The same syllable: on top"),
        tr(
            "Lay your card on a word in which you hear one of its syllables: la-PIN on sa-PIN. "
            "The sound counts, not the spelling, and it takes the whole syllable."
        ),
    ),
    (
        tr("The same idea: beside"),
        tr(
            "Lay your card beside a word that goes with it, and say why: lapin beside carotte. It "
            "starts a new pile. If most players disagree, take your card back."
        ),
    ),
)
JOKERS = {
    Joker.SURMOKI: tr("Lay it on any word, then lay one of your words on it."),
    Joker.PASMOKI: tr("Lay it beside any word, then lay one of your words on it."),
}


def add_rules(pdf: FPDF, jokers: Collection[Joker], language: Language) -> None:
    """Only the jokers that the deck holds are explained."""
    margin = MARGIN / pdf.k
    pdf.set_margins(margin, margin)
    pdf.add_page()

    def write(text: str, size: int, colour: tuple[int, int, int], space_after: float) -> None:
        pdf.set_font_size(size)
        pdf.set_text_color(colour)
        pdf.multi_cell(0, 1.4 * pdf.font_size, text, align="L", new_x="LMARGIN")
        pdf.ln(space_after * pdf.font_size)

    fields = {"fewest": FEWEST_PLAYERS, "most": MOST_PLAYERS, "hand": HAND, "face_up": FACE_UP}
    sections = [(heading.say(language), text) for heading, text in SECTIONS]
    sections += [(it.capitalize(), text) for it, text in JOKERS.items() if it in jokers]
    write(TITLE.say(language), TITLE_TYPE, HEADING_COLOUR, 0.8)
    for heading, text in sections:
        write(heading, HEADING_TYPE, HEADING_COLOUR, 0.2)
        write(text.say(language, **fields), TEXT_TYPE, TEXT_COLOUR, 1.6)
