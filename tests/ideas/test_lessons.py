import os
from importlib.util import find_spec

import pytest

from qamoki_nlp import House, QamokiError, Referee, Verdict
from qamoki_nlp.forge import extra
from qamoki_nlp.forge.teaching import related_by_definition
from qamoki_nlp.ideas.evidence import Ground
from qamoki_nlp.referee.house import TaughtWord


def taught(**related):
    words = tuple(TaughtWord(word, None, tuple(others.split())) for word, others in related.items())
    return Referee(House(words=words))


def test_a_taught_word_is_tied_to_its_words_and_resembles_them():
    referee = taught(Zorbinou="chien niche laisse")
    tie = referee.judge("NICHES", "ZORBINOU").idea
    assert (tie.verdict, tie.evidence[0].ground) == (Verdict.ACCEPTED, Ground.TAUGHT)
    assert referee.judge("Zorbinou", "caniche").idea.verdict is Verdict.ACCEPTED
    assert referee.judge("Zorbinou", "symphonie").idea.verdict is Verdict.REFUSED
    assert {"chien", "niche", "laisse"} <= set(referee.related("Zorbinou"))
    assert referee.related("niche")[0] == "Zorbinou"


def test_two_unknown_words_can_be_tied_and_stay_unknown_otherwise():
    referee = taught(Zorbinou="Flabidule")
    assert referee.judge("Flabidule", "Zorbinou").idea.verdict is Verdict.ACCEPTED
    assert referee.judge("Zorbinou", "chat").idea.verdict is Verdict.UNKNOWN


def test_a_lesson_adds_to_a_known_word_and_leaves_others_alone(referee):
    pupil = taught(caramel="symphonie")
    assert referee.judge("caramel", "symphonie").idea.verdict is Verdict.REFUSED
    assert pupil.judge("caramel", "symphonie").idea.verdict is Verdict.ACCEPTED
    assert pupil.judge("caramel", "sucre").idea.verdict is Verdict.ACCEPTED
    assert pupil.judge("symphonie", "sucre") == referee.judge("symphonie", "sucre")


def test_without_the_extra_a_definition_gets_the_install_command(referee, monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda module: None)
    with pytest.raises(QamokiError, match=r"pip install .*\[nlp\]"):
        related_by_definition("Zorbinou", "un petit chien", referee)


@pytest.mark.skipif(
    not find_spec("sentence_transformers") and not os.environ.get("QAMOKI_REQUIRE_NLP"),
    reason="needs the nlp extra",
)
def test_a_definition_gives_related_words(referee):
    definition = "Une sorte de gâteau breton avec beaucoup de beurre et de sucre"
    related = related_by_definition("kouignou", definition, referee)
    assert {"gâteau", "breton", "beurre", "sucre"} < set(related)
    assert not {"sorte", "avec", "une"} & set(related)
