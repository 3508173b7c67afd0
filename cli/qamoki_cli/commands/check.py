"""`qamoki check`."""

import gc
from pathlib import Path

import typer

from qamoki_cli.options import JsonOption
from qamoki_cli.output import print_records

app = typer.Typer()
check = typer.Typer(no_args_is_help=True, help="Check a list of words or of pairs.")
app.add_typer(check, name="check")


@check.command()
def words(file: Path, as_json: JsonOption = False) -> None:
    from qamoki_cli.current import CurrentReferee
    from qamoki_nlp.lists.files.reading import read_list
    from qamoki_nlp.lists.word_checks import check_words
    from qamoki_nlp.referee.records import word_record

    lexicon = CurrentReferee().get().lexicon
    checked = check_words(read_list(file, lexicon), lexicon)
    print_records({"row": each.row} | word_record(each.lookup, lexicon) for each in checked)


@check.command()
def pairs(file: Path, as_json: JsonOption = False) -> None:
    from qamoki_cli.current import CurrentReferee
    from qamoki_nlp.lists.pair_checks import check_pairs
    from qamoki_nlp.lists.files.reading import read_list

    gc.set_threshold(500_000)
    referee = CurrentReferee().get()
    checked = check_pairs(read_list(file, referee.lexicon, 2), referee)
    print_records({"row": each.row} | each.judgement.record() for each in checked)
