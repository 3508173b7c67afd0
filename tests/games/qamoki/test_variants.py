"""QAMOKID, PROKO and VIV'."""

from collections import Counter
from functools import partial

import pytest

from qamoki_nlp.engine.rules import IllegalMoveError, Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.qamoki.actions import SetAside
from qamoki_nlp.games.qamoki.rules import PROKO_PATIENCE, PROKO_WINDOW, QamokiRules
from qamoki_nlp.games.qamoki.setup import Jokers, Options, Setup, Variant
from qamoki_nlp.terms import Joker
from tests.games.qamoki.made_up import random_knowledge
from tests.games.qamoki.tables import NAMES, Table

proko = partial(Table, variant=Variant.PROKO)
viv = partial(Table, variant=Variant.VIV)


def dealt(variant, seed=0, **options):
    players = tuple(map(Player, NAMES[:4]))
    return QamokiRules(
        Setup(seed, players, Options(variant, **options), random_knowledge().deck)
    ).start()


def test_qamokid_has_junior_cards_and_surmokis_only():
    kinds = Counter((card.junior, card.joker) for card in dealt(Variant.KID).setup.cards)
    assert kinds == {(True, None): 160, (False, Joker.SURMOKI): 20}


def test_qamokid_keeps_ideas():
    table = Table(["xaayaazaa _", "_"], "xjayjazja", variant=Variant.KID)
    assert len(table.beside("xaayaazaa", "xjayjazja").allow().tops) == 2


@pytest.mark.parametrize(
    ("variant", "options", "reason"),
    [
        (Variant.KID, {"jokers": Jokers.EXPERT}, "for children"),
        (Variant.PROKO, {"jokers": Jokers.EXPERT}, "without jokers"),
        (Variant.PROKO, {"turn_time": 30}, "no turns"),
    ],
)
def test_an_option_that_a_variant_lacks_is_refused_with_the_reason(variant, options, reason):
    with pytest.raises(QamokiError, match=reason):
        dealt(variant, **options)


def test_proko_has_no_jokers_and_no_syllables():
    assert not any(card.joker for card in dealt(Variant.PROKO).setup.cards)
    with pytest.raises(IllegalMoveError, match="only ideas"):
        proko(["kalumet", "_"], "baraka").on("kalumet", "baraka")


def test_in_proko_everyone_plays_at_once_and_nobody_draws():
    table = proko(["bogota _", "_", "kimono _"], "colombie judoka")
    assert table.match.awaited == (0, 1, 2)
    table.beside("kimono", "judoka", seat=2).allow().beside("bogota", "colombie", seat=0).allow()
    assert list(map(len, table.state.hands)) == [1, 1, 1]


def test_setting_aside_takes_two_cards_and_is_no_win():
    table = proko(["kimono", "_"], "baraka", stock="bogota mélodie _")
    table.act(SetAside(table.id("kimono")), 0)
    assert (table.hand(), table.match.outcome) == (["bogota", "mélodie"], None)
    with pytest.raises(IllegalMoveError, match="not two cards left"):
        proko(["kimono", "_"], "baraka", stock="_").act(SetAside(table.state.aside[0]), 0)


def test_a_proko_card_stands_after_a_few_seconds_of_silence():
    table = proko(["bogota _", "_"], "colombie").beside("bogota", "colombie", seat=0)
    table.runner.advance(PROKO_WINDOW - 1)
    assert table.tops == ["colombie"]
    table.runner.advance(1)
    assert table.tops == ["colombie", "bogota"]


def test_a_contest_stops_the_clock_for_bots_too():
    def spotted_after(discussion):
        table = proko(["camembert _", "kimono _", "_"], "parmesan judoka", levels=[None, "greedy"])
        table.runner.step(1)
        table.beside("camembert", "parmesan", seat=0).contest(2).runner.advance(discussion)
        resumed = table.vote().runner.now
        return table.runner.step().at - resumed

    assert spotted_after(100_000) == spotted_after(5_000) > 0


def test_when_all_are_stuck_cards_are_turned_up():
    table = proko(["_", "_"], "baraka").passes(0)
    assert len(table.tops) == 1
    assert (len(table.passes(1).tops), table.state.passed) == (5, ())


def test_a_silent_table_counts_as_stuck():
    table = proko(["_", "_"], "baraka")
    table.runner.advance(PROKO_PATIENCE[2])
    assert len(table.tops) == 5


def test_on_a_crowded_table_the_new_cards_cover_the_oldest():
    table = proko(["_", "_"], "_ " * 20, stock="kimono bogota baraka mélodie").passes(0).passes(1)
    assert (len(table.tops), table.tops[:4]) == (20, ["kimono", "bogota", "baraka", "mélodie"])


@pytest.mark.parametrize("stock", ["", "_ " * 40])
def test_a_proko_table_where_nobody_ever_plays_ends_on_fewest_cards(stock):
    table = proko(["_ _", "_"], "baraka", stock=stock)
    assert table.runner.finish().winners == (1,)


def test_viv_deals_three_words_face_up_to_each():
    for seed in range(10):
        state = dealt(Variant.VIV, seed)
        assert list(map(len, state.reserves)) == [3] * 4
        assert not any(pile.face.joker for reserve in state.reserves for pile in reserve)


def test_a_reserve_is_shed_on_the_centre_or_on_an_opponent():
    table = viv(["_", "_"], "baraka", ["kalumet taboulé", "karibou"])
    table.on("kalumet", "baraka").on("taboulé", "karibou")
    assert (table.tops, table.reserve(0), table.reserve(1)) == (
        ["kalumet"],
        [],
        ["karibou/taboulé"],
    )


def test_the_win_takes_an_empty_hand_and_an_empty_reserve():
    table = viv(["kalumet", "_"], "baraka", ["makaron", "_"]).on("kalumet", "baraka")
    assert not table.match.outcome
    assert table.on("makaron", "kalumet").match.outcome.winners == (0,)


def test_a_card_put_on_a_reserve_stacks_and_its_owner_must_shed_each():
    table = viv(["kalumet _", "_"], "baraka", ["_", "makaron"]).on("kalumet", "makaron").passes()
    with pytest.raises(IllegalMoveError, match="not yours"):
        table.on("makaron", "baraka")
    assert table.on("kalumet", "baraka").reserve(1) == ["makaron"]
    assert table.on("makaron", "kalumet").reserve(1) == []


def test_a_reserve_pile_holds_two_cards_at_most():
    with pytest.raises(IllegalMoveError, match="already received"):
        viv(["kalumet", "_"], "_", ["_", "makaron/baraka"]).on("kalumet", "baraka")


def test_one_centre_card_a_turn_may_go_on_a_reserve_and_the_centre_is_refilled():
    table = viv(["_", "_"], "baraka kimono _ _", ["_", "makaron cormoran"]).on("baraka", "makaron")
    assert (table.reserve(1)[0], len(table.tops)) == ("makaron/baraka", 4)
    with pytest.raises(IllegalMoveError, match="one centre card"):
        table.on("kimono", "cormoran")
    assert table.passes().passes().on("kimono", "cormoran").reserve(1)[1] == "cormoran/kimono"


def test_a_card_moves_once_a_turn():
    table = viv(["kalumet _", "_"], "baraka", ["_", "makaron"]).on("kalumet", "baraka")
    with pytest.raises(IllegalMoveError, match="already moved"):
        table.on("kalumet", "makaron")


def test_uncovering_an_expert_joker_brings_its_word_back():
    table = viv(["surmoki taboulé _", "_"], "makaron _ _ _", ["bogota", "_"], jokers=Jokers.EXPERT)
    table.announce("surmoki", "makaron", "karibou").on("taboulé", "surmoki").passes()
    assert table.on("taboulé", "bogota").tops[0] == "karibou"


@pytest.mark.parametrize(
    ("way", "word", "target", "reason"),
    [
        ("beside", "kimono", "judoka", "syllable only"),
        ("beside", "bogota", "colombie", "syllable only"),
        ("on", "surmoki", "colombie", "syllable only"),
        ("on", "kimono", "pasmoki", "syllable only"),
        ("on", "cormoran", "kimono", "your own reserve"),
        ("on", "judoka", "baraka", "only go on an opponent"),
        ("on", "kimono", "colombie", "share no syllable"),
    ],
)
def test_what_reserves_do_not_allow(way, word, target, reason):
    table = viv(["bogota surmoki cormoran", "_"], "judoka baraka pasmoki", ["kimono", "colombie"])
    with pytest.raises(IllegalMoveError, match=reason):
        getattr(table, way)(word, target)


def test_hand_cards_still_open_piles_by_idea():
    table = viv(["bogota", "_"], "colombie", ["_", "_"]).beside("bogota", "colombie").allow()
    assert table.tops == ["colombie", "bogota"]


def test_only_viv_moves_centre_cards():
    with pytest.raises(IllegalMoveError, match="not yours"):
        Table(["_", "_"], "baraka kalumet").on("kalumet", "baraka")
