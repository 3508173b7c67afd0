import pytest
from msgspec.structs import replace

from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
from qamoki_nlp.bots.qamoki.knowledge import Grade
from qamoki_nlp.bots.qamoki.printing import printed_card
from qamoki_nlp.bots.qamoki.seating import hint
from qamoki_nlp.bots.qamoki.simulation import bot_match, played, simulate
from qamoki_nlp.games.qamoki import events
from qamoki_nlp.games.qamoki.actions import Announce, Beside, Contest, Cover, Pass, Vote
from qamoki_nlp.games.qamoki.setup import Contests, Jokers, Options, Variant
from qamoki_nlp.terms import Verdict
from tests.games.qamoki.made_up import GOOD_PLEA, random_knowledge
from tests.games.qamoki.tables import KNOWLEDGE, Table


def turn_of(level, hand, centre, **options):
    table = Table([hand, "_ _ _"], centre, levels=[level, "greedy"], **options)
    while table.state.seat == 0 and table.runner.step():
        pass
    return table


def all_events(levels, games=25, **options):
    knowledge = random_knowledge()
    for seed in range(games):
        runner = bot_match(knowledge.deck, knowledge, levels, seed, Options(**options))
        runner.finish()
        yield from (event for state in runner.match.history() for event in state.events)


@pytest.mark.parametrize(
    ("levels", "variant"),
    [
        ("hard greedy", Variant.CLASSIC),
        ("hard medium", Variant.CLASSIC),
        ("medium easy", Variant.CLASSIC),
        ("hard medium", Variant.PROKO),
        ("medium easy", Variant.PROKO),
    ],
)
def test_the_levels_rank_in_order(levels, variant):
    knowledge = random_knowledge()
    tally = simulate(knowledge.deck, knowledge, levels.split(), 80, options=Options(variant))
    assert tally.finished == 80
    assert tally.wins[0] > 1.5 * tally.wins[1]


def test_wins_follow_the_order_of_the_levels_while_seats_rotate():
    knowledge = random_knowledge()
    wins = simulate(knowledge.deck, knowledge, ["easy", "easy", "hard"], 30).wins
    assert wins[2] > wins[0] + wins[1]


def test_a_hard_bot_finds_the_order_that_a_greedy_one_misses():
    cards = "karibou kalumet taboulé", "makaron"
    assert turn_of("hard", *cards).match.outcome
    assert not turn_of("greedy", *cards).match.outcome


def test_a_hard_bot_keeps_a_joker_until_it_wins_with_it():
    assert "surmoki" in turn_of("hard", "surmoki mélodie kimono", "baraka").hand()
    assert "surmoki" not in turn_of("greedy", "surmoki mélodie kimono", "baraka").hand()
    assert turn_of("hard", "surmoki cormoran kimono", "baraka").match.outcome


def test_a_medium_bot_lets_a_person_play_before_it_wins_on_jokers():
    for turn, wins in ((1, False), (3, True)):
        table = Table(["surmoki mélodie", "_"], "baraka", levels=["medium"]).change(turn=turn)
        assert bool(table.runner.finish()) == wins


@pytest.mark.parametrize(
    ("hand", "centre", "words"),
    [
        ("surmoki taboulé", "makaron", {"karibou", "karibous"}),
        ("pasmoki camembert", "périgord", {"normandie"}),
    ],
)
def test_a_bot_finds_a_word_to_announce(hand, centre, words):
    table = turn_of("hard", hand, centre, jokers=Jokers.EXPERT)
    assert table.match.log[0].action.word in words
    assert table.match.outcome


def test_a_bot_burdens_a_reserve_with_a_centre_card():
    table = turn_of("hard", "_", "baraka _ _ _", reserves=["_", "makaron"], variant=Variant.VIV)
    assert table.reserve(1) == ["makaron/baraka"]


def test_bots_give_reasons_bluff_contest_and_vote_both_ways():
    seen = list(all_events(["medium"] * 4))
    claims = [event.claim for event in seen if isinstance(event, events.Claimed)]
    grades = [random_knowledge().grade(*(card.word for card in claim.links[0])) for claim in claims]
    assert all(claim.reasons for claim in claims)
    assert 0 < grades.count(Grade.FAR) < len(grades) / 3
    assert {len(e.against) > 2 for e in seen if isinstance(e, events.Voted)} == {True, False}


@pytest.mark.parametrize("variant", [Variant.CLASSIC, Variant.PROKO])
def test_bots_that_explain_nothing_play_the_same_match(variant):
    knowledge, levels = random_knowledge(), ["hard", "medium", "blind"]

    def actions(explained):
        matches = played(knowledge.deck, knowledge, levels, 3, 0, Options(variant), explained)
        return [move.action for match, _ in matches for move in match.log]

    told = actions(explained=True)
    untold = [replace(each, reasons=()) if isinstance(each, Beside) else each for each in told]
    assert told != untold == actions(explained=False)


def test_a_greedy_bot_never_bluffs():
    assert not any(isinstance(event, events.TakenBack) for event in all_events(["greedy"] * 3))


def votes_against(words, rest="_ _ _", plea=""):
    answers = []
    for turn in range(5, 45):
        table = Table(
            [f"{words[0]} {rest}", "_", "_ _ _"],
            words[1],
            levels=[None, None, "hard"],
            contests=Contests.VOTE,
        )
        table.change(turn=turn).beside(*words).contest(1, plea).runner.advance(900)
        answers += [move.action for move in table.match.log if move.actor == 2]
    return answers.count(Vote(keep=False))


def test_votes_follow_the_strength_of_the_argument_bent_by_interest():
    far, debatable = ("mélodie", "cormoran"), ("camembert", "parmesan")
    assert votes_against(far) == 40 > votes_against(debatable) > 0
    assert votes_against(far, plea=GOOD_PLEA) == votes_against(("kimono", "judoka")) == 0
    assert votes_against(debatable, rest="") > 2 * votes_against(debatable)


def test_a_bluff_is_laid_in_the_same_sentences_as_an_honest_idea_and_both_are_pleaded():
    sentences = {True: set(), False: set()}
    for event in all_events(["medium"] * 4):
        if isinstance(event, events.Claimed):
            grade = random_knowledge().grade(*(card.word for card in event.claim.links[0]))
            sentences[grade <= Grade.FAR].update(event.claim.reasons)
        elif isinstance(event, events.Ruled):
            assert event.claim.plea == "deux choses"
    assert sentences[True] == sentences[False]
    assert len(sentences[True]) > 1


def test_a_bot_lays_nothing_doubtful_that_it_cannot_argue(monkeypatch):
    monkeypatch.setattr(random_knowledge(), "argument", lambda a, b: None)
    claims = [e.claim for e in all_events(["hard"] * 4) if isinstance(e, events.Claimed)]
    grades = {random_knowledge().grade(*(c.word for c in claim.links[0])) for claim in claims}
    assert min(grades) == Grade.ACCEPTED


def test_trying_every_card_pays_only_when_a_refusal_is_free():
    def wins(penalty):
        knowledge, options = random_knowledge(), Options(refusal_penalty=penalty)
        return simulate(knowledge.deck, knowledge, ["blind", "greedy"], 30, options=options).wins

    assert wins(False)[0] > wins(False)[1]
    assert wins(True)[0] < wins(True)[1]


def test_short_counts_the_matches_in_which_someone_hardly_played():
    knowledge = random_knowledge()
    single, several = (
        simulate(knowledge.deck, knowledge, ["hard"] * 4, 10, options=Options(rounds=rounds))
        for rounds in (1, 3)
    )
    assert single.short > several.short == 0
    assert several.median_turns > 2 * single.median_turns


def test_nonsense_is_contested():
    table = Table(["mélodie", "_"], "cormoran", levels=[None, "hard"]).beside("mélodie", "cormoran")
    assert table.runner.step().action == Contest()


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_in_proko_a_bot_takes_seconds_to_spot_an_idea(level):
    table = Table(["kimono _", "_"], "judoka", levels=[level], variant=Variant.PROKO)
    while (move := table.runner.step()).action == Pass() or move.actor != 0:
        pass
    assert isinstance(move.action, Beside)
    assert move.at > 2000


def test_a_hint_is_sound_and_never_a_bluff():
    table = Table(["camembert kalumet", "_"], "parmesan makaron")
    assert hint(table.match.view(0), KNOWLEDGE) == Cover(table.id("kalumet"), table.id("makaron"))
    assert hint(table.on("kalumet", "makaron").match.view(0), KNOWLEDGE) is None


def test_a_hint_names_the_word_to_announce():
    table = Table(["pasmoki camembert", "_"], "périgord", jokers=Jokers.EXPERT)
    play = hint(table.match.view(0), KNOWLEDGE)
    assert (type(play), play.word) == (Announce, "normandie")


@pytest.fixture(scope="module")
def real(referee):
    words = ["macaron", "taboulé", "kimono", "judoka", "mélodie", "cormoran", "parmesan", "samedi"]
    cards = {word: printed_card(referee.lexicon.look_up(word), False) for word in words}
    return cards, DeckKnowledge(referee, list(cards.values()))


def test_real_grades_agree_with_the_referee(real, referee):
    cards, knowledge = real
    for a, b in ((a, b) for a in cards for b in [*cards, "Japon"] if a != b):
        verdict = referee.judge(a, b).idea.verdict
        assert (knowledge.grade(a, b) >= Grade.ACCEPTED) == (verdict is Verdict.ACCEPTED)
        assert (knowledge.grade(a, b) <= Grade.FAR) == (verdict is Verdict.REFUSED)


def test_a_real_sound_bridge_passes_the_referee(real, referee):
    cards, knowledge = real
    ends = "macaron", "taboulé"
    word = knowledge.sound_bridge(*(cards[end] for end in ends), 100)
    assert word not in ends
    assert {referee.judge(word, end).syllable.verdict for end in ends} == {Verdict.ACCEPTED}


@pytest.fixture(scope="module")
def close_pairs(real, referee):
    """Whatever the tables hold: each card, with the word closest to it."""
    cards, knowledge = real
    return [(card, knowledge.hear(referee.related(word)[0]).word) for word, card in cards.items()]


def test_real_idea_bridges_pass_the_referee(real, close_pairs, referee):
    bridges = [(real[1].idea_bridge(a, b, 100), (a.word, b.word)) for a, b in close_pairs]
    found = [(word, ends) for word, ends in bridges if word]
    assert found
    for word, ends in found:
        assert word not in ends
        assert {referee.judge(word, end).idea.verdict for end in ends} == {Verdict.ACCEPTED}


def test_a_real_argument_is_a_third_word_and_its_plea_does_no_harm(real, close_pairs):
    knowledge = real[1]
    for a, b in ((a.word, b.word) for a, b in close_pairs):
        argument = knowledge.argument(a, b)
        assert argument.word not in (a, b)
        assert knowledge.opinion(a, b, argument.plea).verdict is Verdict.ACCEPTED


def test_a_card_prints_one_split_and_an_announced_word_has_them_all(real):
    cards, knowledge = real
    assert cards["samedi"].pieces == ["SA", "ME", "DI"]
    assert knowledge.hear("SAMEDI").word.sounds > cards["samedi"].sounds


def test_the_referee_hears_forms_typos_and_nonsense(real):
    cards, knowledge = real
    assert knowledge.hear("MACARONS").word.is_form_of(cards["macaron"])
    typo = knowledge.hear("camemberd")
    assert (typo.known, typo.word.word) == (False, "camemberd")
    assert "camembert" in typo.remark.en
    assert knowledge.hear("42").word is None
