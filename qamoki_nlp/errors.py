"""Errors that a user can cause and mend."""

from qamoki_nlp.language import Language, Message


class QamokiError(Exception):
    """The call or the file is unusable. The message says why and, if it can, what to do.

    `str(error)` is English. Programs should look at `code` and `fields`.
    """

    def __init__(self, reason: Message, /, **fields: object) -> None:
        self.reason = reason
        self.code = reason.code
        self.fields = {**reason.fields, **fields}
        super().__init__(self.say(Language.EN))

    @property
    def message(self) -> Message:
        """The reason with its fields, to be said later or inside another message."""
        return self.reason.with_fields(**self.fields)

    def say(self, language: Language) -> str:
        return self.reason.say(language, **self.fields)

    def __reduce__(self) -> tuple[object, ...]:
        # By default, unpickling would hand the English text to `__init__`.
        return type(self).__new__, (type(self),), {**vars(self), "args": self.args}
