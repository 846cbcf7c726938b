"""The base of errors that may be shown to a person or to a program."""


class HintedError(Exception):
    """The message is for a person, and the hint names the ids or options that a program needs.
    As a string it is both."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(f"{message} {hint}".rstrip())
        self.message = message
        self.hint = hint
