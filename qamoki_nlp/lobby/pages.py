"""What there is to read: the rules, the story so far, the review and the record."""

from itertools import groupby

import msgspec

from qamoki_nlp.engine.rules import ONLOOKER
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Language
from qamoki_nlp.lobby import limits
from qamoki_nlp.lobby.answers import Button, Page
from qamoki_nlp.lobby.requests import Read
from qamoki_nlp.lobby.storage import Member, Storage
from qamoki_nlp.lobby.table import Table
from qamoki_nlp.wording import lobby as wording
from qamoki_nlp.wording import record
from qamoki_nlp.wording.voice import Line, Section

ROOM_FOR_LINES = limits.LONGEST_ANSWER - 300  # less the title and the button


def record_page(request: Read, storage: Storage, language: Language) -> Page:
    sections = record.record_sections(storage.record(), language)
    empty = Section("", (Line(record.EMPTY.say(language)),))
    return _page(request, sections or [empty], language)


def table_page(request: Read, table: Table, member: Member, language: Language) -> Page:
    host, seat = table.host, ONLOOKER if member.seat is None else member.seat
    if request.page == "rules":
        sections = host.rules(language) if host else table.menu(language).rules()
    elif not host:
        raise QamokiError(wording.NOT_STARTED)
    elif request.page == "story":
        latest_first = tuple(host.story(seat, language)[::-1])
        sections = [Section(wording.LATEST_FIRST.say(language), latest_first)]
    elif not (sections := host.review(seat, language)):
        raise QamokiError(wording.NOT_NOW)
    return _page(request, sections, language)


def _page(request: Read, sections: list[Section], language: Language) -> Page:
    """The lines that fit in one answer, and a button for the next ones."""
    start, size = max(0, request.start), 0
    lines = [(heading, line) for heading, lines in sections for line in lines][start:]
    shown: list[tuple[str, Line]] = []
    for heading, line in lines:
        repeats = shown and shown[-1][0] == heading
        size += len(msgspec.json.encode(line if repeats else (heading, [line]))) + 1
        if shown and size > ROOM_FOR_LINES:
            break
        shown.append((heading, line))
    groups = groupby(shown, key=lambda each: each[0])
    more = Button(wording.MORE.say(language), Read(request.page, start + len(shown)))
    return Page(
        request.page,
        wording.PAGES[request.page].say(language),
        [Section(heading, tuple(line for _, line in group)) for heading, group in groups],
        (more,) if len(shown) < len(lines) else (),
    )
