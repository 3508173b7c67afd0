from qamoki_nlp.host.offers import merged
from qamoki_nlp.host.scene import Offer


def test_merged_offers_lose_no_move_and_keep_other_actions_apart():
    def beside(cards, targets):
        return Offer("Beside", {"do": "beside"}, {"card": cards, "target": targets})

    others = Offer("Yes", {"do": "vote", "keep": True}), Offer("No", {"do": "vote", "keep": False})
    offers = beside((1,), (7, 8)), beside((2, 3), (8, 9)), *others
    assert merged(offers) == (beside((1, 2, 3), (7, 8, 9)), *others)
