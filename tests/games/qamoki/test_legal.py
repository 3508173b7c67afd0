import msgspec

from qamoki_nlp.games.qamoki import events
from qamoki_nlp.games.qamoki.actions import Beside, Cover, Pass
from qamoki_nlp.games.qamoki.legal import attempts, legal_actions
from tests.games.qamoki.tables import Table


def test_a_bluff_is_legal_and_a_wrong_syllable_may_only_be_attempted():
    table = Table(["kalumet mélodie", "_"], "baraka")
    fits, lacks, top = map(table.id, ("kalumet", "mélodie", "baraka"))
    legal = {Cover(fits, top), Beside(fits, top), Beside(lacks, top), Pass()}
    assert set(legal_actions(table.match.view(0))) == legal
    assert set(attempts(table.match.view(0))) == legal | {Cover(lacks, top)}
    assert attempts(table.match.view(1)) == []


def test_a_view_names_only_the_cards_in_sight():
    view = Table(["kalumet", "kimono"], "baraka").match.view(0)
    assert {card.word for card in view.cards.values()} == {"kalumet", "baraka"}


def test_events_of_one_shape_stay_apart_in_json():
    told = [events.Contested(1), events.TimedOut(1)]
    assert msgspec.json.decode(msgspec.json.encode(told), type=list[events.Event]) == told
