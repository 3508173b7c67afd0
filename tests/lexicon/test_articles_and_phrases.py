import pytest

from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.taught import taught_word
from qamoki_nlp.lexicon.words import Kind, Status


@pytest.mark.parametrize(
    ("typed", "article", "spelling"),
    [
        ("la montagne", "la", "montagne"),
        ("LA MONTAGNE", "la", "montagne"),
        ("Une étoile", "une", "étoile"),
        ("L’ELEPHANT", "l'", "éléphant"),
        ("de l'eau", "de l'", "eau"),
        ("les pommes de terre", "les", "pommes de terre"),
        ("la fontaine", "la", "fontaine"),
        ("La France", "la", "France"),
        ("le blortinier", "le", "blortinier"),
        ("Le Havre", "", "Le Havre"),
        ("le havre", "", "Le Havre"),
        ("LA FONTAINE", "", "La Fontaine"),
        ("la rochelle", "", "La Rochelle"),
        ("LA BAS", "", "là-bas"),
        ("Le Blortinier", "", "le blortinier"),
        ("la", "", "la"),
    ],
)
def test_an_article_is_set_aside_unless_it_is_part_of_a_name(lexicon, typed, article, spelling):
    lookup = lexicon.look_up(typed)
    assert (lookup.typed, lookup.article, lookup.words[0].spelling) == (typed, article, spelling)


def test_articles_change_no_verdict(referee):
    with_articles, without = referee.judge("le chat", "la souris"), referee.judge("chat", "souris")
    assert (with_articles.syllable, with_articles.idea) == (without.syllable, without.idea)


def test_a_taught_word_takes_an_article_and_a_taught_name_keeps_its_own(lexicon):
    taught = Lexicon([taught_word(word, None, lexicon) for word in ("blortinier", "La Cabane")])
    assert not taught.look_up("le blortinier").doubtful
    assert taught.look_up("LA CABANE").words[0].spelling == "La Cabane"


@pytest.mark.parametrize(
    ("typed", "lemma"), [("s'esclaffer", "esclaffer"), ("SE DOUCHER", "doucher")]
)
def test_a_reflexive_verb_is_that_verb(lexicon, typed, lemma):
    lookup = lexicon.look_up(typed)
    assert (lookup.status, lookup.doubtful) == (Status.KNOWN, False)
    assert (lookup.words[0].lemma, lookup.words[0].kind) == (lemma, Kind.VERB)


@pytest.mark.parametrize(
    "typed",
    ["coucher de soleil", "coucher du soleil", "se brosser les dents", "tarte aux myrtilles",
     "petit chat", "verre d'orangeade", "ranger sa chambre", "mon cartable", "trois oiseaux",
     "en pique-nique", "se souvenir de"],
)  # fmt: skip
def test_a_phrase_of_known_words_is_known(lexicon, typed):
    lookup = lexicon.look_up(typed)
    assert (lookup.status, lookup.doubtful, lookup.words[0].spelling) == (
        Status.KNOWN,
        False,
        typed,
    )


@pytest.mark.parametrize(
    "typed", ["girafe tortue", "pomme de tere", "chauve sourie", "se blortiner", "tarte aux"]
)
def test_other_runs_of_words_are_doubtful(lexicon, typed):
    assert lexicon.look_up(typed).doubtful


def test_a_word_is_cut_in_a_phrase_as_it_is_alone(lexicon):
    phrase, word = (lexicon.look_up(it).words[0] for it in ("ours en peluche", "peluche"))
    assert phrase.readings[0].spoken[-2:] == word.readings[0].spoken
