import random
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from qamoki_nlp import Strictness, Verdict
from qamoki_nlp.forge.ideas.fitting import read_near_misses
from qamoki_nlp.ideas.tables import Tables, Usage
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.paths import shipped
from qamoki_nlp.referee import referee as referee_module

CONCEPTS = Tables.load(shipped("models")).concepts


@pytest.fixture(scope="module")
def familiar():
    chosen = (CONCEPTS.usage == Usage.PLAYABLE) & (CONCEPTS.familiarity >= 2.8)
    return [spelling.decode() for spelling in CONCEPTS.spelling[chosen]]


@pytest.fixture(scope="module")
def pairs(familiar, referee):
    """Chance pairs, close pairs, and pairs with something wrong."""
    chance = random.Random(1)
    drawn = [tuple(chance.sample(familiar, 2)) for _ in range(150)]
    close = [(word, other) for word, _ in drawn[:30] for other in referee.related(word, 40)[::8]]
    return [*drawn, *close, ("chat", "zorglubien"), ("", "chat"), ("PATE", "FOUR")]


def idea(referee, a, b):
    return referee.judge(a, b).idea


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ("BOGOTA", "COLOMBIE", "accepted"),
        ("SPAGHETTI", "PARMESAN", "accepted"),
        ("KIMONO", "JUDOKA", "accepted"),
        ("NORMANDIE", "PERIGORD", "accepted"),
        ("CAMEMBERT", "NORMANDIE", "accepted"),
        ("MELODIE", "CORMORAN", "refused"),
        ("CAMEMBERT", "PERIGORD", "refused"),
    ],
)
def test_the_rulebooks_verdicts(referee, a, b, verdict):
    assert idea(referee, a, b).verdict == verdict


def test_the_tables_hold_sixty_thousand_words_and_names():
    assert len(CONCEPTS.spelling) > 60_000


def test_a_pair_is_ruled_alike_in_either_order(referee, pairs):
    assert [idea(referee, a, b) for a, b in pairs] == [idea(referee, b, a) for a, b in pairs]


def test_batches_grids_and_threads_equal_single_calls(referee, pairs, monkeypatch):
    alone = [referee.judge(a, b) for a, b in pairs]
    assert list(referee.judge_all(pairs)) == alone
    monkeypatch.setattr(referee_module, "PAIRS_AT_ONCE", 7)
    assert list(referee.judge_all(pairs)) == alone
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda pair: referee.judge(*pair), pairs)) == alone
    grid = referee.idea_scores(*zip(*pairs[-40:], strict=True))
    expected = np.array([judgement.idea.score for judgement in alone[-40:]], dtype=float)
    np.testing.assert_array_equal(grid.diagonal(), expected)


def test_case_and_unicode_form_change_nothing(referee, pairs):
    for a, b in pairs[::5]:
        shouted = unicodedata.normalize("NFD", a.upper())
        assert idea(referee, shouted, b.lower()) == idea(referee, a, b)


@pytest.mark.parametrize(
    ("typed", "word", "other"),
    [
        ("chevaux", "cheval", "écurie"),
        ("ECUREUILS", "écureuil", "forêt"),
        ("boulangère", "boulanger", "pain"),
        ("OEUFS", "œuf", "poule"),
        ("POMME DE TERRE", "pomme de terre", "purée"),
        ("ETATS UNIS", "États-Unis", "dollar"),
        ("LOUIS XIV", "Louis XIV", "Versailles"),
    ],
)
def test_plurals_capitals_and_phrases_reach_their_word(referee, typed, word, other):
    assert idea(referee, typed, other).score >= idea(referee, word, other).score
    assert idea(referee, word, other).verdict is Verdict.ACCEPTED


def test_the_score_is_the_share_of_chance_pairs_below(referee, familiar):
    words = random.Random(2).sample(familiar, 800)
    scores = referee.idea_scores(words[:400], words[400:])
    scores = scores[~np.isnan(scores)]
    assert len(scores) > 140_000
    for share in (0.25, 0.5, 0.9, 0.97):
        assert np.mean(scores < share) == pytest.approx(share, abs=0.15 * (1 - share) + 0.003)


@pytest.mark.parametrize("unknown", ["zorglubien", "chocolta", "Dupuisard", "", "123", "猫"])
def test_not_knowing_a_word_is_no_refusal(referee, unknown):
    assert idea(referee, unknown, "chocolat")[:3] == (Verdict.UNKNOWN, None, ())


def test_senses_are_scored_apart(referee):
    assert idea(referee, "avocat", "tribunal").verdict is Verdict.ACCEPTED
    assert idea(referee, "avocat", "salade").verdict is Verdict.ACCEPTED
    assert idea(referee, "tribunal", "salade").verdict is Verdict.REFUSED


def test_near_misses_that_the_weights_never_saw(referee):
    examples = read_near_misses(shipped("data"), held_out=True)
    verdicts = [j.idea.verdict for j in referee.judge_all(example[:2] for example in examples)]
    linked, missed = np.array(verdicts).reshape(-1, 2).T
    assert np.mean(linked == "accepted") >= 0.95
    assert np.mean(missed == "accepted") <= 0.08
    assert np.mean(missed == "refused") >= 0.85


def test_stricter_tables_accept_fewer_pairs(referee, familiar):
    chance = random.Random(3)
    pairs = [tuple(chance.sample(familiar, 2)) for _ in range(2000)]
    strict, normal, lenient = (
        {
            (judgement.a.typed, judgement.b.typed)
            for judgement in referee.with_settings(strictness=strictness).judge_all(pairs)
            if judgement.idea.verdict is Verdict.ACCEPTED
        }
        for strictness in Strictness
    )
    assert strict < normal < lenient
    assert len(normal) < 0.03 * len(pairs)


def test_related_words_are_accepted_and_leave_out_the_word_itself(referee):
    related = referee.related("VOLCAN", 25)
    assert len(set(map(bare, related)) - {"volcan"}) == 25
    assert "lave" in related
    assert {idea(referee, "VOLCAN", word).verdict for word in related} == {Verdict.ACCEPTED}
    assert referee.related("zorglubien") == []
