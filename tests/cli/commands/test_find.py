import pytest


def test_find_by_syllable_shows_it_in_each_word(qamoki):
    records = qamoki("find", "--sound", "/ʃa/", "--limit", 50, "--json").records
    assert len(records) == 50
    assert {record["word"]: record["reasons"] for record in records}["château"] == ["CHÂ-teau"]


def test_find_by_word_and_by_idea(qamoki):
    for option in ("--sound", "--idea"):
        run = qamoki("find", option, "CAMEMBERT", "--limit", 5)
        title, *lines = run.stdout.splitlines()
        assert (run.returncode, len(lines)) == (0, 5)
        assert "“camembert”" in title


def test_bridge_offers_words_for_both_jokers(qamoki):
    records = qamoki("bridge", "PERIGORD", "CAMEMBERT", "--json").records
    assert {record["joker"] for record in records} == {"surmoki", "pasmoki"}
    assert ("Normandie", "pasmoki") in [(record["word"], record["joker"]) for record in records]


def test_finding_nothing_says_why(qamoki):
    run = qamoki("find", "--idea", "camemberd")
    assert run.returncode == 1
    assert "Did you mean camembert" in run.stdout
    assert "no word found" in run.stdout


@pytest.mark.parametrize(
    "call",
    [
        "find",
        "find --sound ka --idea chat",
        "find --sound 42",
        "find --sound /ka.ʁi/",
        "find --idea chat --limit 0",
        "bridge chat 😀",
    ],
)
def test_an_unusable_search_is_refused(qamoki, call):
    run = qamoki(*call.split())
    assert (run.returncode, run.stdout) == (2, "")
    assert "Error" in run.stderr
