import random

import pytest

from qamoki_nlp import Language, Strictness, Verdict
from qamoki_nlp.forge.knowledge import read_knowledge
from qamoki_nlp.ideas.evidence import Ground
from qamoki_nlp.ideas.tables import Sort
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.paths import shipped

KNOWLEDGE = read_knowledge(shipped("data"))


def phrases(referee, a, b, language=Language.FR):
    return [evidence.phrase(language) for evidence in referee.judge(a, b).idea.evidence]


def test_evidence_reads_aloud_in_both_languages(referee):
    assert phrases(referee, "ALSACE", "BRETAGNE")[0] == "deux régions de France"
    assert phrases(referee, "ALSACE", "BRETAGNE", Language.EN)[0].startswith("two of a kind")
    assert any("tali" in phrase for phrase in phrases(referee, "PIZZA", "RISOTTO"))
    assert phrases(referee, "chats", "CHAT") == ["c'est le même mot"]


@pytest.mark.parametrize(
    ("a", "b", "reason"),
    [
        ("PORTUGAL", "JAPON", "deux pays"),
        ("TOMBER", "POMME", "ils se retrouvent dans « tomber dans les pommes »"),
        ("AIGLE", "VAUTOUR", "deux rapaces"),
        ("AVION", "VOITURE", "transport"),
        ("NAPOLEON", "EMPEREUR", "Napoléon"),
        ("TOURNESOL", "TINTIN", "« Tournesol »"),
        ("TOURNESOL", "HUILE", "tournesol »"),
    ],
)
def test_a_reason_has_its_name_and_its_capitals(referee, a, b, reason):
    assert reason in " ; ".join(phrases(referee, a, b))


@pytest.mark.parametrize(
    ("a", "b", "unsaid"),
    [
        ("pipe", "bouche", "à pipe"),
        ("fille", "facile", "fille facile"),
        ("mongol", "idiot", "idiot"),
    ],
)
def test_a_coarse_phrase_or_sense_is_no_reason(referee, a, b, unsaid):
    assert unsaid not in " ".join(phrases(referee, a, b))


@pytest.mark.parametrize(("a", "b"), [("chant", "champ"), ("port", "porc"), ("sang", "cent")])
def test_sounding_alike_is_no_idea(referee, a, b):
    assert referee.judge(a, b).idea.verdict is Verdict.REFUSED


def test_opposites_are_told_as_such_and_nothing_else(referee):
    assert phrases(referee, "grand", "petit") == ["ce sont des contraires"]


@pytest.mark.parametrize("strictness", Strictness)
def test_every_pair_that_is_not_refused_has_a_reason_and_none_offends(referee, strictness):
    chance = random.Random(0)
    words = [entry.headword for entry in KNOWLEDGE.entries] + ["lamproie", "helminthe"] * 200
    pairs = [chance.sample(words, 2) for _ in range(6000)]
    grounds = set()
    for judgement in referee.with_settings(strictness=strictness).judge_all(pairs):
        idea = judgement.idea
        assert bool(idea.evidence) == (idea.verdict in (Verdict.ACCEPTED, Verdict.DEBATABLE))
        for ground, said in idea.evidence:
            grounds.add(ground)
            if ground in (Ground.BOTH_EVOKE, Ground.EXPRESSION):
                assert not any(map(is_offensive, said[0].split(", ")))
    assert {Ground.SAME_KIND, Ground.SAME_GROUP, Ground.BOTH_EVOKE} <= grounds


@pytest.mark.parametrize(
    ("a", "b", "accepted"),
    [("règle", "piolet", False), ("courageux", "judoka", False), ("minuscule", "minime", True)],
)
def test_the_thesaurus_alone_does_not_settle_it(referee, a, b, accepted):
    assert (referee.judge(a, b).idea.verdict is Verdict.ACCEPTED) == accepted


def test_a_refused_pair_may_still_have_an_argument(referee):
    assert referee.argument("ALSACE", "BRETAGNE").phrase() == "deux régions de France"
    assert referee.argument("zorglubien", "chat") is None
    assert referee.argument("tabouret", "tristesse") is None


def verdicts(referee, pairs):
    known = (j.idea.verdict for j in referee.judge_all(pairs) if j.idea.score is not None)
    return list(known)


def test_core_members_of_a_kind_are_accepted_and_no_member_is_refused_beside_them(referee):
    chance = random.Random(0)
    kinds = [g for g in KNOWLEDGE.groups if g.sort == Sort.KIND and 3 < len(g.core + g.fringe) < 40]
    cores = verdicts(referee, [chance.sample(g.core, 2) for g in kinds if len(g.core) > 1])
    groups = [group for group in KNOWLEDGE.groups if group.core and group.fringe]
    anyone = verdicts(referee, [(chance.choice(g.core), chance.choice(g.fringe)) for g in groups])
    assert len(cores) > 1000
    assert cores.count(Verdict.ACCEPTED) >= 0.99 * len(cores)
    assert anyone.count(Verdict.REFUSED) <= 0.01 * len(anyone)


def test_the_written_knowledge_is_well_formed():
    entries, names = KNOWLEDGE.entries, [group.name for group in KNOWLEDGE.groups]
    assert len({entry.headword for entry in entries}) >= 5000
    assert len({entry.headword for entry in entries if entry.is_name}) >= 1500
    assert [entry for entry in entries if not 10 <= len(entry.associations) <= 24] == []
    assert len({facet.headword for facet in KNOWLEDGE.facets}) >= 3000
    assert len(names) >= 6000
    assert [name for name in names if is_offensive(name) or "deux deux" in name] == []


def test_every_candidate_card_is_in_a_group():
    lines = (shipped("data") / "deck/candidates.tsv").read_text(encoding="utf-8").splitlines()
    members = {word.lower() for group in KNOWLEDGE.groups for word in group.core + group.fringe}
    assert {line.split("\t")[0].lower() for line in lines[1:]} - members == set()
