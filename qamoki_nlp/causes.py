"""Errors of the system and of other libraries as messages, since those speak only English."""

import errno
import re
from collections.abc import Sequence

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Message

tr = Catalogue("causes")

VERBATIM = tr("{text}")
WITH_PATH = tr.coded("system", "{path}: {cause}.")
WITHOUT_PATH = tr.coded("system", "{cause}.")
NOT_UTF_8 = tr("it is not UTF-8 text")
TOO_DEEP = tr("its values are nested too deep")
SYSTEM = {
    errno.ENOENT: tr("No such file or directory"),
    errno.EACCES: tr("Permission denied"),
    errno.EPERM: tr("Operation not permitted"),
    errno.EEXIST: tr("File exists"),
    errno.EISDIR: tr("Is a directory"),
    errno.ENOTDIR: tr("Not a directory"),
    errno.ENOSPC: tr("No space left on device"),
    errno.EDQUOT: tr("Disk quota exceeded"),
    errno.EFBIG: tr("File too large"),
    errno.EROFS: tr("Read-only file system"),
    errno.ENAMETOOLONG: tr("File name too long"),
    errno.ELOOP: tr("Too many levels of symbolic links"),
    errno.EMFILE: tr("Too many open files"),
    errno.EBUSY: tr("Device or resource busy"),
    errno.EIO: tr("Input/output error"),
    errno.ENXIO: tr("No such device or address"),
    errno.EBADF: tr("Bad file descriptor"),
    errno.EINVAL: tr("Invalid argument"),
    errno.ENOMEM: tr("Cannot allocate memory"),
}
MSGSPEC = (
    tr("{cause} - at `{place}`"),
    tr("Expected `{wanted}`, got `{found}`"),
    tr("Expected {wanted}"),
    tr("Object missing required field `{name}`"),
    tr("Object contains unknown field `{name}`"),
    tr("Invalid enum value {value}"),
    tr("Invalid value {value}"),
    tr("JSON is malformed: {text} (byte {byte})"),
    tr("Input data was truncated"),
)


def message_of(error: Exception) -> Message:
    """What to tell the user, alone or as a field of another message."""
    if isinstance(error, QamokiError):
        return error.message
    if isinstance(error, OSError) and error.strerror:
        cause = SYSTEM.get(error.errno or 0, error.strerror)
        if error.filename:
            return WITH_PATH.with_fields(path=error.filename, cause=cause)
        return WITHOUT_PATH.with_fields(cause=cause)
    if isinstance(error, UnicodeDecodeError):
        return NOT_UTF_8
    if isinstance(error, RecursionError):
        return TOO_DEEP
    return recognise(str(error), MSGSPEC)


def recognise(text: str, known: Sequence[Message]) -> Message:
    """The first known message whose English reads as `text`, or else the text as it is.

    A field named `cause` is recognised in turn.
    """
    for message in known:
        pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+)", re.escape(message.text))
        if found := re.fullmatch(pattern, text, re.DOTALL):
            fields: dict[str, object] = {**found.groupdict()}
            if "cause" in fields:
                rest = [other for other in known if other is not message]
                fields["cause"] = recognise(found["cause"], rest)
            return message.with_fields(**fields)
    return VERBATIM.with_fields(text=text)
