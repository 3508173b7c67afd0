"""Cards agree with `judge`."""

from itertools import combinations

import pytest

from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
from qamoki_nlp.bots.qamoki.printing import printed_card
from qamoki_nlp.bots.qamoki.seating import new_setup, referee_for
from qamoki_nlp.games.qamoki.refusals import NoSharedSyllableError
from qamoki_nlp.games.qamoki.setup import Options
from qamoki_nlp.lists.decks import load_deck
from qamoki_nlp.referee.house import House, Ruling
from qamoki_nlp.referee.syllables import hear
from qamoki_nlp.terms import Link, Verdict


def printed(words, referee):
    return [printed_card(referee.lexicon.look_up(word), False) for word in words.split()]


def test_a_printed_syllable_may_be_said_in_any_of_its_ways(referee):
    acacia, sangria = printed("acacia sangria", referee)
    assert acacia.shared_letters(sangria) == ("a", "a")


def test_a_syllable_is_named_by_its_letters_on_each_card(referee):
    kimono, equipage = printed("kimono équipage", referee)
    assert kimono.shared_letters(equipage) == ("ki", "qui")


def test_over_the_whole_deck_they_differ_only_on_a_split_that_is_not_printed(referee):
    deck = load_deck(None, referee)
    heard = {card: hear(referee.lexicon.look_up(card.word)).places for card in deck}

    def is_printed(card, sound):
        _, _, reading, position = heard[card][sound]
        before = "".join(reading.written[:position])
        return any(
            ("".join(s.written for s in card.syllables[:n]), syllable.written)
            == (before, reading.written[position])
            for n, syllable in enumerate(card.syllables)
        )

    for a, b in combinations(deck, 2):
        shared = heard[a].keys() & heard[b].keys()
        if a.shares_syllable(b):
            assert shared
        else:
            assert not any(is_printed(a, sound) and is_printed(b, sound) for sound in shared)


@pytest.mark.parametrize(("other", "verdict"), [("kimono", "accepted"), ("caribou", "refused")])
def test_the_tables_ruling_on_a_syllable_holds_for_cards_and_announced_words(other, verdict):
    house = House(rulings=[Ruling("MACARON", other, Link.SYLLABLE, Verdict(verdict))])
    referee = referee_for(Options(), house)
    deck = new_setup(1, [], Options(), printed(f"macaron {other} baraka", referee), referee).deck
    announced = DeckKnowledge(referee, deck[:1]).hear(other.upper()).word
    for a, b in ((deck[0], deck[1]), (deck[1], deck[0]), (announced, deck[0])):
        assert a.shares_syllable(b) == (verdict == "accepted")
    assert deck[0].shares_syllable(deck[2])
    assert "Your table has ruled" in str(NoSharedSyllableError(deck[0], deck[1]))


def test_a_final_e_makes_a_syllable_of_a_card_on_request(referee):
    assert printed("tomate", referee_for(Options(final_e=True)))[0].pieces == ["TO", "MA", "TE"]
    assert printed("tomate", referee)[0].pieces == ["TO", "MATE"]
