"""Telling why a command could not run."""

import typer

from qamoki_cli.printing.output import warn
from qamoki_nlp.causes import message_of, recognise
from qamoki_nlp.language import Catalogue, Language

tr = Catalogue("usage")

ERROR = tr("Error: {cause}")
USAGE = tr("Usage: {usage}\nTry '{command} -h' for help.\n")
# Typer has no hook for translation. These are its own words, which a test holds it to.
TYPER = (
    tr("No such command {name}. Did you mean {others}?"),
    tr("No such command {name}."),
    tr("No such option: {name} (Possible options: {others})"),
    tr("No such option: {name}"),
    tr("Missing command."),
    tr("Missing argument {name}."),
    tr("Missing option {name}. Choose from:{choices}"),
    tr("Missing option {name}."),
    tr("Option {name} requires an argument."),
    tr("Option {name} does not take a value."),
    tr("Got unexpected extra argument(s) ({extra})"),
    tr("Invalid value for '{name}': {cause}"),
    tr("{value} is not one of {choices}."),
    tr("{value} is not in the range {range}."),
    tr("{value} is not a valid int."),
    tr("{value} is not a valid int range."),
    tr("{value} is not a valid float."),
    tr("{value} is not a valid float range."),
    tr("{value} does not match the formats {formats}."),
    tr("File {path} does not exist."),
    tr("File {path} is a directory."),
    tr("File {path} is not readable."),
    tr("Path {path} is not readable."),
)


def show_error(error: Exception, language: Language) -> None:
    if not isinstance(error, typer.TyperException):
        warn(ERROR.say(language, cause=message_of(error)))
        return
    text = error.format_message()
    if context := getattr(error, "ctx", None):
        if text == context.get_help():  # a group that was given no command
            warn(text)
            return
        usage = context.get_usage().removeprefix("Usage: ")
        warn(USAGE.say(language, usage=usage, command=context.command_path))
    warn(ERROR.say(language, cause=recognise(text, TYPER)))
