"""The error that a tool raises to reject a call."""


class Refusal(Exception):
    """A rejected call. Raise it before changing any state.

    The message is for a person, so it names no tool, argument or option. The code and the hint are
    for programs and language models: the hint says what to call or send instead.
    """

    def __init__(self, code: str, message: str, hint: str = "") -> None:
        super().__init__(code, message, hint)
        self.code = code
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message} {self.hint}" if self.hint else self.message

    def copy(self) -> "Refusal":
        """Return a copy without the traceback. A refusal that is stored or raised again would
        otherwise keep its stack frames in memory, and through them its whole room."""
        return Refusal(self.code, self.message, self.hint)

    def to_json(self) -> dict[str, str]:
        error = {"code": self.code, "message": self.message}
        return error | {"hint": self.hint} if self.hint else error


def quoted(text: object, max_length: int = 60) -> str:
    """Quote a player's input for an error message, truncated to `max_length` characters."""
    shown = str(text)
    return repr(shown if len(shown) <= max_length else shown[:max_length] + "…")
