import subprocess
import sys

import pytest

BAD_WORDS = {
    "empty": ("", "no word"),
    "digits": ("1234", "digits"),
    "emoji": ("😀", "not letters"),
    "script": ("привет", "another script"),
    "long": ("a" * 10_000, "too long"),
    "bytes": ("caf\udce9", "not letters"),
}


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("CALUMET BARAKA", 0),
        ("CALUMET BARAKA --by idea", 1),
        ("SPAGHETTI PARMESAN", 0),
        ("SPAGHETTI PARMESAN --by syllable", 1),
        ("MELODIE CORMORAN", 1),
        ("télé balai --by syllable", 0),
        ("télé balai --by syllable --strict", 1),
        ("MACARON TABOULE --via CARIBOU --joker surmoki", 0),
        ("MACARON --via CARIBOU --joker surmoki", 0),
        ("marche démarche --by syllable", 1),
        ("marche démarche --by syllable --exact", 0),
        ("PERIGORD CAMEMBERT --via NORMANDIE --joker pasmoki", 0),
    ],
)
def test_the_exit_code_says_whether_a_link_is_accepted(qamoki, arguments, code):
    assert qamoki("judge", *arguments.split()).returncode == code


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("MACARON", "two words"),
        ("pomme de terre frite", "quote those"),
        ("MACARON TABOULE --via CARIBOU", "go together"),
        ("MACARON TABOULE --joker surmoki", "go together"),
        ("--via CARIBOU --joker surmoki", "Give the cards"),
        ("MACARON TABOULE --via CARIBOU --joker surmoki --by idea", "links by syllable"),
        ("MACARON TABOULE --via 12 --joker surmoki", "digits"),
        ("", "No words"),
    ],
)
def test_an_unusable_call_is_explained(qamoki, arguments, message):
    run = qamoki("judge", *arguments.split())
    assert (run.returncode, run.stdout) == (2, "")
    assert message in run.stderr


@pytest.mark.parametrize(("text", "message"), BAD_WORDS.values(), ids=BAD_WORDS)
def test_an_unreadable_word_gets_a_short_message_and_a_record(qamoki, text, message):
    run = qamoki("judge", text, "chat", "--json")
    assert run.returncode == 2
    assert message in run.stderr
    assert len(run.stderr) < 200
    assert run.records[0]["syllable"]["verdict"] == "unknown"


def test_the_json_record(qamoki):
    (record,) = qamoki("judge", "CALUMET", "BARAKA", "--json").records
    assert (record["row"], record["a"], record["b"]) == (1, "CALUMET", "BARAKA")
    assert (record["syllable"]["verdict"], record["syllable"]["shared"]) == ("accepted", ["ka"])
    assert 0 <= record["idea"]["score"] < 1
    assert [word["word"] for word in record["words"]] == ["calumet", "baraka"]


def test_a_failing_joker_names_its_link(qamoki):
    call = ("judge", "MACARON", "TABOULE", "--via", "CALUMET", "--joker", "surmoki")
    run = qamoki(*call)
    assert run.returncode == 1
    assert "The link between “calumet” and “taboulé” fails." in run.stdout
    assert qamoki(*call, "--json").records[0]["failing"] == ["card"]


def test_the_language_follows_the_option_then_the_locale(qamoki):
    french = {"LC_ALL": "fr_FR.UTF-8"}
    assert "acceptée" in qamoki("judge", "CARIBOU", "TABOULE", env=french).stdout
    assert "accepted" in qamoki("judge", "CARIBOU", "TABOULE", "--lang", "en", env=french).stdout


def test_a_windows_redirection_gets_plain_utf8(qamoki):
    printed = qamoki("judge", "CARIBOU", "TABOULE", env={"PYTHONIOENCODING": "cp1252"}).stdout
    assert all(text in printed for text in ("ca-ri-BOU", "ta-BOU-lé", "/ka.ʁi.bu/"))
    assert "\x1b" not in printed


def test_a_typo_is_judged_as_typed_with_a_suggestion(qamoki):
    run = qamoki("judge", "camemberd", "fromage")
    assert run.returncode == 1
    assert "Did you mean camembert" in run.stdout
    assert "Idea: unknown" in run.stdout


def test_the_prompt_survives_bad_lines(qamoki):
    lines = "calumet baraka\n\n12 chat\nail poire prune figue\n\x1b[2J x\ntaboulé\nq\nchat chien\n"
    run = qamoki("judge", stdin=lines)
    assert run.returncode == 0
    assert "CA-lu-met" in run.stdout
    assert "ta-bou-lé" in run.stdout
    assert "chien" not in run.stdout
    assert "digits" in run.stderr
    assert "Give two words" in run.stderr
    assert "\x1b" not in run.stdout + run.stderr


def test_the_prompt_reads_phrases_and_jokers(qamoki):
    lines = "pomme de terre, frite\narc en ciel kimono\n\n"
    lines += "Surmoki macaron caribou taboulé\nsurmoki\n1 2\n"
    phrase, uncut, joker, bad_joker, digits = qamoki("judge", "--json", stdin=lines).records
    assert (phrase["a"], phrase["b"]) == ("pomme de terre", "frite")
    assert (uncut["a"], uncut["b"]) == ("arc en ciel", "kimono")
    assert (joker["row"], joker["verdict"]) == (4, "accepted")
    assert bad_joker["problems"]
    assert digits["words"][0]["problems"]


def test_the_prompt_reads_a_dispute_as_people_say_it(qamoki):
    lines = ["chat et chien", "chat sur chien", "chat à côté de chien", "chat - chien"]
    lines += ["chat -> chien", "chat chien ?", "« chat » « chien »", 'qamoki judge "chat" chien']
    records = qamoki("judge", "--json", stdin="\n".join(lines)).records
    assert [(record["a"], record["b"]) for record in records] == [("chat", "chien")] * len(lines)


@pytest.mark.parametrize("line", ["?", "help", "Aide"])
def test_the_prompt_gives_help(qamoki, line):
    assert "Type two words" in qamoki("judge", stdin=line).stdout


def test_a_missing_word_is_not_quoted(qamoki):
    run = qamoki("check", "pairs", "-", stdin="mot 1;mot 2\nchat;")
    assert "no word" in run.stdout
    assert "“”" not in run.stdout


def test_known_words_import_nothing_heavy():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "qamoki_cli",
        "judge",
        "CARIBOU",
        "TABOULE",
    ]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.split("|")[-1].strip().split(".")[0] for line in log.splitlines()}
    assert "typer" in imported
    assert not imported & {"rich", "rapidfuzz", "phonemizer", "textual", "filelock", "starlette"}


def test_syllables_gives_one_record_a_word(qamoki):
    run = qamoki("syllables", "TABOULE", "42", "PATE", "camemberd", "--json")
    known, invalid, ambiguous, typo = run.records
    assert run.returncode == 1
    assert known == {
        "row": 1,
        "input": "TABOULE",
        "word": "taboulé",
        "status": "known",
        "doubtful": False,
        "lemma": "taboulé",
        "part_of_speech": "noun",
        "frequency": 2.0,
        "readings": [["ta", "bu", "le"]],
        "written": ["ta", "bou", "lé"],
        "alternatives": [],
        "suggestions": [],
        "problems": [],
    }
    assert (invalid["status"], invalid["readings"], len(invalid["problems"])) == ("invalid", [], 1)
    assert ambiguous["status"] == "ambiguous"
    assert {ambiguous["word"], *ambiguous["alternatives"]} == {"pâte", "pâté"}
    assert (typo["status"], typo["suggestions"][0]) == ("guessed", "camembert")


def test_syllables_shows_every_reading(qamoki):
    run = qamoki("syllables", "samedi", "PATE")
    assert run.returncode == 0
    assert all(text in run.stdout for text in ("sa-me-di", "also said", "pâte", "pâ-té"))


def test_syllables_with_nothing_readable_is_unusable(qamoki):
    assert qamoki("syllables", "42", "").returncode == 2


def test_a_plea_on_the_command_line(qamoki):
    done = qamoki("judge", "BANANE", "POUSSIN", "--because", "c'est jaune", "--by", "idea")
    assert done.returncode == 0
    assert "The plea holds: “c'est jaune”" in done.stdout
    assert "%" not in done.stdout
    assert qamoki("judge", "--because", "jaune").returncode == 2


def test_the_prompt_knows_a_plea_by_its_first_words(qamoki):
    lines = (
        "peigne requin car ça a des dents\npeigne, scie, ça a des dents\nça a des dents\ncar bus\n"
    )
    *pleaded, bus = qamoki("judge", "--json", stdin=lines).records
    assert [record["idea"]["plea"]["text"] for record in pleaded] == ["ça a des dents"] * 3
    assert (bus["a"], bus["b"]) == ("car", "bus")


def test_a_plea_at_the_prompt_follows_its_pair_or_comes_on_the_next_line(qamoki):
    lines = "banane poussin parce que c'est jaune\ntomate, pompier\nparce qu'ils sont rouges\n"
    first, bare, pleaded = qamoki("judge", "--json", stdin=lines).records
    assert (first["b"], first["idea"]["plea"]["text"]) == ("poussin", "c'est jaune")
    assert "plea" not in bare["idea"]
    assert (pleaded["a"], pleaded["idea"]["plea"]["text"]) == ("tomate", "ils sont rouges")


def test_a_final_e_makes_a_syllable_on_request(qamoki):
    (record,) = qamoki("syllables", "la tomate", "--final-e", "--json").records
    assert (record["word"], record["written"]) == ("tomate", ["to", "ma", "te"])
    assert qamoki("judge", "bouche", "vache", "--by", "syllable").returncode == 1
    assert qamoki("judge", "bouche", "vache", "--by", "syllable", "--final-e").returncode == 0
