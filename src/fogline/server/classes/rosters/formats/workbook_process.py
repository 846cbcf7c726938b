"""The process that `workbook.py` starts. It takes a workbook on its input, and prints JSON.

It imports nothing else of the server, so that it starts quickly and needs little memory.
"""

import io
import json
import sys
import zipfile
from typing import Any

import python_calamine as calamine

from fogline.server.classes.rosters import limits


def read(data: bytes, chosen: int) -> dict[str, Any]:
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.MOST_UNPACKED_BYTES:
                return {"refused": "workbook_too_large"}
    workbook = calamine.load_workbook(io.BytesIO(data))
    names: list[str] = []
    reply: dict[str, Any] = {"refused": "unknown_sheet" if chosen else "no_names"}
    for about in workbook.sheets_metadata[: limits.MOST_SHEETS]:
        if about.visible != calamine.SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
        if sheet.start is None:
            continue
        if len(names) == chosen:
            reply = _rows(sheet)
        names.append(about.name[: limits.LONGEST_CELL])
    return reply | {"sheets": names}


def _rows(sheet: calamine.CalamineSheet) -> dict[str, Any]:
    rows, characters = [], 0
    for line, values in enumerate(sheet.iter_rows(), start=1):
        if values.count("") == len(values):
            continue
        cells = [_text(value) for value in values[: limits.MOST_COLUMNS]]
        rows.append((line, cells))
        characters += sum(map(len, cells))
        if len(rows) > limits.MOST_ROWS:
            return {"refused": "too_many_rows"}
        if characters > limits.MOST_TEXT:
            return {"refused": "too_much_text"}
    return {"rows": rows}


def _text(value: object) -> str:
    """A sheet stores every number as a float, so drop the ".0" to show the id 7 as 7."""
    text = str(value)[: limits.LONGEST_CELL]
    return text.removesuffix(".0") if isinstance(value, float) else text


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (limits.WORKBOOK_MEMORY_BYTES,) * 2)
    try:
        reply = read(sys.stdin.buffer.read(), int(sys.argv[1]))
    except calamine.PasswordError:
        reply = {"refused": "locked_workbook"}
    except (calamine.CalamineError, zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        too_large = "limit exceeded" in str(error).lower()
        reply = {"refused": "workbook_too_large" if too_large else "unreadable_workbook"}
    json.dump(reply, sys.stdout)


if __name__ == "__main__":
    main()
