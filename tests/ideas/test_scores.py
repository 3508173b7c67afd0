import random
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from qamoki_nlp import QamokiError, Strictness, Verdict
from qamoki_nlp.forge.ideas.fitting import read_labelled
from qamoki_nlp.forge.ideas.scale import chance_words
from qamoki_nlp.ideas.tables import Tables
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.paths import shipped
from qamoki_nlp.referee import referee as referee_module
from qamoki_nlp.referee.ideas import BARS

TABLES = Tables.load(shipped("models"))
CONCEPTS = TABLES.concepts


@pytest.fixture(scope="module")
def familiar():
    return [spelling.decode() for spelling in CONCEPTS.spelling[chance_words(TABLES)]]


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
    for share in (0.25, 0.5, *BARS[Strictness.NORMAL]):
        assert np.mean(scores < share) == pytest.approx(share, abs=0.15 * (1 - share) + 0.003)


@pytest.mark.parametrize("unknown", ["zorglubien", "chocolta", "Dupuisard", "", "123", "猫"])
def test_not_knowing_a_word_is_no_refusal(referee, unknown):
    assert idea(referee, unknown, "chocolat")[:3] == (Verdict.UNKNOWN, None, ())


def test_two_senses_of_a_word_are_not_linked_by_it(referee):
    assert idea(referee, "avocat", "tribunal").verdict is Verdict.ACCEPTED
    assert idea(referee, "avocat", "salade").verdict is Verdict.ACCEPTED
    assert idea(referee, "tribunal", "salade").verdict is Verdict.REFUSED


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("AVION", "VOITURE"),
        ("PORTUGAL", "CANADA"),
        ("TOURNESOL", "HORTENSIA"),
        ("PROFESSEUR", "DICTIONNAIRE"),
        ("FERRARI", "MONACO"),
        ("PAPILLON", "ESTOMAC"),
    ],
)
def test_a_fair_argument_is_not_refused(referee, a, b):
    assert idea(referee, a, b).verdict in (Verdict.ACCEPTED, Verdict.DEBATABLE)


@pytest.mark.parametrize(("a", "b"), [("INFUSION", "TABOULE"), ("ABREUVOIR", "LAMANTIN")])
def test_one_shared_word_gets_no_pair_accepted(referee, a, b):
    assert idea(referee, a, b).verdict in (Verdict.REFUSED, Verdict.DEBATABLE)


def test_near_misses_that_the_weights_never_saw(referee):
    lines = (shipped("data") / "near-misses.tsv").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines[1:]]
    linked, missed = (
        np.array([j.idea.verdict for j in referee.judge_all((row[0], row[n]) for row in rows)])
        for n in (1, 2)
    )
    assert np.mean(linked == "accepted") >= 0.95
    assert np.mean(missed == "accepted") <= 0.08
    # Many share a broad kind (two brands, two places), which is an argument.
    assert np.mean(missed == "refused") >= 0.7


def test_verdicts_agree_with_labels_that_the_weights_never_saw(referee):
    """They were drawn around the bars, so they are much harder than pairs at a table."""
    examples = read_labelled(shipped("data"), held_out=True)
    verdicts = np.array([j.idea.verdict for j in referee.judge_all(e[:2] for e in examples[::2])])
    arguable, valid = np.array([example.linked for example in examples]).reshape(-1, 2).T
    assert np.mean(arguable[verdicts == "accepted"]) >= 0.8
    assert np.mean(valid[verdicts == "refused"]) <= 0.06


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


def test_neighbours_are_ranked_on_a_scale_that_does_not_level_off(referee):
    words, similarities = zip(*referee.neighbours("volcan", 200), strict=True)
    assert {"lave", "éruption"} < set(words[:15])
    assert 1 > similarities[0] > similarities[10] + 0.01 > similarities[50] + 0.02
    assert list(similarities) == sorted(similarities, reverse=True)
    assert referee.similarities(["volcan"], ["lave"])[0, 0] == similarities[words.index("lave")]
    assert referee.neighbours(["volcan", "zorglubien"]) == referee.neighbours([]) == []


def test_tables_of_another_format_are_refused(tmp_path):
    (tmp_path / "ideas").mkdir()
    (tmp_path / "ideas/format").write_text("1")
    with pytest.raises(QamokiError, match="another release"):
        Tables.load(tmp_path)
