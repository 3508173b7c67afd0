"""Bring the catalogues in step with the code, and list what is left to translate.

Run it as `python -m tools.catalogues`.
"""

import ast
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from qamoki_nlp.language import LOCALES, Language

ROOT = Path(__file__).parent.parent
SOURCES = (ROOT / "qamoki_nlp", ROOT / "cli")
PLURAL_FORMS = {Language.FR: "nplurals=2; plural=(n > 1);"}
TRANSLATED = [language for language in Language if language != Language.EN]
CATALOGUE_OF_MODULE = re.compile(r'^tr = Catalogue\("(\w+)"\)', re.MULTILINE)
MAKERS = ("tr", "tr.plural", "tr.coded")
Key = tuple[str | tuple[str, ...], str | None]  # the text or both forms, and the code


def messages_in_code() -> dict[str, set[Key]]:
    found: dict[str, set[Key]] = {}
    for path in (path for folder in SOURCES for path in folder.rglob("*.py")):
        for catalogue, key in messages_in(path):
            found.setdefault(catalogue, set()).add(key)
    return found


def messages_in(path: Path) -> Iterator[tuple[str, Key]]:
    # Babel's extractor takes a trailing comma for an argument, and passes over what it cannot read.
    source = path.read_text(encoding="utf-8")
    if not re.search(r"\btr[(.]", source):
        return
    named = CATALOGUE_OF_MODULE.search(source)
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and (maker := ast.unparse(call.func)) in MAKERS:
            texts = [str(each.value) for each in call.args if isinstance(each, ast.Constant)]
            if not named or len(texts) != len(call.args):
                sys.exit(f"{path}:{call.lineno}: a message needs literals, and `tr = Catalogue(…)`")
            code = texts.pop(0) if maker == "tr.coded" else None
            yield named[1], (texts[0] if len(texts) == 1 else tuple(texts), code)


def read_catalogues(language: Language) -> dict[str, dict[Key, Message]]:
    return {
        path.stem: {
            _key(message): message
            for message in read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
            if message.id
        }
        for path in sorted((LOCALES / language).glob("*.po"))
    }


def write_catalogue(name: str, language: Language, strings: dict[Key, Any]) -> None:
    """Sorted, with no date and no line number: a file changes only when its messages do."""
    catalogue = Catalog(locale=language.value)
    catalogue.mime_headers = [("Plural-Forms", PLURAL_FORMS[language])]
    for text, code in sorted(strings, key=lambda key: (_forms(key[0]), key[1] or "")):
        catalogue.add(text, strings[text, code], context=code).flags.clear()
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True)
    header = (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {language}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'
    )
    path = LOCALES / language / f"{name}.po"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def update(language: Language, wanted: dict[str, set[Key]]) -> None:
    """A message that moved to another catalogue, or changed its code, keeps its translation."""
    old = read_catalogues(language)
    done = [each for messages in old.values() for each in messages.values() if not _fault(each)]
    by_text = {_key(message)[0]: message for message in done}
    by_key = {_key(message): message for message in done}
    for name in old.keys() - wanted.keys():
        (LOCALES / language / f"{name}.po").unlink()
    for name, keys in wanted.items():
        known = by_key | {
            key: each for key, each in old.get(name, {}).items() if any(each.string or "")
        }
        kept = {key: known.get(key) or by_text.get(key[0]) for key in keys}
        write_catalogue(name, language, {key: each and each.string for key, each in kept.items()})


def faults(language: Language, wanted: dict[str, set[Key]]) -> Iterator[str]:
    catalogues = read_catalogues(language)
    for name in sorted(wanted.keys() | catalogues.keys()):
        keys, messages = wanted.get(name, set()), catalogues.get(name, {})
        for key in sorted(keys | messages.keys(), key=repr):
            if fault := _fault(messages.get(key)) if key in keys else "no longer in the code":
                yield f"{language}/{name}.po: {fault}: {key[0]!r}"


def _fault(message: Message | None) -> str | None:
    if message is None or message.fuzzy or not all(_forms(message.string or "")):
        return "not translated"
    # A form may spell its number out: "one card".
    optional = {"count"} if message.pluralizable else set()
    english = _fields(_forms(message.id)[-1]) - optional
    if any(_fields(form) - optional != english for form in _forms(message.string or "")):
        return "the fields differ"
    return None


def _key(message: Message) -> Key:
    return _forms(message.id) if message.pluralizable else str(message.id), message.context


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _fields(text: str) -> set[str]:
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {"unbalanced braces"}


def main() -> None:
    wanted = messages_in_code()
    for language in TRANSLATED:
        update(language, wanted)
    left = [fault for language in TRANSLATED for fault in faults(language, wanted)]
    sys.exit("\n".join(left) or None)


if __name__ == "__main__":
    main()
