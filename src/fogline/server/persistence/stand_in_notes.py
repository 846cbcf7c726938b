"""The notes that say why a bot stands in. They are stored and compared, so never reword them."""

NO_KEY = "The server no longer has this model's key. A bot plays until it is sent again."
SILENT = "Silent for too long: a bot plays until they are back."
_GAVE_UP = " A bot has stepped in."
_REASONS = {NO_KEY: "The model's key was missing.", SILENT: "The player was silent for too long."}


def gave_up(reason: str) -> str:
    return reason + _GAVE_UP


def reason_in(note: str) -> str:
    """Return just the cause, worded so that it is still true after the bot has left the seat."""
    return _REASONS.get(note, note.removesuffix(_GAVE_UP))
