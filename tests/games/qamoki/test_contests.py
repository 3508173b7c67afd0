"""Contests, votes and jokers."""

import pytest

from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.qamoki.actions import Vote
from qamoki_nlp.games.qamoki.events import Fault
from qamoki_nlp.games.qamoki.setup import Contests, Jokers
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.terms import Verdict
from tests.games.qamoki.tables import Table

ACCEPTED, DEBATABLE = ("bogota", "colombie"), ("camembert", "parmesan")
REFUSED, UNKNOWN = ("mélodie", "cormoran"), ("karnaval", "colombie")


def laid(words, players=4, others="_", **options):
    return Table([f"{words[0]} {others}", *["_"] * (players - 1)], words[1], **options).beside(
        *words
    )


def expert(hand, centre, players=3):
    return Table(
        [hand, *["taboulé _"] * (players == 2), *["_"] * 2][:players], centre, jokers=Jokers.EXPERT
    )


def test_everyone_else_may_contest_before_the_next_card():
    table = laid(ACCEPTED, others="taboulé")
    assert table.match.awaited == (1, 2, 3)
    assert not table.match.view(1).claim.opinions
    with pytest.raises(IllegalMoveError):
        table.on("taboulé", "colombie")


def test_an_uncontested_card_stands_however_far_fetched():
    assert laid(REFUSED).allow().tops == ["cormoran", "mélodie"]


def test_the_winning_card_can_be_contested():
    table = laid(REFUSED, others="")
    assert not table.match.outcome
    assert table.contest().hand() == ["mélodie"]
    assert laid(ACCEPTED, others="").contest().match.outcome.winners == (0,)


def test_a_refused_card_goes_back_and_its_owner_may_try_something_else():
    table = laid(REFUSED, others="kimono").contest(2)
    assert (table.tops, table.hand()) == (["cormoran"], ["mélodie", "kimono"])
    assert table.on("kimono", "cormoran").tops == ["kimono"]


def test_a_refused_pair_is_barred_for_the_game_either_way_round():
    table = Table(["mélodie _", "cormoran"], "kimono").beside("mélodie", "kimono").contest()
    with pytest.raises(IllegalMoveError, match="already been refused"):
        table.passes().passes().beside("mélodie", "kimono")
    reverse = Table(["kimono", "_"], "mélodie").change(barred=table.state.barred)
    with pytest.raises(IllegalMoveError, match="already been refused"):
        reverse.beside("kimono", "mélodie")


@pytest.mark.parametrize(
    ("words", "voted"), [(ACCEPTED, False), (REFUSED, False), (DEBATABLE, True), (UNKNOWN, True)]
)
def test_only_a_doubt_goes_to_a_vote(words, voted):
    assert (laid(words).contest().state.phase is Phase.VOTE) == voted


def test_a_table_that_votes_may_overrule_the_referee_who_advises():
    table = laid(ACCEPTED, contests=Contests.VOTE).contest()
    assert table.match.view(2).claim.opinions[0].verdict is Verdict.ACCEPTED
    assert table.vote(1, 2, 3).tops == ["colombie"]
    assert "mélodie" in laid(REFUSED, contests=Contests.VOTE).contest().vote(1).tops


@pytest.mark.parametrize(("players", "needed"), [(3, 2), (4, 3), (5, 3), (8, 5)])
def test_a_majority_is_more_than_half_of_all_players_the_owner_keeping(players, needed):
    table = laid(DEBATABLE, players).contest()
    assert 0 not in table.match.awaited
    assert "camembert" in table.vote(*range(1, needed)).tops
    assert "camembert" in laid(DEBATABLE, players).contest().vote(*range(1, needed + 1)).hand()


def test_a_vote_is_secret_until_all_are_in():
    views = [laid(DEBATABLE).contest().act(Vote(keep), 1).match.view(2) for keep in (True, False)]
    assert views[0] == views[1]


@pytest.mark.parametrize("contests", Contests)
@pytest.mark.parametrize("words", [ACCEPTED, DEBATABLE, UNKNOWN, REFUSED])
def test_with_two_players_only_the_referee_sends_a_card_back(words, contests):
    table = laid(words, 2, contests=contests).contest()
    assert table.state.phase is Phase.PLAY
    assert (words[0] in table.hand()) == (words == REFUSED)


@pytest.mark.parametrize(
    ("words", "penalty", "cards"), [(ACCEPTED, False, 1), (ACCEPTED, True, 2), (REFUSED, True, 1)]
)
def test_a_failed_contest_costs_a_card_only_with_the_penalty(words, penalty, cards):
    assert len(laid(words, contest_penalty=penalty).contest(2).hand(2)) == cards


def test_an_easy_surmoki_covers_any_card_and_takes_any_card():
    table = Table(["surmoki mélodie _", "_"], "baraka").on("surmoki", "baraka")
    assert table.on("mélodie", "surmoki").tops == ["mélodie"]


def test_an_easy_pasmoki_opens_a_pile_uncontested_and_takes_any_card():
    table = Table(["pasmoki mélodie _", "_"], "baraka").beside("pasmoki", "baraka")
    assert table.on("mélodie", "pasmoki").tops == ["baraka", "mélodie"]


def test_an_easy_joker_left_on_top_takes_a_card_from_anyone_and_nothing_beside_it():
    table = Table(["surmoki _", "mélodie pasmoki"], "baraka").on("surmoki", "baraka").passes()
    for word in ("mélodie", "pasmoki"):
        with pytest.raises(IllegalMoveError, match="Nothing goes beside"):
            table.beside(word, "surmoki")
    assert table.on("mélodie", "surmoki").tops == ["mélodie"]


def test_each_joker_has_its_own_way():
    table = Table(["surmoki pasmoki", "_"], "baraka")
    with pytest.raises(IllegalMoveError, match="not beside it"):
        table.beside("surmoki", "baraka")
    with pytest.raises(IllegalMoveError, match="not on it"):
        table.on("pasmoki", "baraka")
    with pytest.raises(IllegalMoveError, match="only with an expert joker"):
        table.announce("surmoki", "baraka", "karibou")


def test_one_may_go_out_on_a_joker():
    assert Table(["surmoki", "_"], "baraka").on("surmoki", "baraka").match.outcome
    assert expert("surmoki", "makaron").announce("surmoki", "makaron", "karibou").match.outcome
    table = expert("pasmoki", "périgord").announce("pasmoki", "périgord", "normandie")
    assert table.allow().match.outcome


def test_an_expert_joker_must_announce():
    table = expert("surmoki pasmoki", "makaron")
    for play, joker in ((table.on, "surmoki"), (table.beside, "pasmoki")):
        with pytest.raises(IllegalMoveError, match="must announce"):
            play(joker, "makaron")


def test_an_expert_surmoki_bridges_two_syllables():
    table = expert("surmoki taboulé mélodie", "makaron").announce("surmoki", "makaron", "karibou")
    with pytest.raises(IllegalMoveError, match="share no syllable"):
        table.on("mélodie", "surmoki")
    assert table.on("taboulé", "surmoki").tops == ["taboulé"]


def test_an_expert_surmoki_left_on_top_carries_its_word_for_everyone():
    table = expert("surmoki _", "makaron", 2).announce("surmoki", "makaron", "karibou").passes()
    assert table.tops == ["karibou"]
    assert table.on("taboulé", "surmoki").tops == ["taboulé"]


@pytest.mark.parametrize(
    ("word", "fault"),
    [("kimono", Fault.NO_SYLLABLE), ("makarons", Fault.SAME_WORD), ("42", Fault.NOT_A_WORD)],
)
def test_a_bad_announcement_gives_the_surmoki_back(word, fault):
    table = expert("surmoki", "makaron").announce("surmoki", "makaron", word)
    assert table.state.events[-1].fault is fault
    assert (table.hand(), table.tops, table.match.awaited) == (["surmoki"], ["makaron"], (0,))


def test_the_announced_word_is_not_a_form_of_the_cover():
    table = expert("surmoki karibou", "makaron").announce("surmoki", "makaron", "karibous")
    with pytest.raises(IllegalMoveError, match="must not be a form"):
        table.on("karibou", "surmoki")
    table = expert("pasmoki normandie", "périgord")
    table.announce("pasmoki", "périgord", "normandie", "normandie")
    assert table.state.events[-1].fault is Fault.SAME_WORD


@pytest.mark.parametrize(
    ("players", "against", "kept"),
    [(3, (1,), True), (3, (1, 2), False), (2, (), True), (2, (1,), False)],
)
def test_the_table_decides_on_a_word_that_the_referee_does_not_know(players, against, kept):
    table = expert("surmoki _", "makaron", players).announce("surmoki", "makaron", "ka-zou")
    assert table.state.phase is Phase.WORD_VOTE
    assert table.vote(*against).tops == ["kazou" if kept else "makaron"]


def test_an_expert_pasmoki_and_its_cover_are_one_move():
    table = expert("pasmoki camembert _", "périgord")
    with pytest.raises(IllegalMoveError, match="covered at once"):
        table.announce("pasmoki", "périgord", "normandie")
    table.announce("pasmoki", "périgord", "normandie", "camembert").contest()
    assert (table.tops, len(table.hand())) == (["périgord", "camembert"], 1)


@pytest.mark.parametrize(("target", "cover"), [("kimono", "camembert"), ("périgord", "kimono")])
def test_if_either_link_is_refused_both_cards_go_back(target, cover):
    table = expert(f"pasmoki {cover}", target).announce("pasmoki", target, "normandie", cover)
    assert (table.contest().hand(), table.tops) == (["pasmoki", cover], [target])
    assert table.state.barred == {frozenset(("kimono", "normandie"))}
    table.announce("pasmoki", target, "normandie", cover)
    assert table.state.events[-1].fault is Fault.BARRED
