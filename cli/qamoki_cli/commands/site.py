"""`qamoki site`."""

from pathlib import Path
from typing import Annotated

import typer

from qamoki_cli.options import LanguageOption, spoken_language
from qamoki_cli.overwriting import confirm_overwrite
from qamoki_cli.printing.output import say, warn
from qamoki_nlp.wording import standalone as wording

app = typer.Typer()


@app.command()
def site(
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder to write the site in.")],
    force: Annotated[
        bool, typer.Option("--force", help="Write in the folder even if it holds files.")
    ] = False,
    cache: Annotated[
        Path | None,
        typer.Option(file_okay=False, help="For the downloads. Default: the user's cache."),
    ] = None,
    lang: LanguageOption = None,
) -> None:
    """Build a static site that a phone opens once, then uses with no computer and no network."""
    from platformdirs import user_cache_path

    from qamoki_cli.standalone.building import site_files, write_site
    from qamoki_cli.standalone.downloads import Download

    language = spoken_language(lang)
    if any(out.glob("*")):
        confirm_overwrite(out, force, language)

    def announce(download: Download) -> None:
        package, version = download.pin
        warn(wording.FETCHING.say(language, package=package, version=version))

    cache = cache or user_cache_path("qamoki", appauthor=False) / "site"
    files = site_files(cache.resolve(), announce)
    write_site(files, out)
    say(wording.BUILT.say(language, folder=out, megabytes=sum(map(len, files.values())) / 1e6))
