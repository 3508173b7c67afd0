import gzip
import os
from dataclasses import replace

import pytest

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.forge.context import BuildContext
from qamoki_nlp.forge.sounds.build import build
from qamoki_nlp.forge.sounds.written import read_pronunciations
from qamoki_nlp.forge.sources import GLOSSES, LEXIQUE
from qamoki_nlp.lexicon.lexicon import Lexicon

FORMS = [
    ("caribou", "kaRibu", "caribou", "NOM", "2,5"),
    ("caribous", "kaRibu", "caribou", "NOM", "1"),
    ("taboulé", "tabule", "taboulé", "NOM", "1"),
    ("coeur", "k9R", "coeur", "NOM", "200"),
    ("VRAI", "vRE", "VRAI", "ADJ", "400"),
    ("table", "tabl°", "table", "NOM", "100"),
    ("soulier", "sulje", "soulier", "NOM", "9"),
    ("ananas", "anana", "ananas", "NOM", "3"),
    ("bouler", "bule", "bouler", "VER", "1"),
    ("boulé", "bule", "bouler", "VER", "0,1"),
    ("drink", "dR5k", "drink", "NOM", "1"),
    ("bingo", "biGo", "bingo", "NOM", "4"),
    ("bouclier", "buklije", "bouclier", "NOM", "9"),
    ("ouistiti", "wistiti", "ouistiti", "NOM", "1"),
]
FREEDICT = """\
soulier /su.je/ <n, masc>
ananas /a.na.na/ /a.na.nas/ <n, masc>
Osiris /ɔ.zi.ʁis/ /oziʁˈi/ <pn, masc>
bouclier /bu.kli.je/ /bu.klje/ <n, masc>
ouistiti /wis.ti.ti/ /lə wis.ti.ti/ <n, masc>
soulié /su.lje/ <n, masc>
Calabou /kalabˈu/ <pn>
"""
DEFINITIONS = "tabou\tInterdit.\ntablé\tMauvaise orthographe de table.\n-able\tSuffixe.\n"
DEFINITIONS += "tabble\tAncienne orthographe de table.\n"


def context_in(folder):
    files = {
        "data/knowledge/a.tsv": "Osiris = Osiris le Caribou\tNil, Calabouville\nR2-D2\tespace\n",
        "data/pronunciations/corrections.tsv": "# a comment\ndrink\tdʁiŋk\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(text, encoding="utf-8")
    rows = ["\t".join([*form[:4], "", "", *[form[4]] * 4]) for form in FORMS]
    (folder / "lexique").write_text("\n".join(["header", *rows]), encoding="latin-1")
    (folder / "freedict").write_bytes(gzip.compress(FREEDICT.encode()))
    (folder / "glosses").write_bytes(gzip.compress(DEFINITIONS.encode()))

    def source(wanted):
        return folder / {LEXIQUE: "lexique", GLOSSES: "glosses"}.get(wanted, "freedict")

    return BuildContext(
        folder / "data", folder / "models", folder / "cache", source, lambda *_: None
    )


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    if not os.environ.get("QAMOKI_REQUIRE_NLP"):
        pytest.importorskip("torch", reason="needs the nlp extra")
    context = context_in(tmp_path_factory.mktemp("forge"))
    build(context)
    return context


@pytest.mark.parametrize(
    ("typed", "spelling", "readings"),
    [
        ("TABOULE", "taboulé", ["ta.bu.le"]),
        ("COEUR", "cœur", ["kœʁ"]),
        ("VRAI", "vrai", ["vʁɛ"]),
        ("TABLE", "table", ["tabl"]),
        ("SOULIER", "soulier", ["su.lje"]),
        ("ANANAS", "ananas", ["a.na.na", "a.na.nas"]),
        ("BOULE", "boule", ["bul"]),
        ("OSIRIS", "Osiris", ["o.zi.ʁis"]),
        ("DRINK", "drink", ["dʁiŋk"]),
        ("BINGO", "bingo", ["biŋ.ɡo"]),
        ("BOUCLIER", "bouclier", ["bu.kli.je", "bu.kli.e"]),
        ("OUISTITI", "ouistiti", ["wis.ti.ti"]),
    ],
)
def test_sources_are_merged_and_mended(built, typed, spelling, readings):
    word = Lexicon(models=built.models).look_up(typed).words[0]
    assert (word.spelling, word.guessed) == (spelling, False)
    assert [".".join(reading.spoken) for reading in word.readings] == readings


def test_headwords_without_sounds_are_listed_and_guessed(built):
    lexicon = Lexicon(models=built.models)
    for lookup in lexicon.look_up_all(["tabou", "CALABOU", "r2-d2", "osiris le caribou"]):
        assert (lookup.words[0].listed, lookup.words[0].guessed) == (True, True)
    for lookup in lexicon.look_up_all(["tablé", "able", "zorglub"]):
        assert not lookup.words[0].listed


def test_a_reading_that_the_letters_cannot_give_is_reported(built):
    report = (built.cache / "dropped-readings.tsv").read_text(encoding="utf-8")
    assert report == "ouistiti\tləwistiti\n"


def test_variants_and_homophones_of_common_words_are_doubtful(built):
    lexicon = Lexicon(models=built.models)
    found = lexicon.look_up_all(["tabble", "soulié", "tabou", "CALABOUVILLE"])
    assert all(lookup.words[0].listed for lookup in found)
    assert [lookup.doubtful for lookup in found] == [True, True, False, False]


def test_the_syllable_index_holds_dictionary_forms(built):
    found = {word.spelling for word in Lexicon(models=built.models).with_syllable("bu", 9)}
    assert found == {"caribou", "taboulé", "Osiris le Caribou", "bouclier"}


def test_a_build_from_nothing_gives_the_same_files(built, tmp_path):
    again = context_in(tmp_path)
    build(again)
    files = sorted(built.models.iterdir())
    assert len(files) == 4
    assert all(path.read_bytes() == (again.models / path.name).read_bytes() for path in files)


def test_a_correction_trains_nothing_again(built, tmp_path):
    context = replace(context_in(tmp_path), cache=built.cache)
    (context.data / "pronunciations" / "names.tsv").write_text("Lens\tlɑ̃s\n", encoding="utf-8")
    steps = set()
    build(replace(context, progress=lambda step, *_: steps.add(step)))
    assert "Writing the lexicon" in steps
    assert not any(step.startswith(("Training", "Pronouncing")) for step in steps)
    assert Lexicon(models=context.models).look_up("LENS").words[0].readings[0].spoken == ("lɑ̃s",)


def test_a_bad_pronunciation_names_its_line(tmp_path):
    path = tmp_path / "names.tsv"
    path.write_text("Lens\tlɑ̃s\nSmith\tsmɪθ\n", encoding="utf-8")
    with pytest.raises(QamokiError, match="line 2"):
        read_pronunciations(path)
