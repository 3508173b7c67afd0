"""The reader's one rule: every French word is read, and all else is named as left out."""

import csv
import io
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Language
from qamoki_nlp.lexicon.junior import junior_words
from qamoki_nlp.lists.files.reading import read_list
from qamoki_nlp.wording.left_out import left_out

FRENCH = [word for word in junior_words() if word.islower() and word != "mot"]
FOREIGN = ["dog", "horse", "tree", "apple", "house", "water", "Hund", "Katze", "perro", "libro"]
DRESSES = ["{}", "{}", "{}", " {} ", "{}(s)", "{} (n.m.)", "- {}", "3. {}", "« {} »", "{} !"]
BESIDE = {
    "n°": lambda row: str(row + 1),
    "fait": lambda row: "FAUX",
    "anglais": lambda row: FOREIGN[row % len(FOREIGN)],
    "thème": lambda row: "animaux",
    "exemple": lambda row: f"Une phrase, la {row}e, qui tient\nsur deux lignes.",
    "": lambda row: "",
}


@st.composite
def layouts(draw):
    """Columns of words, of any heights, among other columns, under titles and maybe a header."""
    words = draw(st.lists(st.sampled_from(FRENCH), min_size=6, max_size=30, unique=True))
    cuts = sorted(draw(st.sets(st.integers(1, len(words) - 1), max_size=2)))
    words = [draw(st.sampled_from(["", "le ", "une "])) + word for word in words]
    cells = [draw(st.sampled_from(DRESSES)).format(word) for word in words]
    groups = [cells[a:b] for a, b in zip([0, *cuts], [*cuts, len(cells)], strict=True)]
    height = max(map(len, groups))
    columns = [[name, *it] for name, it in zip(("Mots", "Noms", "Divers"), groups, strict=False)]
    for name in draw(st.lists(st.sampled_from(list(BESIDE)), max_size=3, unique=True)):
        columns.append([name, *map(BESIDE[name], range(height))])
    header, *rows = zip_longest(*draw(st.permutations(columns)), fillvalue="")
    for extra in draw(st.lists(st.sampled_from([[], ["Semaine 2 :"]]), max_size=2)):
        rows.insert(draw(st.integers(1, len(rows))), extra)
    titles = draw(st.sampled_from([[], [["Liste de mots"]], [["Classe de CE1 de Lyon"], []]]))
    text = io.StringIO()
    writer = csv.writer(text, delimiter=draw(st.sampled_from(",;\t|")))
    writer.writerows(titles + [header] * draw(st.booleans()) + rows)
    return words, text.getvalue()


@settings(max_examples=300)
@given(layouts())
def test_no_word_is_lost_and_no_cell_is_passed_over_in_silence(referee, tmp_path_factory, layout):
    words, text = layout
    path = tmp_path_factory.getbasetemp() / "layout.csv"
    path.write_bytes(text.encode())
    try:
        source = read_list(path, referee.lexicon)
    except QamokiError as error:
        assert error.fields["cause"].code == "several_columns"
        return
    assert set(words) <= {entry.words[0] for entry in source.entries()}
    told = " ".join(left_out(source, Language.EN))
    read = {at for table in source.tables for at in (*table.words, *table.roles.values())}
    for number, cells in source.sheet.rows():
        for at, cell in enumerate(cells):
            if number in source.skipped:
                assert f"Row {number}," in told or "Mots" in cells
            elif cell.strip() and at not in read:
                assert f"{source.columns[at].letter} (" in told


@pytest.fixture
def words(referee, saved):
    """The words of a list as they would be printed. " / " is a line break."""

    def read(text):
        source = read_list(saved(text.replace(" / ", "\n")), referee.lexicon)
        lookups = referee.lexicon.look_up_all([entry.words[0] for entry in source.entries()])
        return " ".join(it.words[0].spelling if it.words else "?" for it in lookups)

    return read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("la montagne / une étoile / la pomme / Le Havre", "montagne étoile pomme Le Havre"),
        ("chien / chaton(s) / souris (animal)", "chien chaton souris"),
        ("acteur/actrice / petit/e / heureux, -euse", "acteur actrice petit heureux"),
        ("Liste de mots / chat;lire;bleu / loup;finir;gris", "chat lire bleu loup finir gris"),
        ("Mots;Verbes;Adjectifs / chat;lire;bleu / loup;;gris", "chat lire bleu loup gris"),
        ("Animaux;Fruits / chat;pomme / loup;poire", "chat pomme loup poire"),
        ("la phrase / la lettre / le mot / la syllabe", "phrase lettre mot syllabe"),
        ("girafe, tortue, renard", "girafe tortue renard"),
        ("avec - dans - pour / hier - demain - jamais", "avec dans pour hier demain jamais"),
        ("chat • loup • ours / a. gomme / b. craie", "chat loup ours gomme craie"),
        ("le/la pianiste / un/une élève", "pianiste élève"),
        ("Le son [ou] / loup / Le son [on] / pont / Semaine 3 / roi", "loup pont roi"),
        ("chat [ʃa] / le son [sɔ̃] / Le son [sɔ̃]", "chat son son"),
        ("article;nom / le;chat / la;souris / un;arbre", "chat souris arbre"),
        ("Prénom;Mot préféré / Léa;licorne / Hugo;fusée", "Léa licorne Hugo fusée"),
        ("Mot;Acquis ? / poisson;oui / poison;non / cousin;en cours", "poisson poison cousin"),
        (
            "Mots;Verbes;Divers / vélo;rouler;hier / Mots;Verbes / mer;nager",
            "vélo rouler hier mer nager",
        ),
        ("girafe, grmblou, renard", "girafe grmblou renard"),
        ("girafe / tortue, renard, loup / chat, chien", "girafe tortue renard loup chat chien"),
        ("Fruits : pomme, poire / Légumes : chou, radis", "pomme poire chou radis"),
        ("Équipe 1 : tigre; avion / Équipe 2 : banane; volcan", "tigre avion banane volcan"),
        ("Mots du CE2 - mars / Lundi : chat, loup / Mardi : ours, lion", "chat loup ours lion"),
        ("Élève;Mot proposé;Validé / Léa;fusée;VRAI / Tom;robot;FAUX", "fusée robot"),
        ("gare;la / billet;le / 🍷 apéro !;l'", "gare billet apéro"),
        ("<b>chat</b>\tcat / loup<br>renard&nbsp;\twolf", "chat loup renard"),
        ("el perro - le chien / la casa - la maison / el libro - le livre", "chien maison livre"),
        ("le chat;une pomme / le loup;une poire", "chat pomme loup poire"),
        ("chat;kiwi / loup;wagon / ours;koala", "chat kiwi loup wagon ours koala"),
        ("word,traduction / cat,chat / house,maison", "chat maison"),
        ("mot;traduction / chat;cat / table;table", "chat table"),
        ("Deutsch;Français / Katze;chat / Hund;chien", "chat chien"),
        ("cat,chat / house,maison / water,eau / book,livre", "chat maison eau livre"),
        ("chien - dog / pomme - apple / table - table", "chien pomme table"),
        ("le chien = the dog / manger = to eat, to dine", "chien manger"),
        ("mot;fait / girafe;FAUX / ;FAUX / ;FAUX", "girafe"),
        (
            '"chat"|"un félin qui\nronronne tout\nle jour"\nloup|"il hurle\nsous la lune"',
            "chat loup",
        ),
        ("| mot | sens |\n|---|---|\n| chat | cat |\n| loup | wolf |", "chat loup"),
        ("maison 5012 / chien 312 / loup 45", "maison chien loup"),
        ("1 maison / 2 chien / 3 loup", "maison chien loup"),
        ("maison / 3 lions / loup", "maison ? loup"),
        ("chat;nom / manger;verbe / bleu;adj.", "chat manger bleu"),
        ("chat;girrafe / loup;tortue / ours;chocolta", "chat girrafe loup tortue ours chocolta"),
    ],
)
def test_lists_as_people_write_them(words, text, expected):
    assert words(text) == expected


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("first", ["Le Chat botté", "La Belle au bois dormant", "Boucle d'or et"])
def test_the_first_of_several_tales_is_no_title(read, first, between):
    tales = [first, "Le Petit Poucet", "Cendrillon", "Les Trois Petits Cochons"]
    assert [word for _, word in read(between.join(tales))] == tales


def test_words_far_down_another_column_are_read(read):
    rows = [f"{word};" for word in FRENCH[:1500] * 3] + ["chat;tortue", "loup;girafe", ";renard"]
    assert [word for _, word in read("\n".join(rows))[-4:]] == [
        "tortue",
        "loup",
        "girafe",
        "renard",
    ]


def test_a_thousand_words_on_one_line(read):
    assert [word for _, word in read(", ".join(FRENCH[:1200]))] == FRENCH[:1200]


def test_a_header_never_follows_pairs(read):
    assert [row for row, *_ in read("chat;souris\nnom;mot\nmot A;mot B", 2)] == [1, 2, 3]


@pytest.mark.parametrize("header", ["mot A;mot B;;mot A;mot B", ""])
def test_tables_of_pairs_side_by_side(read, header):
    pairs = read(f"{header}\nchat;souris;;pomme;poire\nlion;tigre;;;", 2)
    assert pairs == [(2, "chat", "souris"), (2, "pomme", "poire"), (3, "lion", "tigre")]


def test_four_touching_columns_of_pairs_need_a_choice(read):
    text = "chat;souris;pomme;poire\nlion;tigre;chou;radis"
    with pytest.raises(QamokiError, match="--column A --column B"):
        read(text, 2)
    assert len(read(text, 2, columns="ABCD")) == 4


def test_a_formula_without_its_result_is_reported(qamoki, tmp_path):
    from openpyxl import Workbook

    book = Workbook()
    for text in ("chat", "=UPPER(A1)", "loup"):
        book.active.append([text])
    book.save(tmp_path / "list.xlsx")
    done = qamoki("check", "words", tmp_path / "list.xlsx", "--only-problems", "--json")
    assert [(it["row"], "no stored result" in it["problems"][0]) for it in done.records] == [
        (2, True)
    ]


@pytest.mark.parametrize("text", ["café", "élève\nforêt", "gâteau", "hôtel", "cœur", "maître"])
def test_a_file_from_an_old_mac_is_never_misread(read, text):
    with pytest.raises(QamokiError, match="Save it again as UTF-8"):
        read(text.encode("mac_roman"))


def test_quotation_marks_that_never_close_spoil_only_their_rows(read):
    assert len(read('a";"b\n' * 3000, columns=["A"])) == 3000
