"""Errors that a user can cause and mend."""


class QamokiError(Exception):
    """The call or the file is unusable. The message says why and, if it can, what to do."""
