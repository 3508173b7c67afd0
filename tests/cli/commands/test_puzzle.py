"""`puzzle` and `stats`, as whole processes."""

import datetime

import pytest

WAYS = {"syllable": "on", "idea": "beside"}


def test_todays_printed_solution_wins_over_two_sittings_and_starts_a_streak(qamoki):
    (puzzle,) = qamoki("puzzle", "--json").records
    assert datetime.date.today() - datetime.date.fromisoformat(
        puzzle["date"]
    ) <= datetime.timedelta(1)
    assert sorted(step["card"] for step in puzzle["solution"]) == sorted(puzzle["hand"])
    first, *others = (f"{s['card']} {WAYS[s['link']]} {s['target']}\n" for s in puzzle["solution"])
    play = "puzzle", "--date", puzzle["date"]
    assert qamoki(*play, stdin=f"\nhint\n{first}undo\n{first}").returncode == 1
    solved = qamoki(*play, stdin="".join(others))
    assert solved.returncode == 0
    assert f"Qamoki {puzzle['date']} ★★☆\n💡🟩🔙🟩🟩" in solved.stdout
    assert "★★☆" in qamoki(*play).stdout
    assert "Réussis : 1 sur 1\n  Série en cours : 1 jour" in qamoki("stats", "--lang", "fr").stdout


@pytest.mark.parametrize("date", ["2027-02-30", "demain"])
def test_a_date_that_is_none_is_refused(qamoki, home, date):
    run = qamoki("puzzle", "--date", date)
    assert (run.returncode, "--date" in run.stderr, home.exists()) == (2, True, False)
