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
        "find --sound ka --avoid chat",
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


def found(qamoki, *arguments):
    return {
        record["word"]: record["reasons"] for record in qamoki("find", *arguments, "--json").records
    }


def test_every_idea_counts(qamoki, referee):
    words = found(qamoki, "--idea", "mer", "--idea", "oiseau")
    assert "mouette" in words
    assert words == found(qamoki, "--idea", "mer, oiseau")
    for word, reasons in words.items():
        assert len(reasons) == 2
        assert {referee.judge(idea, word).idea.verdict for idea in ("mer", "oiseau")} == {
            "accepted"
        }


def test_avoided_words_keep_their_company_out(qamoki, referee):
    assert "juge" in found(qamoki, "--idea", "avocat", "--limit", 60)
    words = found(qamoki, "--idea", "avocat", "--avoid", "tribunal")
    assert "guacamole" in words
    assert {referee.judge("tribunal", word).idea.verdict for word in words} == {"refused"}


def test_an_idea_and_a_sound_together(qamoki):
    words = found(qamoki, "--idea", "mer", "--sound", "ba", "--position", "first")
    assert words["bateau"][1] == "BA-teau"
    assert all(reasons[1].startswith("B") for reasons in words.values())


def test_an_unknown_idea_is_named(qamoki):
    done = qamoki("find", "--idea", "mer", "--idea", "zorglubien")
    assert done.returncode == 1
    assert "does not know what “zorglubien” means" in done.stdout
