"""`qamoki rulings`: a table's own verdicts."""

from enum import StrEnum
from typing import Annotated

import typer

from qamoki_cli.arguments import word
from qamoki_cli.options import JsonOption, LanguageOption, spoken_language
from qamoki_cli.printing.output import print_records, say
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Link, Verdict
from qamoki_nlp.wording import rulings as wording

tr = Catalogue("commands")


app = typer.Typer()
rulings = typer.Typer(no_args_is_help=True, help="Add, list or remove your table's own verdicts.")
app.add_typer(rulings, name="rulings")

WordArgument = Annotated[str, typer.Argument(parser=word)]


class Decision(StrEnum):
    ACCEPTED = "accepted"
    DEBATABLE = "debatable"
    REFUSED = "refused"


@rulings.command()
def add(
    a: WordArgument,
    b: WordArgument,
    verdict: Annotated[
        Decision, typer.Option(case_sensitive=False, help="What the table decided.")
    ],
    by: Annotated[Link, typer.Option(case_sensitive=False, help="The link ruled on.")] = Link.IDEA,
    lang: LanguageOption = None,
) -> None:
    """Overrule the referee on one pair, in either order, from now on."""
    from qamoki_cli.printing.verdicts import show_doubts
    from qamoki_nlp.referee.current import CurrentReferee
    from qamoki_nlp.referee.house import House, Ruling, ruled_name
    from qamoki_nlp.wording.words import require_readable

    language = spoken_language(lang)
    lexicon = CurrentReferee().get().lexicon
    first, second = lookups = lexicon.look_up_all([a, b])
    require_readable(lookups, language)
    ruling = Ruling(ruled_name(first), ruled_name(second), by, Verdict(verdict))
    House.update(lambda house: house.with_ruling(ruling))
    show_doubts(lookups, lexicon, language)
    say(wording.RULING_ADDED.say(language, ruling=wording.described(ruling, language)))


@rulings.command("list")
def list_rulings(as_json: JsonOption = False, lang: LanguageOption = None) -> None:
    """List the table's verdicts, oldest first."""
    from qamoki_nlp.referee.house import House

    language, stored = spoken_language(lang), House.load().rulings
    if as_json:
        print_records({"row": row} | ruling._asdict() for row, ruling in enumerate(stored, start=1))
    else:
        lines = [wording.described(ruling, language) for ruling in stored]
        say("\n".join(lines) or wording.NO_RULINGS.say(language))


@rulings.command()
def remove(
    a: WordArgument,
    b: WordArgument,
    by: Annotated[Link | None, typer.Option(case_sensitive=False, help="Default: both.")] = None,
    lang: LanguageOption = None,
) -> None:
    """Give a pair back to the referee."""
    from qamoki_nlp.referee.current import CurrentReferee
    from qamoki_nlp.referee.house import House
    from qamoki_nlp.wording.words import require_readable

    language = spoken_language(lang)
    referee = CurrentReferee().get()
    first, second = lookups = referee.lexicon.look_up_all([a, b])
    require_readable(lookups, language)
    links = [by] if by else list(Link)
    found = [ruling for link in links for ruling in referee.house.rulings_on(first, second, link)]
    if not found:
        raise QamokiError(
            tr.coded(
                "no_such_ruling", "There is no such ruling on {a} and {b}. See: qamoki rulings list"
            ),
            a=a,
            b=b,
        )
    House.update(lambda house: house.without_rulings(found))
    for ruling in found:
        say(wording.RULING_REMOVED.say(language, ruling=wording.described(ruling, language)))
