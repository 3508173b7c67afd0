import csv
import io
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.lists.files.text_files import lines_of

WORDS = ["taboulé", "BÉBÉ", "cœur", "aujourd'hui", "pomme de terre", "Noël", "RÉVÉLATION", "chat"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=6), st.sampled_from(ENCODINGS))
def test_short_files_are_decoded_whatever_their_encoding(words, encoding):
    assert lines_of("\n".join(words).encode(encoding)) == words


def test_capitals_with_accents_in_utf8_are_not_taken_for_cp1252():
    words = ["BÉBÉ", "RÉVÉLATION", "COMMUNAUTÉ"]
    assert lines_of("\n".join(words).encode()) == words


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_dialects_give_the_same_rows(read, separator, newline, quoting):
    text = io.StringIO()
    rows = [("note", "Mot"), *(('a, b; "c"', word) for word in WORDS)]
    csv.writer(text, delimiter=separator, lineterminator=newline, quoting=quoting).writerows(rows)
    assert read(text.getvalue()) == list(enumerate(WORDS, 2))


def test_typing_is_tidied(read):
    text = unicodedata.normalize(
        "NFD", " taboulé \naujourd’hui\npomme\xa0de  terre\n- chat\n2. Noël"
    )
    words = [word for _, word in read(text)]
    assert words == ["taboulé", "aujourd'hui", "pomme de terre", "chat", "Noël"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("chat\n\n \nchien\n", [(1, "chat"), (4, "chien")]),
        ("Liste du CE2\n\nN°;Mots :;Note\n1;chat;3,5\n;;\n2;chien;4", [(4, "chat"), (6, "chien")]),
        ("Les animaux de la ferme\nchat\nchien", [(2, "chat"), (3, "chien")]),
        ("Animaux\n\nmot\nchat", [(4, "chat")]),
        ("Animaux\nword\nchat", [(3, "chat")]),
        ("Mots;\nmot;niveau\nchat;CP", [(3, "chat")]),
        ("Classe;CE2\n\nmot;niveau\nchat;CP", [(4, "chat")]),
        ("sep=;\nmot;note\nchat;3,5", [(3, "chat")]),
        ("Animal;Pattes\nchat;4\npoule;2", [(2, "chat"), (3, "poule")]),
        ("carte;junior\nchat;oui", [(2, "chat")]),
        ("Nom;Thème\nchat;animaux", [(2, "chat")]),
        ("1;chat;oui\n2;chien;non", [(1, "chat"), (2, "chien")]),
        (
            "chat\tun petit félin qui ronronne\nchien\tle meilleur ami de l'homme",
            [(1, "chat"), (2, "chien")],
        ),
        ("mot;note\nchat;1\nmot;note\nchien;2\nTotal;3", [(2, "chat"), (4, "chien")]),
        ('mot;note\nchat;"deux\nlignes"\nchien;', [(2, "chat"), (3, "chien")]),
        ("```\nchat\n```", [(2, "chat")]),
    ],
)
def test_titles_headers_and_footers_are_found(read, text, rows):
    assert read(text) == rows


@pytest.mark.parametrize(
    "words",
    [
        ["chat", "mot", "chien"],
        ["carte", "chat", "total"],
        ["junior", "chat"],
        ["Français", "Anglais", "Histoire"],
        ["oui", "non", "vrai"],
        ["123", "chat"],
        ["", "chat", "vache"],
        ["pomme de terre", "", "chat"],
        ["chat", "a" * 10_000, "😀", "chien"],
    ],
)
def test_no_row_of_a_bare_list_is_lost(read, words):
    assert read("\n".join(words)) == [(row, word) for row, word in enumerate(words, 1) if word]


@pytest.mark.parametrize(
    "title", ["Fruits :", "Fruits:", "Fruits et légumes\xa0: ", "## Fruits", "**Fruits (2) :**"]
)
def test_a_title_within_a_list_is_left_out(read, title):
    assert read(f"chat\n{title}\npomme") == [(1, "chat"), (3, "pomme")]
    assert read(f"mot;note\nchat;1\n{title};\npomme;2") == [(2, "chat"), (4, "pomme")]
    pairs = read(f"{title}\nchat souris\n{title}\npomme poire", 2)
    assert pairs == [(2, "chat", "souris"), (4, "pomme", "poire")]


def test_a_title_within_a_list_is_told(qamoki, saved):
    run = qamoki("check", "words", saved("chat\nFruits :\npomme\na 1\n12:"), "--json")
    assert [record["row"] for record in run.records] == [1, 3, 4, 5]
    assert "Row 2" in run.stderr
    assert "taken as a title" in run.stderr


def test_titles_alone_are_no_list(read):
    with pytest.raises(QamokiError, match="only titles"):
        read("Fruits :\nLégumes :")


def test_a_row_without_its_word_is_kept(read):
    assert read("n°;mot;note\n1;chat\n2;;12\n3;") == [(2, "chat"), (3, "")]


@pytest.mark.parametrize(
    "text",
    [
        "word_a\tword_b\nchat\tsouris\npomme de terre\tfrite",
        "Mot 2;n°;Mot 1\nsouris;1;chat\nfrite;2;pomme de terre",
        "Premier mot,Deuxième mot,Attendu\nchat,souris,oui\npomme de terre,frite,oui",
        "mot;mot\nchat;souris\npomme de terre;frite",
        "\nchat;souris;oui\npomme de terre;frite;non",
        "\nchat souris\npomme de terre / frite",
        "a;b\nchat;souris\npomme de terre;frite",
        "a,b,because\nchat,souris,chasse\npomme de terre,frite,",
    ],
)
def test_pairs(read, text):
    assert read(text, 2) == [(2, "chat", "souris"), (3, "pomme de terre", "frite")]


@pytest.mark.parametrize("first", [("mot", "phrase"), ("enfant", "carte"), ("chat", "souris")])
def test_a_first_pair_is_not_taken_for_a_header(read, first):
    assert read(";".join(first) + "\nlion;13\n😀;12", 2)[0] == (1, *first)


@pytest.mark.parametrize("text", ["chat\nchien", "word_b\texpected\nchat\tyes"])
def test_a_list_of_single_words_is_no_list_of_pairs(read, text):
    with pytest.raises(QamokiError, match="two words"):
        read(text, 2)


def test_a_stray_quotation_mark_swallows_no_row(read):
    assert read('"chat\nchien\n"loup\nvache') == list(
        enumerate(["chat", "chien", "loup", "vache"], 1)
    )


def test_where_the_dictionary_cannot_tell_the_user_is_asked(read):
    with pytest.raises(QamokiError, match=r"A \(chat\), B \(petit félin\).*--column A"):
        read("chat;petit félin\nloup;chien sauvage")


def test_columns_can_be_chosen(read):
    text = "Français;Anglais\nchat;cat\nchien;dog"
    assert read(text, columns=["francais"]) == [(2, "chat"), (3, "chien")]
    assert read(text, columns=["B"], header=True) == read(text, columns=["2"])
    with pytest.raises(QamokiError, match="no column “Z”"):
        read(text, columns=["Z"])


def test_the_first_row_can_be_declared_a_word(read):
    assert read("mot\nchat", header=False) == [(1, "mot"), (2, "chat")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b" \n;;\n", "empty"),
        (b"mot\n", "no word"),
        (b"junior;note\noui;3\nnon;4", "no column"),
        (bytes(range(256)) * 4, "not a list"),
        (b"%PDF-1.4\nchat", "not a list"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 cut short", "damaged"),
    ],
)
def test_unusable_files_are_refused_by_name(read, content, message):
    with pytest.raises(QamokiError, match=f"list.csv: .*{message}"):
        read(content)


def test_a_workbook_keeps_its_row_numbers_and_its_boolean_words(read, workbook):
    path = workbook(
        Feuil1={"B2": "Dictée du lundi", "C4": "Mot", "C5": True, "C7": False, "C8": 12}
    )
    assert read(path) == [(5, "VRAI"), (7, "FAUX"), (8, "12")]
    assert read(path, columns=["C"]) == read(path)


def test_sheets(read, workbook):
    path = workbook(Vide=[], CE1=[["chat"]], CE2=[["chien"]])
    with pytest.raises(QamokiError, match=r"CE1, CE2.*--sheet"):
        read(path)
    assert read(path, sheet="ce2") == read(path, sheet="3") == [(1, "chien")]
    with pytest.raises(QamokiError, match="no sheet “CM1”"):
        read(path, sheet="CM1")
    assert read(workbook(Notes=[["À revoir"]], Liste=[["mot"], ["chat"]])) == [(2, "chat")]


@pytest.mark.parametrize("target", ["xlsx", "xls", "ods"])
def test_files_saved_by_libreoffice(read, saved, libreoffice, target):
    typed = saved("Ma liste\n\nn°;mot\n1;cœur\n2;VRAI\n\n3;Noël")
    in_french = "--infilter=CSV:59,34,76,1,,1036,false,true"  # VRAI becomes a boolean
    assert read(libreoffice(typed, target, in_french)) == [(4, "cœur"), (5, "VRAI"), (7, "Noël")]


@pytest.mark.parametrize(
    "text",
    [
        "1.pomme de terre\n2-écureuil\n3 - girrafe\n4 Le Havre",
        "a) pomme de terre\nb) écureuil\nc) girrafe\nd) Le Havre",
        "pomme de terre (n.f.)\nécureuil(s)\ngirrafe (la)\nLe Havre",
        "1/ pomme de terre (légume)\n2/ écureuil (m)\n3/ girrafe\n4/ Le Havre",
    ],
)
def test_what_is_written_around_the_words_all_down_a_list_is_left_out(read, text):
    assert read(text) == list(enumerate(["pomme de terre", "écureuil", "girrafe", "Le Havre"], 1))


@pytest.mark.parametrize("units", [";-", ";/20", "(texte);(nb)", ";%"])
def test_a_row_of_units_belongs_to_the_header(read, units):
    assert read(f"mot;note\n{units}\nchat;12") == [(3, "chat")]


@pytest.mark.parametrize("word", ["", "kg", "-"])
def test_a_first_row_with_a_value_or_a_word_gives_no_units(read, word):
    note = "-" if word else "12"
    assert read(f"mot;note\n{word};{note}\nchat;12") == [(2, word), (3, "chat")]


def test_what_the_reader_leaves_out_is_said(qamoki, saved):
    run = qamoki("check", "words", saved("Animal;Pattes\n;(nb)\nle chat;4\nla poule;2"))
    assert run.returncode == 0
    told = ("Row 1, “Animal Pattes”", "Row 2, “(nb)”", "column B (Pattes) is left out")
    assert all(text in run.stderr for text in told)


@pytest.mark.parametrize("mark", [" → ", "->", " => ", " <-> ", " = ", "+", " & ", " - ", " et "])
def test_pairs_joined_by_a_sign_or_a_word(read, mark):
    rows = read(f"chat-huant{mark}hibou\npomme de terre{mark}frite", 2)
    assert rows == [(1, "chat-huant", "hibou"), (2, "pomme de terre", "frite")]
