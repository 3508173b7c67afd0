"""Why the rules refuse a move."""

from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Phrase

NOT_NOW = Phrase(fr="Ce n'est pas le moment.", en="That cannot be done now.")
NOT_YOURS = Phrase(fr="Vous ne pouvez pas jouer cette carte.", en="That card is not yours to play.")
NOT_A_TOP = Phrase(
    fr="Cette carte n'est pas au sommet d'une pile.", en="That card is not on top of a pile."
)
NO_SYLLABLE = Phrase(
    fr="{a} ({sounds_a}) et {b} ({sounds_b}) n'ont aucune syllabe commune.",
    en="{a} ({sounds_a}) and {b} ({sounds_b}) share no syllable.",
)
OPENING = Phrase(
    fr="La partie s'ouvre par une syllabe : posez un mot de votre main sur une carte du centre.",
    en="The match opens on a syllable: put a word from your hand on a card in the centre.",
)
IDEAS_ONLY = Phrase(
    fr="En PROKO, seules les idées comptent : posez la carte à côté.",
    en="In PROKO only ideas count: lay the card beside another.",
)
BARRED = Phrase(
    fr="{a} et {b} ont déjà été refusés dans cette partie.",
    en="{a} and {b} have already been refused in this match.",
)
NOTHING_BESIDE_JOKER = Phrase(
    fr="Rien ne se pose à côté d'un joker ; toute carte peut le recouvrir.",
    en="Nothing goes beside a joker; any card may cover it.",
)
SURMOKI_COVERS = Phrase(
    fr="Un Surmoki se pose sur une carte, pas à côté.",
    en="A Surmoki goes on a card, not beside it.",
)
PASMOKI_GOES_BESIDE = Phrase(
    fr="Un Pasmoki se pose à côté d'une carte, pas dessus.",
    en="A Pasmoki goes beside a card, not on it.",
)
MUST_ANNOUNCE = Phrase(
    fr="Avec les jokers experts, il faut annoncer un mot.",
    en="With expert jokers, you must announce a word.",
)
NOTHING_TO_ANNOUNCE = Phrase(
    fr="On n'annonce un mot qu'avec un joker expert.",
    en="A word is announced only with an expert joker.",
)
PASMOKI_NEEDS_COVER = Phrase(
    fr="Un Pasmoki expert se recouvre aussitôt d'un mot de votre main.",
    en="An expert Pasmoki must be covered at once with a word from your hand.",
)
COVER_SURMOKI_LATER = Phrase(
    fr="Posez d'abord le Surmoki ; vous pourrez le recouvrir ensuite.",
    en="Play the Surmoki first; you may cover it afterwards.",
)
SAME_WORD = Phrase(
    fr="Le mot annoncé, {a}, ne doit pas être une forme de {b}.",
    en="The announced word, {a}, must not be a form of {b}.",
)
OWN_RESERVE = Phrase(
    fr="On ne pose rien sur sa propre réserve.", en="Nothing goes on your own reserve."
)
RESERVES_BY_SYLLABLE = Phrase(
    fr="Avec les réserves, seules les syllabes comptent : ni idée ni joker.",
    en="Reserves are played by syllable only: no ideas and no jokers.",
)
RESERVE_PILE_FULL = Phrase(
    fr="Cette pile de réserve a déjà reçu une carte.",
    en="That reserve pile has already received a card.",
)
CENTRE_TO_RESERVE = Phrase(
    fr="Une carte du centre ne va que sur la réserve d'un adversaire.",
    en="A centre card can only go on an opponent's reserve.",
)
ONE_CENTRE_CARD = Phrase(
    fr="On ne déplace qu'une carte du centre par tour.",
    en="Only one centre card may be moved in a turn.",
)
MOVED_ALREADY = Phrase(
    fr="Cette carte a déjà bougé pendant ce tour.", en="That card has already moved this turn."
)
ASIDE_IN_PROKO = Phrase(
    fr="On n'écarte une carte qu'en PROKO.", en="Cards are set aside only in PROKO."
)
TOO_FEW_TO_DRAW = Phrase(
    fr="Il ne reste pas deux cartes à piocher.", en="There are not two cards left to draw."
)
STUCK_ALREADY = Phrase(
    fr="Vous l'avez déjà dit : on attend les autres.",
    en="You have said so already: the others are still looking.",
)


class NoSharedSyllableError(IllegalMoveError):
    def __init__(self, a: Card, b: Card) -> None:
        self.cards = a, b
        super().__init__(
            NO_SYLLABLE, a=a.label, sounds_a=_spoken(a), b=b.label, sounds_b=_spoken(b)
        )


def _spoken(card: Card) -> str:
    return "/" + ".".join(syllable.spoken for syllable in card.syllables) + "/"
