from itertools import combinations

import pytest

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.lists.balance.audit import audit_deck
from qamoki_nlp.lists.balance.building import Request, build_deck
from qamoki_nlp.lists.balance.mending import mends
from qamoki_nlp.lists.balance.standards import Partnership, partners_needed
from qamoki_nlp.lists.decks import load_deck, read_deck

OWN = ["calumet", "baraka", "caribou", "macaron", "taboulé"]
OWN += ["Bogota", "Colombie", "spaghetti", "parmesan", "kimono"]


def as_list(cards):
    return "\n".join(["mot;junior", *(f"{it.word};{'x' * it.junior}" for it in cards)])


def test_the_built_in_deck_plays_well(qamoki, referee):
    done = qamoki("deck", "check", "--json")
    (record,) = done.records
    assert (done.returncode, record["problems"]) == (0, [])
    assert (record["words"], record["junior"], len(set(record["cards"]))) == (440, 160, 440)
    assert 4.5 <= record["syllable_rate"] <= 7
    assert 1.5 <= record["idea_rate"] <= 3
    assert record["median_turns"] >= 12
    assert not any(map(is_offensive, record["cards"]))
    assert {len(card.syllables) for card in load_deck(None, referee)} == {3}


def test_partner_counts_scale_down_but_not_up():
    assert list(partners_needed(440, 160).values()) == [8, 2, 3]
    assert list(partners_needed(1000, 1000).values()) == [8, 2, 3]
    assert list(partners_needed(200, 73).values()) == [4, 1, 1]
    assert list(partners_needed(40, 10).values()) == [1, 0, 0]


def test_rates_are_those_of_the_referee(referee, small_deck):
    pairs = list(combinations(small_deck.cards, 2))
    judged = referee.judge_all((a.word, b.word) for a, b in pairs)
    ideas = sum(judgement.idea.verdict == "accepted" for judgement in judged)
    syllables = sum(a.shares_syllable(b) for a, b in pairs)
    assert small_deck.rate(Partnership.IDEA) == round(100 * ideas / len(pairs), 2)
    assert small_deck.rate(Partnership.SYLLABLE) == round(100 * syllables / len(pairs), 2)


def test_a_bad_row_is_no_card_and_stops_nothing(referee, saved):
    text = "mot;junior\ncaribou;oui\n12;\nCARIBOUS;non\nchat;\nmacaron;bof\nmerde;oui"
    deck = read_deck(saved(text), referee)
    cards = [(card.word, card.junior) for card in deck.cards]
    assert cards == [("caribou", True), ("chat", False), ("macaron", False), ("merde", True)]
    flaws = [flaw for row in deck.rows for flaw in row.word.flaws]
    assert flaws == ["invalid", "duplicate", "junior_mark", "not_for_children"]


def test_the_suggested_words_mend_a_lonely_card(referee, saved, small_deck):
    def audit(cards):
        return audit_deck(load_deck(saved(cards), referee), referee, games=1)

    (lonely,) = load_deck(saved("montgolfière"), referee)
    others = as_list(card for card in small_deck.cards if not card.shares_syllable(lonely))
    before = audit(f"{others}\nmontgolfière")
    offers = mends(before, before.lacks, referee)
    own = {lack.kind: words for lack, words in offers.items() if lack.card.word == lonely.word}
    assert Partnership.SYLLABLE in own
    added = "\n".join(word for words in own.values() for word in words)
    mended = audit(f"{others}\nmontgolfière\n{added}")
    assert lonely.word not in [lack.card.word for lack in mended.lacks]


def test_a_deck_is_balanced_and_seeded(referee, small_deck):
    assert small_deck.plays_well
    assert (len(small_deck.cards), small_deck.juniors) == (100, 36)
    assert small_deck.games.finished == small_deck.games.games
    again, other = (build_deck(Request(100, seed=seed), referee).audit for seed in (1, 2))
    assert again.cards == small_deck.cards
    assert len(set(other.cards) & set(again.cards)) < 50


def test_a_junior_deck_on_a_theme(referee):
    audit, _, on_theme = build_deck(Request(100, themes=["animaux"], junior=True), referee)
    assert audit.plays_well
    assert audit.juniors == 100
    related = referee.judge_all(("animaux", card.word) for card in audit.cards)
    assert sum(it.idea.verdict == "accepted" for it in related) >= on_theme >= 10


def test_a_long_list_is_chosen_from(referee):
    own = load_deck(None, referee)
    built = build_deck(Request(60, own), referee)
    assert built.audit.plays_well
    assert built.own >= 57


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        (Request(10), "from 36"),
        (Request(1000, junior=True), "Only .* words"),
        (Request(100, themes=["cuisinnne"]), "knows nothing.*cuisine"),
    ],
)
def test_impossible_requests_say_why(referee, request_, message):
    with pytest.raises(QamokiError, match=message):
        build_deck(request_, referee)


def test_from_a_list_to_a_match(qamoki, saved, tmp_path):
    source, out = saved("\n".join([*OWN, "chat", "chocolta"])), tmp_path / "deck.xlsx"
    made = qamoki("deck", "new", source, "--size", 100, "--out", out, "--json")
    assert made.returncode == 0
    assert set(OWN) < set(made.records[0]["cards"])
    assert "Row 11 is left out: “chat” has 1 syllable, not 3." in made.stderr
    assert "Did you mean chocolat" in made.stderr
    checked = qamoki("deck", "check", out, "--json", "--out", tmp_path / "deck.html")
    assert checked.records[0].items() <= made.records[0].items()
    assert (tmp_path / "deck.html").read_text(encoding="utf-8").count("<figure>") == 4
    played = qamoki("simulate", "qamoki", "--deck", out, "--games", 5, "--json")
    assert played.records[0]["finished"] == 5


def test_words_that_forbid_a_balance_are_kept_and_explained(qamoki, saved, referee, tmp_path):
    alike = referee.lexicon.with_syllable("ka", 40)
    source = saved("\n".join(word.spelling for word in alike))
    out = tmp_path / "deck.tsv"
    done = qamoki("deck", "new", source, "--size", 50, "--any-length", "--out", out)
    assert done.returncode == 1
    assert "Too many pairs share a syllable" in done.stdout
    assert "No balanced deck of this size" in done.stdout
    assert len(load_deck(out, referee)) == 50


def test_a_list_too_small_to_play(qamoki, saved):
    source = saved("\n".join([*OWN, "12"]))
    checked = qamoki("deck", "check", source)
    assert checked.returncode == 1
    assert "at least 36 words" in checked.stdout
    played = qamoki("play", "--deck", source)
    assert played.returncode == 2
    assert "Row 11 is left out" in played.stderr
    assert "the deck has 10" in played.stderr
