import msgspec
import pytest

from qamoki_nlp.bots.qamoki.review import Bluff, Review, review
from qamoki_nlp.bots.qamoki.seating import bot_for, seat_bots
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.games.qamoki.chains import Step
from qamoki_nlp.games.qamoki.rules import QamokiRules
from qamoki_nlp.games.qamoki.setup import Jokers, Options, Setup, Variant
from qamoki_nlp.terms import Link
from tests.games.qamoki.made_up import GOOD_PLEA, random_knowledge
from tests.games.qamoki.tables import KNOWLEDGE, Table


def test_it_tells_the_win_that_was_missed_the_best_chain_and_the_hands():
    table = Table(
        ["bogota colombie", "karibou taboulé"],
        "makaron cormoran/périgord",
        stock="kalumet normandie",
    )
    table.passes().on("kalumet", "makaron").passes()
    table.beside("normandie", "périgord").allow().beside("bogota", "normandie").allow()
    found = review(table.beside("colombie", "bogota").allow().match, KNOWLEDGE)
    (missed,) = found.missed
    assert (missed.seat, missed.laid, missed.wins) == (1, 1, True)
    assert len(missed.chain.steps) == 3
    assert Step("taboulé", "karibou", Link.SYLLABLE) in missed.chain.steps
    assert [step.card for step in found.best_chain.steps] == ["normandie", "bogota", "colombie"]
    assert found.bluffs == (Bluff(0, 5, "bogota", "normandie", caught=False),)
    assert found.hands == ((), ("karibou", "taboulé"))


def test_a_caught_bluff_is_told_but_not_an_idea_that_a_plea_made_good():
    table = Table(["mélodie", "_"], "cormoran baraka").beside("mélodie", "cormoran").contest()
    table.beside("mélodie", "baraka").contest(plea=GOOD_PLEA)
    assert review(table.match, KNOWLEDGE).bluffs == (Bluff(0, 3, "mélodie", "cormoran", True),)


def test_a_deal_in_progress_has_no_review():
    with pytest.raises(ValueError, match="not over"):
        review(Table(["_", "_"], "baraka").match, KNOWLEDGE)


@pytest.mark.parametrize(
    "options", [{"variant": variant} for variant in Variant] + [{"jokers": Jokers.EXPERT}], ids=str
)
def test_every_deal_of_every_variant_has_one_that_survives_json(options):
    knowledge = random_knowledge()
    players = (Player("Ana"), Player("Bob", "hard"), Player("Cléo", "hard"))
    setup = Setup(3, players, Options(rounds=3, **options), knowledge.deck)
    runner = seat_bots(Match(QamokiRules(setup)), knowledge)
    runner.seat(0, bot_for(setup, 0, "easy", knowledge))
    runner.finish()
    reviews = [review(runner.match, knowledge, deal) for deal in (1, 2, 3)]
    assert {missed.seat for found in reviews for missed in found.missed} == {0}
    assert reviews[-1] == review(runner.match, knowledge)
    assert msgspec.json.decode(msgspec.json.encode(reviews), type=list[Review]) == reviews
