"""Why a file cannot be read as a roster."""

from typing import Literal, TypeAlias

from fogline.core import Refusal
from fogline.server.classes.rosters import limits

Reason: TypeAlias = Literal[
    "file_too_large",
    "too_much_text",
    "too_many_rows",
    "too_many_on_a_line",
    "not_a_table",
    "open_quote",
    "unreadable_workbook",
    "locked_workbook",
    "workbook_too_large",
    "no_names",
    "unknown_column",
    "unknown_sheet",
    "unknown_encoding",
]

_PASTE = "Copy the names and paste them here."
_MESSAGES: dict[Reason, str] = {
    "file_too_large": f"That file is over {limits.MOST_BYTES // 2**20} MB. {_PASTE}",
    "too_much_text": f"That is over {limits.MOST_TEXT // 2**10} KB of text. Keep only the names.",
    "too_many_rows": f"That has over {limits.MOST_ROWS} rows. Keep only this class's children.",
    "too_many_on_a_line": f"There are over {limits.MOST_COLUMNS} names on one line.",
    "not_a_table": f"That is not a text, CSV, .xlsx, .xls or .ods file. {_PASTE}",
    "open_quote": "A quotation mark is never closed. Remove it, or add the second one.",
    "unreadable_workbook": f"That is not an .xlsx, .xls or .ods file, or it is damaged. {_PASTE}",
    "locked_workbook": f"That workbook has a password. {_PASTE}",
    "workbook_too_large": f"That workbook is too large, or has cells very far apart. {_PASTE}",
    "no_names": "There are no names in that. Give each child a line.",
    "unknown_column": "The file has no such column.",
    "unknown_sheet": "The file has no such sheet.",
    "unknown_encoding": "That is not a known text encoding.",
}


class InvalidRoster(Refusal):
    """A refusal with a machine-readable `reason`, so that the page can translate the message."""

    def __init__(self, reason: Reason, hint: str = "", line: int | None = None) -> None:
        place = f"Line {line}: " if line else ""
        super().__init__("invalid_roster", place + _MESSAGES[reason], hint)
        self.reason = reason

    def to_json(self) -> dict[str, str]:
        return super().to_json() | {"reason": self.reason}
