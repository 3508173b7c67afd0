import json

import pytest

from qamoki_cli.printing.lists import listing
from qamoki_nlp.language import Language
from qamoki_nlp.lists import pair_checks, word_checks
from qamoki_nlp.lists.files.reading import read_list


@pytest.fixture
def words(referee, saved):
    def check(*texts, syllables=None):
        source = read_list(saved("\n".join(texts)), referee.lexicon)
        return list(word_checks.check_words(source, referee.lexicon, syllables))

    return check


@pytest.fixture
def pairs(referee, saved):
    def check(text, by=None):
        return list(
            pair_checks.check_pairs(read_list(saved(text), referee.lexicon, 2), referee, by)
        )

    return check


@pytest.mark.parametrize(
    "twins",
    [
        ("taboulé", "TABOULE"),
        ("chat", "Chats"),
        ("chevaux", "cheval"),
        ("lionne", "lionnes"),
        ("œuf", "oeufs"),
        ("arc-en-ciel", "arc en ciel"),
        ("pomme de terre", "pommes de terre"),
        ("zorglubé", "ZORGLUBES"),
    ],
)
def test_duplicates(words, twins):
    assert [word.duplicate_of for word in words("vache", *twins)] == [None, None, 2]


@pytest.mark.parametrize(
    "others",
    [
        ("pâte", "pâté"),
        ("lion", "lionnes"),
        ("mois", "moi"),
        ("12", "12"),
        ("coupe", "coupé"),
        ("COUPÉ", "COUPE"),
        ("vis", "voir"),
        ("me", "mes"),
    ],
)
def test_other_words_are_no_duplicates(words, others):
    assert not any(word.duplicate_of for word in words(*others))


def test_duplicates_are_found_across_batches(words, monkeypatch):
    monkeypatch.setattr(word_checks, "WORDS_AT_ONCE", 2)
    assert words("chat", "chien", "vache", "chats")[3].duplicate_of == 1


def test_any_reading_may_have_the_wanted_length(words):
    checked = words("samedi", "tomate", "caribou", syllables=3)
    assert [word.flaws for word in checked] == [(), ("syllable_count",), ()]


def test_an_unlisted_word_keeps_its_letters(words):
    (word,) = words("Elefant")[0].lookup.words
    assert word.spelling == "".join(word.readings[0].written) == "Elefant"


@pytest.mark.parametrize(
    ("headings", "cells", "met"),
    [
        ("attendu", "oui", True),
        ("attendu", "Refusé", False),
        ("attendu", "", None),
        ("verdict", "refusé", False),
        ("résultat", "non", False),
        ("avis du prof", "refusé", False),
        ("syllabe;idée", "oui;non", True),
        ("attendu", "syllabe", True),
        ("attendu", "idée", False),
        ("attendu", "bof", False),
        ("link;expected", "idea;refused", True),
        ("link;expected", "syllable;refused", False),
        ("link;expected", "rime;accepted", False),
        ("Syllabe attendue;Idée attendue", "VRAI;FAUX", True),
        ("Syllabe attendue;Idée attendue", "VRAI;VRAI", False),
    ],
)
def test_expectations(pairs, headings, cells, met):
    (pair,) = pairs(f"mot a;mot b;{headings}\ncalumet;baraka;{cells}")
    assert pair.as_expected is met
    assert pair.flawed == (met is False)


def test_by_names_the_link_that_is_expected(pairs):
    assert pairs("calumet;baraka;non", by="idea")[0].as_expected


def test_check_words_gives_a_record_for_every_row(qamoki):
    done = qamoki(
        "check", "words", "-", "--json", stdin="mot\nTABOULE\n\n12\nchocolta\nPATE\ntaboulés"
    )
    assert done.returncode == 1
    assert [(it["row"], it["status"], it["flaws"]) for it in done.records] == [
        (2, "known", []),
        (4, "invalid", ["invalid"]),
        (5, "guessed", ["unlisted"]),
        (6, "ambiguous", []),
        (7, "known", ["duplicate"]),
    ]
    assert all(bool(it["problems"]) == bool(it["flaws"]) for it in done.records)
    assert done.records[0]["readings"] == [["ta", "bu", "le"]]
    assert done.records[2]["suggestions"][0] == "chocolat"


def test_check_words_in_french(qamoki):
    options = ("--lang", "fr", "--syllables", "3", "--only-problems")
    done = qamoki("check", "words", "-", *options, stdin="Ma liste :\ncaribou\ntomate\n\x1b[2J")
    assert "« tomate » compte 2 syllabes au lieu de 3." in done.stdout
    assert "3 mots lus, dont 2 à revoir." in done.stdout
    assert "caribou" not in done.stdout
    assert "\x1b" not in done.stdout
    assert "La ligne 1, « Ma liste : », est prise pour un titre." in done.stderr


def test_check_pairs_agrees_with_the_referee(qamoki, referee):
    rows = [("CALUMET", "BARAKA"), ("BOGOTA", "COLOMBIE"), ("chat", ""), ("mélodie", "cormoran")]
    done = qamoki("check", "pairs", "-", "--json", stdin="\n".join(map("\t".join, rows)))
    assert done.returncode == 1
    assert [bool(record["problems"]) for record in done.records] == [False, False, True, False]
    for record, pair in zip(done.records, rows, strict=True):
        expected = referee.judge(*pair).record(Language.EN)
        assert record["idea"] == json.loads(json.dumps(expected["idea"]))
        assert record["syllable"]["verdict"] == expected["syllable"]["verdict"]


def test_a_refusal_is_a_problem_only_when_unexpected(qamoki):
    assert qamoki("check", "pairs", "-", stdin="mélodie;cormoran").returncode == 0
    done = qamoki("check", "pairs", "-", stdin="mélodie;cormoran;oui\ncalumet;baraka;oui")
    assert done.returncode == 1
    assert "Pair: refused, but the list expects “accepted”." in done.stdout
    assert "As expected: 1 of 2" in done.stdout


def test_a_missing_file(qamoki, tmp_path):
    done = qamoki("check", "words", tmp_path / "absent.csv")
    assert (done.returncode, done.stdout) == (2, "")
    assert "absent.csv" in done.stderr


def test_long_work_shows_its_progress(monkeypatch, capsys):
    monkeypatch.setattr(listing, "QUIET_SECONDS", -1)
    report = listing.progress_for(listing.Delivery(True, None, False), Language.EN)
    for done in range(1, 101):
        report(done, 100)
    shown = capsys.readouterr()
    assert shown.err.splitlines() == [f"{tenth}0% of the rows…" for tenth in range(1, 10)]
    assert not shown.out


@pytest.mark.parametrize("heading", ["because", "Parce que", "parce_que", "parce que…"])
def test_each_pair_gets_its_own_plea(pairs, referee, heading):
    rows = f"mot A;mot B;{heading}\nbanane;poussin;c'est jaune\nbanane;poussin;"
    pleaded, silent = (pair.judgement for pair in pairs(rows))
    assert pleaded == referee.judge("banane", "poussin", because="c'est jaune")
    assert (pleaded.idea.plea.text, silent.idea.plea) == ("c'est jaune", None)


def test_a_final_e_counts_when_asked(qamoki):
    (word,) = qamoki("check", "words", "-", "--final-e", "--json", stdin="tomate").records
    (pair,) = qamoki("check", "pairs", "-", "--final-e", "--json", stdin="tomate;carotte").records
    assert (word["written"], pair["syllable"]["verdict"]) == (["to", "ma", "te"], "accepted")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("CURE\nFORCEMENT\nLAPIN", ["curé", "forcément", "lapin"]),
        ("CURE\nCURÉ\nLAPIN", ["cure", "curé", "lapin"]),
        ("cure\nlapin", ["cure", "lapin"]),
    ],
)
def test_only_a_list_in_bare_capitals_is_read_as_cards_are(qamoki, saved, text, words):
    done = qamoki("check", "words", saved(text), "--json")
    assert ([record["word"] for record in done.records], done.returncode) == (words, 0)
