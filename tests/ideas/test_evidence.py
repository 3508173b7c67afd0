import random
from collections import defaultdict

import pytest
from qamoki_nlp.forge.ideas.kinds import plural

from qamoki_nlp import Language, Verdict
from qamoki_nlp.forge.knowledge import read_knowledge
from qamoki_nlp.ideas.evidence import Ground
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.paths import shipped

ENTRIES = read_knowledge(shipped("data"))


def phrases(referee, a, b, language=Language.FR):
    return [evidence.phrase(language) for evidence in referee.judge(a, b).idea.evidence]


def test_evidence_reads_aloud_in_both_languages(referee):
    assert phrases(referee, "ALSACE", "BRETAGNE")[0] == "deux régions de France"
    assert phrases(referee, "ALSACE", "BRETAGNE", Language.EN)[0].startswith("two of a kind")
    assert any("Italie" in phrase for phrase in phrases(referee, "PIZZA", "RISOTTO"))
    assert phrases(referee, "chats", "CHAT") == ["c'est le même mot"]


def test_only_a_pair_that_is_not_refused_has_evidence_and_none_offends(referee):
    chance = random.Random(0)
    pairs = [[entry.headword for entry in chance.sample(ENTRIES, 2)] for _ in range(6000)]
    grounds = set()
    for judgement in referee.judge_all(pairs):
        verdict, _, evidence, _ = judgement.idea
        assert bool(evidence) == (verdict in (Verdict.ACCEPTED, Verdict.DEBATABLE))
        for ground, words in evidence:
            grounds.add(ground)
            assert ground is not Ground.SAME_CONTEXTS or verdict is Verdict.DEBATABLE
            if ground is Ground.BOTH_EVOKE:
                assert not any(map(is_offensive, words[0].split(", ")))
    assert {Ground.SAME_KIND, Ground.BOTH_EVOKE, Ground.SAME_CONTEXTS} <= grounds


@pytest.mark.parametrize(
    ("a", "b", "accepted"),
    [("règle", "piolet", False), ("courageux", "judoka", False), ("minuscule", "minime", True)],
)
def test_the_thesaurus_alone_does_not_settle_it(referee, a, b, accepted):
    assert (referee.judge(a, b).idea.verdict is Verdict.ACCEPTED) == accepted


def test_two_of_a_narrow_kind_share_an_idea(referee):
    members = defaultdict(list)
    for entry in ENTRIES:
        if entry.kind and entry.headword.replace("-", "").isalpha():
            members[entry.kind].append(entry.headword)
    chance = random.Random(0)
    pairs = [chance.sample(words, 2) for words in members.values() if len(words) > 3]
    refused = [j for j in referee.judge_all(pairs) if j.idea.verdict is not Verdict.ACCEPTED]
    assert len(pairs) > 300
    assert len(refused) <= 0.01 * len(pairs)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("région de France", "régions de France"),
        ("oiseau de mer", "oiseaux de mer"),
        ("animal marin", "animaux marins"),
        ("dieu grec", "dieux grecs"),
        ("pays d'Afrique", "pays d'Afrique"),
        ("État américain", "États américains"),
        ("super-héros", "super-héros"),
        ("phénomène météo", "phénomènes météo"),
        ("instrument à vent", "instruments à vent"),
        ("bijou", "bijoux"),
        ("hors-la-loi", "hors-la-loi"),
        ("appareil audio", "appareils audio"),
        ("loi physique", "lois physiques"),
        ("couvre-chef", "couvre-chefs"),
    ],
)
def test_kinds_agree_in_the_plural(kind, expected):
    assert plural(kind) == expected


def test_the_written_knowledge_is_well_formed():
    assert len({entry.headword for entry in ENTRIES}) >= 5000
    assert len({entry.headword for entry in ENTRIES if entry.is_name}) >= 1500
    assert [
        e for e in ENTRIES if not (10 <= len(e.associations) <= 20 and all(e.associations))
    ] == []
