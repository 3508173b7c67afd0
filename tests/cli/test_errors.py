import pytest
import typer

from qamoki_cli.app import build_app
from qamoki_cli.printing.errors import show_error
from qamoki_nlp import Language


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("juge", "La commande 'juge' n'existe pas. Vouliez-vous dire 'judge'"),
        ("zzz", "La commande 'zzz' n'existe pas."),
        ("--", "Il manque la commande."),
        ("judge --jsn", "L'option --jsn n'existe pas. Vouliez-vous dire --json"),
        ("judge -z", "L'option -z n'existe pas."),
        ("judge --by", "L'option '--by' demande une valeur."),
        ("judge --json=1", "L'option '--json' ne prend pas de valeur."),
        ("judge --by rime", "pour '--by' : 'rime' n'est pas parmi 'syllable', 'idea'."),
        ("rulings add", "Il manque l'argument"),
        ("rulings add a b", "Il manque l'option '--verdict'. Choisissez parmi :"),
        ("rulings list a", "Il y a des arguments en trop (a)."),
        ("serve --port x", "'x' n'est pas un nombre entier."),
        ("serve --port 99999", "99999 sort des limites (0<=x<=65535)."),
        ("kems --seed x", "'x' n'est pas un nombre entier."),
        ("kems --speed 1,5", "'1,5' n'est pas un nombre"),
        ("forge --fit absent.tsv", "Le fichier 'absent.tsv' n'existe pas."),
        ("forge --fit .", "'.' est un dossier."),
    ],
)
def test_usage_errors_are_translated_and_keep_their_english(capsys, line, said):
    words = line.split()
    with pytest.raises(typer.TyperException) as raised:
        build_app(words[0])(words, prog_name="qamoki", standalone_mode=False)
    show_error(raised.value, Language.FR)
    assert said in capsys.readouterr().err
    show_error(raised.value, Language.EN)
    assert capsys.readouterr().err.endswith(f"Error: {raised.value.format_message()}\n")


@pytest.mark.parametrize(
    ("options", "env", "said"),
    [
        (["--lang", "fr"], {}, "Erreur : absent.xlsx : Fichier ou dossier introuvable."),
        (["--lang=FR"], {}, "Erreur : "),
        ([], {"LANGUAGE": "fr"}, "Erreur : "),
        (["--lang", "en"], {"LANGUAGE": "fr"}, "Error: absent.xlsx: No such file or directory."),
        (["--lang", "de"], {"LANGUAGE": "fr"}, "Erreur : Valeur incorrecte pour '--lang'"),
    ],
)
def test_an_error_speaks_the_language_of_the_command(qamoki, options, env, said):
    run = qamoki("check", "words", "absent.xlsx", *options, env=env)
    assert (run.returncode, run.stdout) == (2, "")
    assert said in run.stderr


def test_a_group_without_a_command_shows_its_help(qamoki):
    run = qamoki("rulings")
    assert run.returncode == 2
    assert "Commands:" in run.stderr
    assert "Error" not in run.stderr
