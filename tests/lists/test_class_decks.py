import pytest

from qamoki_nlp.lexicon.junior import junior_words
from qamoki_nlp.lists.decks import load_deck, read_deck
from qamoki_nlp.phonetics.phonemes import fold

NOUNS = "chat vache lapin maison école cartable tomate fleur soleil neige bateau robe bouche"
WORDS = [*NOUNS.split(), "coupe", "coupé", "lundi", "manger", "hippopotame", "Zorblax"]


def test_a_class_keeps_all_its_words(qamoki, saved, referee, tmp_path):
    out = tmp_path / "deck.csv"
    made = qamoki("deck", "new", saved(", ".join(WORDS)), "--class", "--out", out, "--json")
    (record,) = made.records
    assert set(WORDS) < set(record["cards"]) == set(record["junior_cards"])
    assert set(record["cards"]) - set(WORDS) <= set(junior_words())
    assert {word for it in record["lonely"] for word in it["add"]} <= set(junior_words())
    assert "Zorblax" in made.stderr
    assert record["simulation"]["finished"] == record["simulation"]["games"]
    cards = {card.word: card for card in load_deck(out, referee)}
    for word in ("chat", "lapin", "maison", "cartable", "bateau"):
        assert sum(map(cards[word].shares_syllable, cards.values())) > 1
    checked = qamoki("deck", "check", out)
    assert "not 3" not in checked.stdout
    assert "easy bots" in checked.stdout


def test_a_class_reads_the_usual_cuts_and_not_three_syllables_at_any_cost(referee, saved):
    words = saved("chat\nloup\nlapin\npiano\nboulangerie")
    cards = read_deck(words, referee, all_junior=True).cards
    cuts = ["-".join(it.written for it in card.syllables) for card in cards]
    assert cuts[-2:] == ["pia-no", "bou-lan-ge-rie"]
    assert [len(card.syllables) for card in load_deck(words, referee)[-2:]] == [3, 3]


@pytest.mark.parametrize(
    ("word", "cuts", "written", "spoken"),
    [
        ("tomate", "to-ma-te", "to ma te", "tɔ ma tə"),
        ("ballon", "BA·LLON", "ba llon", "ba lɔ̃"),
        ("arc-en-ciel", "arc-en-ciel", "arc- en- ciel", "aʁ kɑ̃ sjɛl"),
        ("éléphant", "éle/phant", "élé phant", "ele fɑ̃"),
    ],
)
def test_a_deck_gives_its_own_cuts(referee, saved, word, cuts, written, spoken):
    deck = read_deck(saved(f"mot;découpage\n{word};{cuts}"), referee, syllables=3)
    ((checked, card),) = deck.rows
    assert checked.flaws == ()
    assert [it.written for it in card.syllables] == written.split()
    assert [it.sound for it in card.syllables] == list(map(fold, spoken.split()))


@pytest.mark.parametrize("cuts", ["to-ma", "t-omate", "to-ma-to", "-", "3"])
def test_cuts_that_do_not_fit_are_a_flaw(referee, saved, cuts):
    ((checked, card),) = read_deck(saved(f"mot;cuts\ntomate;{cuts}"), referee).rows
    assert (checked.flaws, card.pieces) == (("cuts",), ["TO", "MATE"])


def test_a_deck_made_with_a_final_e_keeps_it(qamoki, saved, referee, tmp_path):
    out = tmp_path / "deck.csv"
    qamoki("deck", "new", saved("tomate"), "--class", "--size", 36, "--final-e", "--out", out)
    assert ["TO", "MA", "TE"] in [card.pieces for card in load_deck(out, referee)]


def test_an_existing_file_is_replaced_only_by_force(qamoki, saved):
    source, out = saved("chat"), saved("edited by hand", "report.csv")
    refused = qamoki("check", "words", source, "--out", out)
    assert (refused.returncode, out.read_text()) == (2, "edited by hand")
    assert "--force" in refused.stderr
    assert qamoki("check", "words", source, "--out", out, "--force").returncode == 0
    assert "chat" in out.read_text(encoding="utf-8")
