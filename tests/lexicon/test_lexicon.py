import subprocess
import sys
from pathlib import PureWindowsPath

import pytest

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.lexicon import lexicon as lexicon_module
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.lexicon.spelling import PROBLEMS, bare, tidy
from qamoki_nlp.lexicon.tables import FILES, read_only_uri
from qamoki_nlp.lexicon.taught import taught_word
from qamoki_nlp.lexicon.words import Kind, Status
from qamoki_nlp.paths import shipped
from qamoki_nlp.phonetics.phonemes import fold


def spellings(lookup):
    return [word.spelling for word in lookup.words]


def said(lexicon, text):
    return fold(".".join(lexicon.look_up(text).words[0].readings[0].spoken))


def test_tidy_and_bare():
    assert tidy(" \ufeffl’e\u0301te\u0301\u00a0 in\u00addien ") == "l'été indien"
    assert bare("Œil-de-Bœuf") == bare("OEIL DE BOEUF") == "oeil de boeuf"
    assert bare("S.N.C.F.") == "sncf"


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [
        ("TABOULE", "taboulé"),
        ("CAROTTE", "carotte"),
        ("DEFILE", "défilé"),
        ("TELEPHONE", "téléphone"),
        ("PERIGORD", "Périgord"),
        ("RIVIERE", "rivière"),
        ("COEUR", "cœur"),
        ("ARC EN CIEL", "arc-en-ciel"),
        ("aujourd’hui", "aujourd'hui"),
        ("élephant", "éléphant"),
        ("pâte", "pâte"),
        ("PÂTÉ", "pâté"),
        ("vrai", "vrai"),
        ("CLEMENTINE", "clémentine"),
        ("S.N.C.F.", "SNCF"),
        ("SOS", "SOS"),
        ("FERMENT", "ferment"),
    ],
)
def test_a_known_word_gets_its_accents_back(lexicon, typed, spelling):
    lookup = lexicon.look_up(typed)
    assert (lookup.status, lookup.words[0].spelling) == (Status.KNOWN, spelling)


def test_capitals_that_spell_two_likely_words_offer_both(lexicon):
    lookup = lexicon.look_up("PATE")
    assert lookup.status == Status.AMBIGUOUS
    assert set(spellings(lookup)) == {"pâte", "pâté"}


def test_a_card_word_comes_before_a_conjugated_verb(lexicon):
    assert spellings(lexicon.look_up("AJOUTE")) == ["ajouté", "ajoute"]


def test_a_famous_name_stands_beside_the_common_word(lexicon):
    assert spellings(lexicon.look_up("PARIS"))[0] == "Paris"
    assert set(spellings(lexicon.look_up("MARS"))) == {"mars", "Mars"}
    assert lexicon.look_up("MARS").status == Status.KNOWN


@pytest.mark.parametrize(
    ("typed", "spoken"),
    [
        ("AUTHENTIQUE", "o.tɑ̃.tik"),
        ("LABYRINTHE", "la.bi.ʁɛ̃t"),
        ("BADMINTON", "bad.min.tɔn"),
        ("JUPITER", "ʒy.pi.tɛʁ"),
        ("KOSOVO", "ko.so.vo"),
        ("NEVADA", "ne.va.da"),
        ("JERICHO", "ʒe.ʁi.ko"),
        ("ISTANBUL", "is.tɑ̃.bul"),
        ("TESTAMENT", "tɛs.ta.mɑ̃"),
        ("PROBABLE", "pʁo.babl"),
        ("SNCF", "ɛ.sɛn.se.ɛf"),
        ("OTAN", "o.tɑ̃"),
        ("xkcd", "iks.ka.se.de"),
        ("no", "no"),
        ("dans l'avion", "dɑ̃.la.vjɔ̃"),
        ("petit éléphant", "pə.ti.te.le.fɑ̃"),
        ("grands hiboux", "ɡʁɑ̃.i.bu"),
        ("grands hommes", "ɡʁɑ̃.zɔm"),
        ("Louis XIV", "lwi.ka.tɔʁz"),
        ("LAETITIA", "le.ti.sja"),
        ("Lætitia", "le.ti.sja"),
    ],
)
def test_pronunciations(lexicon, typed, spoken):
    assert said(lexicon, typed) == fold(spoken)


@pytest.mark.parametrize(
    ("typed", "spelling", "spoken"),
    [
        ("ZORGLUBETTE", "zorglubette", "zɔʁ.ɡly.bɛt"),
        ("PATAPLOUFERIE", "pataplouferie", "pa.ta.plu.fə.ʁi"),
        ("DEZORGLIFICATION", "dézorglification", "de.zɔʁ.ɡli.fi.ka.sjɔ̃"),
        ("BLORTINIERE", "blortinière", "blɔʁ.ti.njɛʁ"),
    ],
)
def test_an_unlisted_word_is_guessed_with_its_accents(lexicon, typed, spelling, spoken):
    lookup = lexicon.look_up(typed)
    (word,) = lookup.words
    assert (lookup.status, word.spelling, word.listed) == (Status.GUESSED, spelling, False)
    assert fold(spoken) in [fold(".".join(reading.spoken)) for reading in word.readings]


def test_foreign_letters_are_kept(lexicon):
    (word,) = lexicon.look_up("Zoñaröl").words
    assert word.spelling == "zoñaröl"
    assert word.readings[0].spoken[1] == "ɲa"


@pytest.mark.parametrize(
    ("typed", "spelling", "lemma"),
    [
        ("CHEVAUX", "chevaux", "cheval"),
        ("OEUFS", "œufs", "œuf"),
        ("ABELIENNES", "abéliennes", "abélien"),
        ("HYPNOLOGUES", "hypnologues", "hypnologue"),
        ("taguent", "taguent", "taguer"),
        ("redéfinissent", "redéfinissent", "redéfinir"),
    ],
)
def test_inflected_forms_know_their_lemma(lexicon, typed, spelling, lemma):
    word = lexicon.look_up(typed).words[0]
    assert (word.spelling, word.lemma) == (spelling, lemma)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "empty"),
        (" \u200b\n", "empty"),
        ("1234", "digits"),
        ("ch4t", "digits"),
        ("😀", "symbols"),
        ("--", "symbols"),
        ("a\0b", "symbols"),
        ("\ud800", "symbols"),
        ("привет", "script"),
        ("a" * 10_000, "too_long"),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_what_is_no_word_says_why(lexicon, text, problem):
    lookup = lexicon.look_up(text)
    assert (lookup.status, lookup.words, lookup.problem) == (Status.INVALID, (), problem)
    assert problem in PROBLEMS
    assert lexicon.suggestions(text) == []


@pytest.mark.parametrize(
    ("typo", "meant"),
    [
        ("chocolta", "chocolat"),
        ("elefant", "éléphant"),
        ("farmacie", "pharmacie"),
        ("ipopotame", "hippopotame"),
        ("élèphant", "éléphant"),
        ("NORMANDEI", "Normandie"),
    ],
)
def test_a_typo_gets_suggestions_and_is_not_corrected(lexicon, typo, meant):
    (word,) = lexicon.look_up(typo).words
    assert not word.listed
    assert bare(word.spelling) == bare(typo)
    assert lexicon.suggestions(typo)[0] == meant


def test_suggestions_hold_one_form_of_a_word_and_none_for_a_listed_one(lexicon):
    assert lexicon.suggestions("camemberd") == ["camembert"]
    assert lexicon.suggestions("camembert") == []


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        *[("BALON", "ballon"), ("balons", "ballon"), ("mourrir", "mourir"), ("GATO", "gâteau")],
        *[("dilemne", "dilemme"), ("connection", "connexion"), ("cosie", "cosy")],
        *[
            ("beautée", "beauté"),
            ("bijous", "bijoux"),
            ("canar", "canard"),
            ("biensur", "bien sûr"),
            ("parceque", "parce que"),
        ],
    ],
)
def test_a_misspelling_is_doubtful_even_if_a_dictionary_lists_it(lexicon, slip, meant):
    lookup = lexicon.look_up(slip)
    assert lookup.doubtful
    assert bare(lookup.words[0].spelling) == bare(slip)
    assert meant in lexicon.suggestions(slip)[:2]


@pytest.mark.parametrize(
    "word", ["ognon", "évènement", "axolotl", "faîtes", "hypnologues", "Zidane"]
)
def test_rare_words_and_reformed_spellings_are_not_doubtful(lexicon, word):
    assert not lexicon.look_up(word).doubtful
    assert lexicon.suggestions(word) == []


@pytest.mark.parametrize(
    ("typed", "compound"),
    [
        *[("weekend", "week-end"), ("BASKETBALL", "basket-ball"), ("portecles", "porte-clés")],
        *[("chauvesouris", "chauve-souris"), ("newyork", "New York")],
    ],
)
def test_a_compound_typed_solid_is_that_compound(lexicon, typed, compound):
    assert lexicon.look_up(typed)[1:] == lexicon.look_up(compound)[1:]


def test_a_solid_word_gives_way_to_no_compound_but_one_with_other_accents(lexicon):
    assert spellings(lexicon.look_up("portefeuille")) == ["portefeuille"]
    assert set(spellings(lexicon.look_up("EMAIL"))) == {"émail", "e-mail"}


def test_a_word_typed_in_two_is_not_that_word(lexicon):
    assert spellings(lexicon.look_up("para pluie")) == ["para pluie"]
    assert lexicon.suggestions("para pluie")[0] == "parapluie"


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        *[("est", ["e", "ɛst"]), ("os", ["ɔs", "o"]), ("fier", ["fjɛʁ", "fje"])],
        *[("jet", ["ʒɛ", "dʒɛt"]), ("stocker", ["sto.ke"]), ("couvent", ["ku.vɑ̃"])],
        *[("peur", ["pœʁ"]), ("meule", ["mœl"]), ("portion", ["pɔʁ.sjɔ̃"]), ("pic", ["pik"])],
        *[("de bonnes idées", ["də.bɔn.zi.de"]), ("v'là", ["vla"])],
    ],
)
def test_each_ordinary_reading_is_given_and_the_french_common_word_first(lexicon, typed, readings):
    words = lexicon.look_up(typed).words
    assert [".".join(it.spoken) for word in words for it in word.readings] == readings


def test_with_a_final_e_cards_are_counted_and_found_by_it():
    lexicon = Lexicon(final_e=True)
    assert "tomate" in [word.spelling for word in lexicon.familiar(2000, syllables=3)]
    assert "bouche" in [word.spelling for word in lexicon.with_syllable("ʃə", 50)]


def test_completions_ignore_accents(lexicon):
    assert lexicon.completions("ELEPH", 3)[0] == "éléphant"
    assert len(lexicon.completions("ca", 5)) == 5
    assert lexicon.completions("") == lexicon.completions("%") == []


def test_words_with_a_syllable_are_cards_and_the_familiar_come_first(lexicon):
    words = lexicon.with_syllable("bu", 200)
    assert len(words) > 50
    assert "caribou" in [word.spelling for word in words]
    assert words[0].familiarity > 4 > words[-1].familiarity
    for word in words:
        assert word.kind in (Kind.NOUN, Kind.ADJECTIVE, Kind.NAME)
        assert any("bu" in reading.spoken for reading in word.readings)


def test_a_strict_search_keeps_open_and_closed_vowels_apart(lexicon):
    def found(strict):
        return {word.spelling for word in lexicon.with_syllable("lɛ", 300, strict)}

    assert "poulet" in found(strict=True)
    assert "légume" in found(strict=False) - found(strict=True)


def test_familiar_words_are_inoffensive_and_of_the_length_asked(lexicon):
    words = lexicon.familiar(500, syllables=2)
    assert len(words) == 500
    assert {len(word.readings[0].spoken) for word in words} == {2}
    assert "putain" not in [word.spelling for word in words]


def test_offensive_words_cover_their_forms_and_nothing_else():
    assert all(map(is_offensive, ["merde", "MERDES", "fils de pute", "prostituée"]))
    assert not any(map(is_offensive, ["concombre", "violon", "cône", "culotte", "conte"]))
    assert not any(map(is_offensive, ["pique-nique", "pique-niquer", "CUL-DE-SAC"]))
    assert not any(map(is_offensive, ["en pique-nique", "table de pique-nique", "un cul-de-sac"]))
    assert not any(map(is_offensive, ["des amuse-gueules", "la gueule du loup", "Porto-Ricaine"]))
    assert is_offensive("pique-nique de merde")


@pytest.mark.parametrize(
    ("typed", "syllable"),
    [
        *[("ka", "ka"), ("CA", "ka"), ("cha", "ʃa"), ("/ʃa/", "ʃa"), ("ʃa", "ʃa"), ("[ʒu]", "ʒu")],
        *[("ti", "ti"), ("gi", "ʒi"), ("ron", "ʁɔ̃"), ("mate", "mat"), ("de", "də"), ("pho", "fo")],
        *[("caribou", None), ("brr", None), ("", None), ("/θa/", None), ("k4", None)],
    ],
)
def test_a_syllable_typed_in_letters_or_ipa(lexicon, typed, syllable):
    assert lexicon.syllable_typed(typed) == syllable


@pytest.mark.parametrize("pronunciation", ["ka-mo-ki", "camoqui", "/ka.mo.ki/"])
def test_a_taught_word_is_known(lexicon, pronunciation):
    taught = Lexicon([taught_word("Qamoqy", pronunciation, lexicon)])
    lookup = taught.look_up("QAMOQY")
    assert lookup.status == Status.KNOWN
    assert lookup.words[0].readings[0][:2] == (("ka", "mo", "ki"), ("Qa", "mo", "qy"))
    assert taught.completions("qamo")[0] == taught.with_syllable("ki", 5)[0].spelling == "Qamoqy"


@pytest.mark.parametrize("pronunciation", [None, "pa-té"])
def test_teaching_a_word_takes_no_other_away(lexicon, pronunciation):
    taught = Lexicon([taught_word("pâté", pronunciation, lexicon)])
    assert spellings(taught.look_up("PATE")) == spellings(lexicon.look_up("PATE"))
    assert spellings(taught.look_up("pâte")) == ["pâte"]


def test_a_word_taken_as_spelled_is_no_other(lexicon):
    exact = lexicon.with_settings(as_spelled=["la marche"])
    assert spellings(exact.look_up("la marche")) == ["marche"]
    assert "marché" in spellings(lexicon.look_up("la marche"))


@pytest.mark.parametrize(("word", "said"), [("zorg", "brr"), ("zorg", "/θɪŋ/"), ("42", "ka")])
def test_what_cannot_be_taught_is_refused(lexicon, word, said):
    with pytest.raises(QamokiError):
        taught_word(word, said, lexicon)


def test_missing_tables_give_a_clear_error(tmp_path):
    with pytest.raises(QamokiError, match="Reinstall"):
        Lexicon(models=tmp_path).look_up("chat")


def test_the_memory_of_lookups_is_bounded(monkeypatch):
    monkeypatch.setattr(lexicon_module, "MOST_REMEMBERED", 3)
    lexicon = Lexicon()
    first = lexicon.look_up("chat")
    assert lexicon.look_up("chat") is first
    assert len(lexicon.look_up_all(["un", "deux", "trois", "quatre"])) == 4
    assert lexicon.look_up("chat") is not first


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\jeux\mots.sqlite"), "file:////server/jeux/mots.sqlite"),
        (PureWindowsPath(r"C:\Zoé\mots.sqlite"), "file:///C:/Zo%C3%A9/mots.sqlite"),
    ],
)
def test_a_windows_path_gives_a_uri_without_an_authority(path, uri):
    assert read_only_uri(path).partition("?")[0] == uri


@pytest.mark.posix
def test_tables_open_under_any_folder_name(tmp_path):
    folder = tmp_path / "Zoé #1 100% ?"
    folder.mkdir()
    for name in FILES:
        (folder / name).symlink_to(shipped("models") / name)
    assert spellings(Lexicon(models=folder).look_up("chat")) == ["chat"]


def test_no_lookup_needs_espeak(monkeypatch):
    for module in ("phonemizer", "espeakng_loader"):
        monkeypatch.setitem(sys.modules, module, None)
    assert all(found.words for found in Lexicon().look_up_all(["Zoñaröl", "Größe", "R2-D2"]))


def test_known_words_load_no_heavy_library():
    script = (
        "import sys; from qamoki_nlp.lexicon.lexicon import Lexicon; lexicon = Lexicon()\n"
        "def heavy(): print(sorted(sys.modules.keys() & {'numpy', 'phonemizer', 'rapidfuzz'}))\n"
        "lexicon.look_up_all(['CALUMET', 'BARAKA']); heavy(); lexicon.look_up('zorglub'*2); heavy()"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines() == ["[]", "['numpy']"]
