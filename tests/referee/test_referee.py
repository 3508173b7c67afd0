import gc
import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest

from qamoki_nlp import House, Link, Referee, Strictness, Verdict
from qamoki_nlp.referee.house import Ruling, TaughtWord
from qamoki_nlp.referee.lessons import taking_as_spelled


@pytest.mark.parametrize(
    ("pairs", "error"),
    [
        ([("chat", "chien", "loup"), ("pain", "mie", "four")], ValueError),
        ([("chat",), ("chien",)], ValueError),
        ([("chat", "chien"), ()], ValueError),
        (("or", "os"), TypeError),
        ("chat", TypeError),
        ({"or": "argent"}, TypeError),
        ([("chat", None)], TypeError),
        ([("chat", float("nan"))], TypeError),
        ([(b"chat", b"chien")], TypeError),
    ],
)
def test_what_is_not_pairs_of_words_raises(referee, pairs, error):
    with pytest.raises(error):
        list(referee.judge_all(pairs))


def test_pairs_may_be_lists_or_the_rows_of_an_array(referee):
    pairs = [["calumet", "baraka"], ["chat", "kimono"]]
    expected = [referee.judge(*pair).record() for pair in pairs]
    for given in (pairs, np.array(pairs), map(iter, pairs)):
        assert [each.record() for each in referee.judge_all(given)] == expected


@pytest.mark.parametrize(
    ("left", "right"), [("chat", "chien"), (["chat"], "chien"), ([["chat"]], ["chien"])]
)
def test_a_grid_takes_two_lists_of_words(referee, left, right):
    with pytest.raises(TypeError):
        referee.idea_scores(left, right)


def test_one_string_is_not_a_list_of_words(referee):
    with pytest.raises(TypeError):
        referee.lexicon.look_up_all("chat")
    with pytest.raises(TypeError):
        referee.judge(["chat"], "chien")


def test_a_referee_keeps_its_house_and_settings_in_another_process():
    house = House(
        [TaughtWord("zorblax", "zor-bla")], [Ruling("télé", "balai", Link.IDEA, Verdict.ACCEPTED)]
    )
    referee = Referee(house).with_settings(strictness=Strictness.LENIENT, strict_sounds=True)
    pairs = [("télé", "balai"), ("zorblax", "blabla"), ("spaghetti", "parmesan")]
    here = list(referee.judge_all(pairs))
    assert len(pickle.dumps(referee)) < 2000, "the loaded tables must stay behind"
    assert pickle.loads(pickle.dumps(referee)).strictness is Strictness.LENIENT
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert list(pool.map(referee.judge, *zip(*pairs, strict=True))) == here


def test_pickling_keeps_how_words_are_read(referee):
    exact = taking_as_spelled(referee.with_settings(final_e=True), ["marche"])
    (word,) = pickle.loads(pickle.dumps(exact)).lexicon.look_up("marche").words
    assert word.readings[0].written == ("mar", "che")


def test_the_garbage_collector_is_left_alone(monkeypatch):
    for name in ("disable", "freeze", "set_threshold"):
        monkeypatch.setattr(gc, name, lambda *_: pytest.fail("the collector is the caller's"))
    assert Referee().judge("calumet", "baraka").accepted
