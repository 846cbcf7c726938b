"""The base of errors that may be shown to a person or to a program."""


class HintedError(Exception):
    """An error with a `message` for a person and a `hint` that names the ids or options that a
    program needs. `str(error)` gives both."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(f"{message} {hint}".rstrip())
        self.message = message
        self.hint = hint
