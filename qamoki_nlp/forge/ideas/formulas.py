"""Words that say little about a thing."""

# The lexicographer's own words, which say how a thing is defined and not what it is.
_WORDS = """
    action agir ainsi ancien appartenir appeler autre avoir caractère celui certain chose concerner
    considérer consister constituer correspondre dernier destiner devenir différent dire divers
    donner désigner ellipse ensemble espèce exemple extension fait faire figuré forme former façon
    genre grand général manière mettre mot même nom objet opposition parler particulier partie
    permettre personne petit plusieurs pouvoir prendre propre présenter qualifier qualité quelqu'un
    rapport rapporter relatif rendre résultat sens servir situer sorte synonyme terme tel tout
    base composer comporter contenir famille obtenir originaire posséder produire provenir
    trouver type utiliser variante état être
"""
FORMULAS = frozenset(_WORDS.split())

# Being both animals, or both objects, is no shared idea.
_CLASSES = """
    action animal animaux appareil caractère chose dispositif endroit grand lieu métier nom objet
    personnage personne petit plante produit qualité végétal état
"""
TOO_BROAD = frozenset(_CLASSES.split())

# The verbs and fillers of set phrases, which tie nothing: "prendre" does not go with "mouche".
_LIGHT = """
    aller après avant bon contre coup donner grand jusqu laisser mettre passer petit pouvoir prendre
    rendre savoir son tenir ton venir
"""
LIGHT_WORDS = frozenset(_LIGHT.split())
