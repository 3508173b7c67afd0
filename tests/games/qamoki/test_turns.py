"""The deal, a turn, and the end."""

from collections import Counter

import pytest

from qamoki_nlp.engine.match import Match, Move
from qamoki_nlp.engine.rules import IllegalMoveError, Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.qamoki.actions import Beside, Cover, SetAside, TimeUp
from qamoki_nlp.games.qamoki.rules import QamokiRules
from qamoki_nlp.games.qamoki.setup import Options, Setup
from qamoki_nlp.games.qamoki.stock import turn_up
from qamoki_nlp.terms import Joker
from tests.games.qamoki.made_up import random_knowledge
from tests.games.qamoki.tables import DECK, FILLERS, NAMES, Table


def dealt(seed, players=4, deck=None):
    seats = tuple(map(Player, (NAMES * 2)[:players]))
    return Match(QamokiRules(Setup(seed, seats, Options(), tuple(deck or random_knowledge().deck))))


def able_to_open(state, piles):
    cards = state.setup.cards
    return {
        seat
        for seat, hand in enumerate(state.hands)
        if any(cards[card].sounds & pile.face.sounds for card in hand for pile in piles)
    }


def test_the_box_holds_twenty_jokers_of_each_kind_for_440_words():
    kinds = Counter(card.joker for card in dealt(0).state.setup.cards)
    assert kinds == {None: 440, Joker.SURMOKI: 20, Joker.PASMOKI: 20}


@pytest.mark.parametrize("players", range(2, 9))
def test_six_cards_each_and_four_words_face_up(players):
    states = [dealt(seed, players).state for seed in range(20)]
    assert {len(hand) for state in states for hand in state.hands} == {6}
    assert min(len(state.centre) for state in states) == 4
    assert not any(pile.face.joker for state in states for pile in state.centre)
    assert any(state.setup.cards[card].joker for state in states for card in state.hands[0])


@pytest.mark.parametrize("players", [0, 1, 9])
def test_two_to_eight_players(players):
    with pytest.raises(QamokiError, match="2 to 8 players"):
        dealt(0, players)


def test_a_deck_too_small_says_how_many_words_it_takes():
    with pytest.raises(QamokiError, match="at least 36 words; the deck has 35"):
        dealt(0, deck=DECK[:35])


def test_the_opener_is_a_seeded_pick_among_those_who_can_start():
    states = [dealt(seed).state for seed in range(60)]
    assert all(state.seat in able_to_open(state, state.centre) for state in states)
    assert any(state.seat != min(able_to_open(state, state.centre)) for state in states)
    assert dealt(7).state == states[7]


def test_cards_are_turned_up_one_by_one_until_someone_can_start():
    states = [state for seed in range(80) if len((state := dealt(seed, 2).state).centre) > 4]
    assert states
    for state in states:
        assert able_to_open(state, state.centre)
        assert not able_to_open(state, state.centre[:-1])


def test_a_deck_with_no_shared_syllable_still_starts():
    state = dealt(0, deck=FILLERS).state
    assert (state.opening, state.turn) == (False, 1)


def test_a_joker_turned_up_goes_under_the_draw_pile():
    table = Table(["_", "_"], "_", stock="surmoki kimono bogota")
    state = turn_up(table.state, 1)
    assert state.centre[-1].face.word == "kimono"
    assert [table.cards[card].word for card in state.stock] == ["bogota", "Surmoki"]


def test_the_opener_covers_then_draws_and_may_go_on():
    table = Table(["kalumet _", "_"], "baraka", stock="makaron _").change(opening=True)
    table.on("kalumet", "baraka")
    assert "makaron" in table.hand()
    assert table.on("makaron", "kalumet").tops == ["makaron"]
    assert len(table.hand()) == 1


@pytest.mark.parametrize("move", [(Beside, "bogota"), (Cover, "surmoki"), (Beside, "pasmoki")])
def test_the_match_opens_only_on_a_syllable(move):
    table = Table(["bogota surmoki pasmoki", "_"], "colombie").change(opening=True)
    with pytest.raises(IllegalMoveError, match="opens on a syllable"):
        table.act(move[0](table.id(move[1]), table.id("colombie")))


def test_an_opener_who_declines_draws_all_the_same():
    table = Table(["kalumet", "_"], "baraka").change(opening=True).passes()
    assert (len(table.hand(0)), table.state.seat, table.state.opening) == (2, 1, False)


def test_turns_go_clockwise_and_begin_with_a_draw():
    table = Table(["_", "_", "_"], "baraka")
    for seat in (1, 2, 0):
        table.passes()
        assert table.match.awaited == (seat,)
        assert len(table.hand(seat)) == 2


def test_nobody_plays_out_of_turn_or_from_another_hand():
    table = Table(["_", "kalumet"], "baraka")
    with pytest.raises(IllegalMoveError, match="not your move"):
        table.on("kalumet", "baraka", seat=1)
    with pytest.raises(IllegalMoveError, match="not yours"):
        table.on("kalumet", "baraka")


def test_a_chain_uses_the_tops_just_played():
    table = Table(["karibou taboulé bogota colombie _", "_"], "makaron")
    table.on("karibou", "makaron").on("taboulé", "karibou").on("bogota", "taboulé")
    assert table.beside("colombie", "bogota").allow().tops == ["bogota", "colombie"]
    assert table.match.awaited == (0,)


def test_a_buried_card_is_dead():
    with pytest.raises(IllegalMoveError, match="not on top"):
        Table(["kalumet", "_"], "baraka/kimono").on("kalumet", "baraka")


@pytest.mark.parametrize("word", ["taboulé", "karnaval"])
def test_a_wrong_syllable_is_refused_at_once_and_costs_nothing(word):
    table = Table([word, "_"], "makaron", contest_penalty=True)
    before = table.state
    with pytest.raises(IllegalMoveError, match=r"MA·KA·RON share no syllable"):
        table.on(word, "makaron")
    assert table.state == before


def test_where_both_links_hold_the_player_chooses():
    assert Table(["kalumet _", "_"], "baraka").on("kalumet", "baraka").tops == ["kalumet"]
    table = Table(["kalumet _", "_"], "baraka").beside("kalumet", "baraka").contest()
    assert table.tops == ["baraka", "kalumet"]


def test_playing_is_never_compulsory():
    assert Table(["kalumet", "_"], "baraka").passes().hand() == ["kalumet"]


def test_the_first_with_no_card_wins():
    outcome = Table(["kalumet", "_"], "baraka").on("kalumet", "baraka").match.outcome
    assert (outcome.winners, outcome.cause) == ((0,), "went out")


def test_an_empty_draw_pile_is_refilled_from_the_buried_cards():
    table = Table(["_", "_"], "bogota/kimono/baraka mélodie", stock="").passes()
    assert [len(pile.cards) for pile in table.state.centre] == [1, 1]
    assert {table.hand(1)[-1], table.cards[table.state.stock[0]].word} == {"bogota", "kimono"}


@pytest.mark.parametrize(("last", "winners"), [("_ _ _", (1,)), ("_", (1, 2))])
def test_with_nothing_to_draw_a_round_of_passes_gives_the_win_to_fewest_cards(last, winners):
    table = Table(["_ _", "_", last], "baraka", stock="").passes().passes()
    assert not table.match.outcome
    outcome = table.passes().match.outcome
    assert (outcome.winners, outcome.cause) == (winners, "fewest cards")


def test_a_card_played_breaks_the_round_of_passes():
    table = Table(["_", "bogota _"], "colombie", stock="").passes()
    table.beside("bogota", "colombie").allow().passes().passes()
    assert not table.match.outcome
    assert table.passes().match.outcome


def test_there_is_no_turn_clock_by_default():
    table = Table(["_", "_"], "baraka")
    table.runner.advance(10**9)
    assert table.match.log == []


def test_when_time_runs_out_the_turn_ends_and_played_cards_stay():
    table = Table(["kalumet _", "_"], "baraka", turn_time=20)
    table.runner.advance(15_000)
    table.on("kalumet", "baraka").runner.advance(4_999)
    assert table.state.seat == 0
    table.runner.advance(1)
    assert (table.state.seat, table.tops) == (1, ["kalumet"])


def test_the_turn_clock_stands_still_during_a_contest():
    table = Table(["bogota _", "_"], "colombie", turn_time=20).beside("bogota", "colombie")
    table.runner.advance(60_000)
    table.allow().runner.advance(19_999)
    assert table.state.seat == 0


def test_a_player_cannot_ring_the_clock_or_set_a_card_aside():
    table = Table(["kimono", "_"], "baraka", turn_time=20)
    for action in (TimeUp(), SetAside(table.id("kimono"))):
        with pytest.raises(IllegalMoveError):
            table.match.play(Move(0, 0, action))
