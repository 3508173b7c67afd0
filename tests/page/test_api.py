import pytest

from qamoki_nlp.language import Language
from qamoki_nlp.page.api import Api
from qamoki_nlp.referee.current import CurrentReferee
from qamoki_nlp.referee.house import House, Ruling, TaughtWord
from qamoki_nlp.terms import Link, Verdict


@pytest.fixture
def ask():
    api = Api(CurrentReferee())
    return lambda name, **values: api.answer(name, values, Language.EN)


@pytest.mark.parametrize(
    ("syllable", "idea", "verdict", "heading"),
    [
        ("accepted", "accepted", "accepted", "Yes: on it or beside it"),
        ("accepted", "refused", "accepted", "Yes: on it"),
        ("accepted", "debatable", "accepted", "Yes: on it"),
        ("refused", "accepted", "accepted", "Yes: beside it"),
        ("refused", "debatable", "debatable", "The table must decide"),
        ("debatable", "refused", "debatable", "The table must decide"),
        ("refused", "refused", "refused", "No: neither on it nor beside it"),
    ],
)
def test_one_answer_sums_up_both_links(ask, syllable, idea, verdict, heading):
    verdicts = {Link.SYLLABLE: syllable, Link.IDEA: idea}
    rulings = [Ruling("chat", "vélo", link, Verdict(said)) for link, said in verdicts.items()]
    House.update(lambda _: House(rulings=rulings))
    outcome = ask("judge", a="chat", b="vélo", explain="true").body["explanation"]["outcome"]
    assert (outcome["verdict"], outcome["heading"]) == (verdict, heading)


def test_an_unknown_word_is_left_to_the_table(ask):
    told = ask("judge", a="zurglub", b="chat", explain="true").body["explanation"]
    assert told["outcome"]["verdict"] == "unknown"


@pytest.mark.parametrize(("via", "verdict"), [("calumet", "partial"), ("vélo", "refused")])
def test_a_joker_is_never_accepted_on_one_link(ask, via, verdict):
    answer = ask("joker", a="macaron", via=via, joker="surmoki", explain="true")
    assert answer.body["explanation"]["outcome"]["verdict"] == verdict


def test_a_ruling_on_a_picked_word_spares_its_twin(ask):
    pair = {"a": "marche", "b": "vélo", "link": "idea", "exact": "a"}
    ask("rule", **pair, verdict="refused")
    assert ask("judge", **pair).body["idea"]["house"]
    assert not ask("judge", a="marché", b="vélo").body["idea"]["house"]
    assert ask("unrule", **pair).body["rulings"] == []


def test_a_word_is_taught_and_forgotten(ask):
    ask("teach", word="Zurglub", say="zur-glub", related="chat, vélo")
    assert House.load().words == (TaughtWord("Zurglub", "zur-glub", ("chat", "vélo")),)
    assert ask("judge", a="zurglub", b="vélo").body["idea"]["verdict"] == "accepted"
    assert ask("forget", word="Zurglub").body["words"] == []


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("rule", {"a": "123", "b": "chat", "link": "idea", "verdict": "accepted"}),
        ("rule", {"a": "vélo", "b": "chat", "link": "idea", "verdict": "unknown"}),
        ("rule", {"a": "vélo", "b": "chat", "verdict": "accepted"}),
        ("teach", {"word": " "}),
        ("teach", {"word": "zurglub", "say": "###"}),
        ("teach", {"word": "zurglub", "related": "chat, 123"}),
        ("teach", {"word": "zurglub", "related": "chat," * 100}),
    ],
)
def test_a_bad_change_is_refused_and_stores_nothing(ask, home, name, values):
    assert ask(name, **values).status == 400
    assert not home.exists()
