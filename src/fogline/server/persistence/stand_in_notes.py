"""The notes that say why a bot stands in. Rooms are stored with them, so their words must stay."""

NO_KEY = "The server no longer has this model's key. A bot plays until it is sent again."
SILENT = "Silent for too long: a bot plays until they are back."
_GAVE_UP = " A bot has stepped in."
_REASONS = {NO_KEY: "The model's key was missing.", SILENT: "The player was silent for too long."}


def gave_up(reason: str) -> str:
    return reason + _GAVE_UP


def reason_in(note: str) -> str:
    """The cause alone, in words that stay true once the bot has left again."""
    return _REASONS.get(note, note.removesuffix(_GAVE_UP))
