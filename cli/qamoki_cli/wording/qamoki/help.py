"""The rules, as the help screen and line mode give them."""

from qamoki_nlp.games.qamoki.setup import Contests, Options, Variant
from qamoki_nlp.language import Phrase

Section = tuple[Phrase, Phrase]

TITLE = Phrase(fr="Règles", en="Rules")
GOAL = (
    Phrase(fr="Le but", en="The goal"),
    Phrase(fr="Soyez le premier à ne plus avoir de carte.", en="Be the first with no card left."),
)
TURN = (
    Phrase(fr="Votre tour", en="Your turn"),
    Phrase(
        fr="Vous piochez une carte, puis vous en jouez autant que vous voulez, ou aucune. Seul le "
        "sommet de chaque pile compte, même s'il vient d'être posé. Enchaînez ! Au tout premier "
        "tour, il faut commencer par une syllabe, et l'on pioche ensuite.",
        en="You draw a card, then play as many as you like, or none. Only the top of each pile "
        "counts, even one just played, so make chains! The very first turn must start on a "
        "syllable, and the draw comes after it.",
    ),
)
SYLLABLES = (
    Phrase(fr="Dessus : une syllabe", en="On a card: a syllable"),
    Phrase(
        fr="CA·LU·MET va sur BA·RA·KA : on y entend la même syllabe entière, /ka/, où qu'elle "
        "soit et quelle que soit sa graphie. Une rime ne suffit pas. Se tromper ne coûte rien.",
        en="CA·LU·MET goes on BA·RA·KA: both have the whole spoken syllable /ka/, wherever it "
        "falls and however it is spelled. A rhyme is not enough. A mistake costs nothing.",
    ),
)
IDEAS = (
    Phrase(fr="À côté : une idée", en="Beside a card: an idea"),
    Phrase(
        fr="KIMONO va à côté de JUDOKA, et ouvre une nouvelle pile. Tentez ce que vous voulez : "
        "si personne ne conteste, la carte reste.",
        en="KIMONO goes beside JUDOKA, and opens a new pile. Try anything you like: if nobody "
        "contests, the card stays.",
    ),
)
_CONTESTING = Phrase(fr="Contester", en="Contesting")
CONTESTS = {
    Contests.REFEREE: (
        _CONTESTING,
        Phrase(
            fr="Toute idée peut être contestée. L'arbitre tranche ; s'il hésite, on vote, et il "
            "faut plus de la moitié des joueurs pour refuser. À deux, seul son refus compte. "
            "Une carte refusée revient en main, et cette paire est interdite jusqu'à la fin.",
            en="Any idea may be contested. The referee decides; when in doubt the table votes, "
            "and it takes more than half the players to refuse. With two, only the referee can. "
            "A refused card goes back to its hand, and that pair is barred for the match.",
        ),
    ),
    Contests.VOTE: (
        _CONTESTING,
        Phrase(
            fr="Toute idée peut être contestée. L'arbitre donne son avis, puis on vote : il faut "
            "plus de la moitié des joueurs pour refuser. À deux, seul son refus compte. "
            "Une carte refusée revient en main, et cette paire est interdite jusqu'à la fin.",
            en="Any idea may be contested. The referee advises, then the table votes: it takes "
            "more than half the players to refuse. With two, only the referee can. "
            "A refused card goes back to its hand, and that pair is barred for the match.",
        ),
    ),
}
PENALTY = (
    Phrase(fr="Pénalité", en="Penalty"),
    Phrase(fr="Qui conteste à tort pioche une carte.", en="A failed contest costs one card."),
)
_JOKERS = Phrase(fr="Les jokers", en="Jokers")
EASY_JOKERS = (
    _JOKERS,
    Phrase(
        fr="Un SURMOKI va sur n'importe quelle carte, un PASMOKI à côté de n'importe laquelle. "
        "Toute carte peut ensuite recouvrir le joker : faites-le, ou le suivant en profitera. "
        "Un joker gardé pour la fin vous débarrasse de votre pire carte.",
        en="A SURMOKI goes on any card, a PASMOKI beside any. Any card may then cover the joker: "
        "do so, or the next player will. A joker kept for the end rids you of your worst card.",
    ),
)
KID_JOKERS = (
    _JOKERS,
    Phrase(
        fr="Un SURMOKI va sur n'importe quelle carte. Toute carte peut ensuite le recouvrir : "
        "faites-le, ou le suivant en profitera.",
        en="A SURMOKI goes on any card. Any card may then cover it: do so, or the next player "
        "will.",
    ),
)
EXPERT_JOKERS = (
    _JOKERS,
    Phrase(
        fr="Un joker vaut le mot que vous annoncez, autre que ceux des deux cartes. SURMOKI sur "
        "MACARON en annonçant CARIBOU : TABOULÉ peut alors le recouvrir. PASMOKI à côté de "
        "PÉRIGORD en annonçant NORMANDIE : recouvrez-le aussitôt par une idée, avec CAMEMBERT.",
        en="A joker stands for a word that you announce, other than those of the two cards. "
        "SURMOKI on MACARON announcing CARIBOU: TABOULÉ may then cover it. PASMOKI beside "
        "PÉRIGORD announcing NORMANDIE: cover it at once by idea, with CAMEMBERT.",
    ),
)
PROKO = (
    Phrase(fr="Tous en même temps", en="Everyone at once"),
    Phrase(
        fr="Ni tours, ni syllabes, ni jokers : posez vos idées avant les autres. Vous pouvez "
        "écarter une carte contre deux nouvelles. Si vous ne voyez plus rien, dites-le : quand "
        "tout le monde est bloqué, on retourne quatre cartes. Une contestation arrête le temps.",
        en="No turns, no syllables, no jokers: lay your ideas before the others do. You may set "
        "a card aside and take two. If you are stuck, say so: when everyone is, four cards are "
        "turned up. A contest stops the clock.",
    ),
)
VIV = (
    Phrase(fr="Les réserves", en="Reserves"),
    Phrase(
        fr="Il faut aussi vider votre réserve, par syllabe seulement, sur le centre ou sur la "
        "réserve d'un adversaire. Vous pouvez encombrer la sienne d'une carte de votre main ou, "
        "une fois par tour, du centre. Une pile de réserve compte deux cartes au plus.",
        en="You must also empty your reserve, by syllable only, onto the centre or an opponent's "
        "reserve. You may burden theirs with a card from your hand or, once a turn, from the "
        "centre. A reserve pile holds two cards at most.",
    ),
)


def sections(options: Options) -> list[Section]:
    """Only the rules of the match in hand."""
    contests = [CONTESTS[options.contests], *[PENALTY] * options.contest_penalty]
    if options.real_time:
        return [GOAL, PROKO, IDEAS, *contests]
    easy = KID_JOKERS if options.variant is Variant.KID else EASY_JOKERS
    reserves = [VIV] if options.variant is Variant.VIV else []
    jokers = EXPERT_JOKERS if options.expert else easy
    return [GOAL, TURN, SYLLABLES, IDEAS, *reserves, *contests, jokers]
