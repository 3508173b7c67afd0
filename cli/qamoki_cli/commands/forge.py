"""`qamoki forge`."""

from pathlib import Path
from typing import Annotated

import typer

from qamoki_cli.printing.output import say
from qamoki_nlp.language import Catalogue

tr = Catalogue("forge")


app = typer.Typer()


@app.command()
def forge(
    models: Annotated[Path, typer.Option(help="The folder to write the tables in.")] = Path(
        "models"
    ),
    cache: Annotated[
        Path | None, typer.Option(help="For sources and slow steps. Default: the user's cache.")
    ] = None,
    fit: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            help="Fit the idea weights again on these labelled pairs, and rewrite them in data/.",
        ),
    ] = None,
) -> None:
    """Rebuild the tables from the public sources and data/. If interrupted, it resumes."""
    from qamoki_nlp.forge.extra import require_extra

    libraries = ("phonemizer", "spacy", "sentence_transformers", "sklearn", "wordfreq")
    require_extra(tr("The forge"), *libraries)
    from functools import partial

    from platformdirs import user_cache_path

    from qamoki_cli.printing.progress import steps
    from qamoki_nlp.forge.build import build
    from qamoki_nlp.forge.context import BuildContext
    from qamoki_nlp.forge.ideas.encoders import PretrainedEncoders
    from qamoki_nlp.forge.sources import fetch
    from qamoki_nlp.paths import shipped

    cache = (cache or user_cache_path("qamoki", appauthor=False)).resolve()
    with steps() as progress:
        context = BuildContext(
            shipped("data"), models, cache, partial(fetch, cache=cache), progress
        )
        build(context, PretrainedEncoders(context), fit)
    say(f"The tables and their manifest are in {models}.")
