from qamoki_nlp.lists.typed_pairs import split_pair


def test_a_typed_pair_may_elide():
    assert split_pair("chat à côté d’éléphant") == ["chat", "éléphant"]
