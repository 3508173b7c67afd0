"""The events of a match. `[pose|posez]` is a verb for someone else, then for "you"."""

from qamoki_nlp.games.qamoki.events import Fault
from qamoki_nlp.games.qamoki.setup import Variant
from qamoki_nlp.language import Phrase
from qamoki_nlp.terms import Verdict

VARIANTS = {
    Variant.CLASSIC: "Qamoki",
    Variant.KID: "QAMOKID",
    Variant.PROKO: "QAMOKI-PROKO",
    Variant.VIV: "QAMOKI-VIV'",
}
PLAYER = Phrase(fr="Joueur {number}", en="Player {number}")
ONE_CARD = Phrase(fr="une carte", en="one card")
CARDS = Phrase(fr="{count} cartes", en="{count} cards")
NO_CARD = Phrase(fr="aucune carte", en="no cards")
QUOTED = Phrase(fr="« {text} »", en="“{text}”")

TURNED_UP = Phrase(fr="On retourne {cards}.", en="Turned up: {cards}.")
TURN = Phrase(fr="Tour {turn}.", en="Turn {turn}.")
OPENS = Phrase(
    fr="{who} [ouvre|ouvrez] la partie, par une syllabe.",
    en="{who} [opens|open] the match, on a syllable.",
)
NOTHING_TO_DRAW = Phrase(
    fr="{who} [n'a|n'avez] rien à piocher.", en="{who} [has|have] nothing to draw."
)
DRAWS = Phrase(fr="{who} [pioche|piochez] {cards}.", en="{who} [draws|draw] {cards}.")
PENALTY = Phrase(
    fr="{who} [a|avez] contesté à tort et [pioche|piochez] {cards}.",
    en="{who} contested in vain and [draws|draw] {cards}.",
)
RESHUFFLED = Phrase(
    fr="Les cartes enfouies refont une pioche.", en="The buried cards make a new draw pile."
)
COVERS = Phrase(
    fr="{who} [pose|posez] {card} sur {target}{why}.",
    en="{who} [puts|put] {card} on {target}{why}.",
)
FROM_RESERVE = Phrase(fr="{card} (de [sa|votre] réserve)", en="{card} (from the reserve)")
FROM_CENTRE = Phrase(fr="{card} (du centre)", en="{card} (from the centre)")
IN_RESERVE = Phrase(fr="{card} (chez [{who}|vous])", en="{card} (in [{who}'s|your] reserve)")
ANNOUNCING = Phrase(fr="{card}, en annonçant {word}", en="{card}, announcing {word}")
SYLLABLE = Phrase(fr=" : syllabe /{sound}/", en=": syllable /{sound}/")
ON_A_JOKER = Phrase(fr=" : un joker accepte tout", en=": a joker takes any card")
LAYS = Phrase(
    fr="{who} [pose|posez] {card} à côté de {target}{why}.",
    en="{who} [lays|lay] {card} beside {target}{why}.",
)
THEN = Phrase(fr="{target}, puis {card} dessus", en="{target}, then {card} on it")
WORD_UNKNOWN = Phrase(
    fr="{who} [annonce|annoncez] {word}, que l'arbitre ne connaît pas : à la table de décider.",
    en="{who} [announces|announce] {word}, which the referee does not know: the table decides.",
)
CONTESTS = Phrase(
    fr="Toc, toc ! {who} [conteste|contestez].", en="Tap, tap! {who} [contests|contest]."
)
FINDINGS = {
    Verdict.ACCEPTED: Phrase(
        fr="L'arbitre accepte {a} et {b}{why}.", en="The referee accepts {a} and {b}{why}."
    ),
    Verdict.DEBATABLE: Phrase(
        fr="Pour l'arbitre, {a} et {b} se discutent{why}.",
        en="The referee finds {a} and {b} debatable{why}.",
    ),
    Verdict.REFUSED: Phrase(
        fr="L'arbitre refuse {a} et {b} : trop lointain.",
        en="The referee refuses {a} and {b}: too far-fetched.",
    ),
    Verdict.UNKNOWN: Phrase(
        fr="L'arbitre ne sait pas juger {a} et {b}.", en="The referee cannot judge {a} and {b}."
    ),
}
VOTED = Phrase(
    fr="Vote : {keep} pour, {against} contre ({names}).",
    en="Vote: {keep} for, {against} against ({names}).",
)
NOBODY = Phrase(fr="personne", en="nobody")
STANDS = Phrase(fr="{card} reste sur la table.", en="{card} stays on the table.")
STANDS_FOR_TWO = Phrase(
    fr="À deux, le doute profite à la carte : {card} reste.",
    en="With two players the card gets the benefit of the doubt: {card} stays.",
)
UNCONTESTED = Phrase(fr="Personne ne conteste.", en="Nobody contests.")
TAKES_BACK = Phrase(fr="{who} [reprend|reprenez] {cards}.", en="{who} [takes|take] back {cards}.")
FAULTS = {
    Fault.NOT_A_WORD: Phrase(
        fr="{word} n'est pas admis comme mot.", en="{word} is not accepted as a word."
    ),
    Fault.SAME_WORD: Phrase(
        fr="{word} est une forme du mot d'une des cartes.",
        en="{word} is a form of the word on one of the cards.",
    ),
    Fault.NO_SYLLABLE: Phrase(
        fr="{word} et {target} n'ont aucune syllabe commune.",
        en="{word} and {target} share no syllable.",
    ),
    Fault.BARRED: Phrase(
        fr="Ce lien avec {word} a déjà été refusé.", en="That link with {word} was refused before."
    ),
}
SETS_ASIDE = Phrase(fr="{who} [écarte|écartez] {card}.", en="{who} [sets|set] {card} aside.")
PASSES = Phrase(fr="{who} [passe|passez].", en="{who} [passes|pass].")
STOPS = Phrase(
    fr="{who} [s'arrête|vous arrêtez], avec {cards}.", en="{who} [stops|stop], with {cards} left."
)
STUCK = Phrase(fr="{who} ne [voit|voyez] plus rien.", en="{who} [is|are] stuck.")
TIMED_OUT = Phrase(
    fr="Temps écoulé : {who} [passe|passez] la main.", en="{who} [runs|run] out of time."
)
GOES_OUT = Phrase(
    fr="{who} [n'a|n'avez] plus de carte et [gagne|gagnez] la partie !",
    en="{who} [has|have] no card left and [wins|win] the match!",
)
HAS_FEWEST = Phrase(
    fr="Plus rien à piocher ni à jouer. {who} [a|avez] le moins de cartes et [gagne|gagnez] !",
    en="Nothing left to draw or play. {who} [has|have] the fewest cards and [wins|win]!",
)
SHARED_WIN = Phrase(
    fr="Plus rien à piocher ni à jouer. Victoire partagée : {names}.",
    en="Nothing left to draw or play. The win is shared: {names}.",
)

HINT = Phrase(fr="Indice : {move}{why}.", en="Hint: {move}{why}.")
ON = Phrase(fr="{card} sur {target}", en="{card} on {target}")
BESIDE = Phrase(fr="{card} à côté de {target}", en="{card} beside {target}")
NO_HINT = Phrase(
    fr="Indice : rien de sûr. Passez, ou tentez une idée.",
    en="Hint: nothing safe. Pass, or try an idea.",
)
KEEP_JOKER = Phrase(
    fr="Indice : rien de sûr sans joker. Gardez le vôtre pour finir, ou jouez-le maintenant.",
    en="Hint: nothing safe without a joker. Keep yours for the finish, or play it now.",
)
PRINTED_SPLIT = Phrase(
    fr="En partie, seule compte la découpe imprimée sur la carte.",
    en="In a match, only the split printed on the card counts.",
)
