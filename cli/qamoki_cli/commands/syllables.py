"""`qamoki syllables`."""

from typing import Annotated

import typer

from qamoki_cli.arguments import word
from qamoki_cli.options import FinalEOption, JsonOption, LanguageOption, spoken_language
from qamoki_cli.printing.output import print_records, warn

app = typer.Typer()


@app.command()
def syllables(
    words: Annotated[list[str], typer.Argument(parser=word, help="With or without accents.")],
    final_e: FinalEOption = False,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Show the written and spoken syllables of words.

    The exit code is 1 if some cannot be read, and 2 if none can.
    """
    from qamoki_cli.printing.verdicts import doubts, show_syllables
    from qamoki_nlp.referee.current import CurrentReferee
    from qamoki_nlp.referee.records import word_record
    from qamoki_nlp.wording.words import require_readable

    language = spoken_language(lang)
    lexicon = CurrentReferee(final_e=final_e).get().lexicon
    lookups = lexicon.look_up_all(words)
    if as_json:
        rows = enumerate(lookups, start=1)
        print_records({"row": row} | word_record(found, lexicon, language) for row, found in rows)
    else:
        for lookup in lookups:
            if lookup.words:
                show_syllables(lookup, lexicon, language)
    unreadable = [lookup for lookup in lookups if lookup.problem]
    if len(unreadable) == len(lookups):
        require_readable(unreadable, language)
    for note in doubts(unreadable, lexicon, language):
        warn(note)
    raise typer.Exit(1 if unreadable else 0)
