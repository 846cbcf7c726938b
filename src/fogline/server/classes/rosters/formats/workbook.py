"""Reads one sheet of an .xlsx, .xls or .ods file.

A workbook of a kilobyte can describe a hundred million cells, and the library aborts its process
when memory runs out. So it runs in a process of its own, with limits on its memory and its time.
"""

import json
import subprocess
import sys

from fogline.server.classes.rosters.limits import WORKBOOK_SECONDS
from fogline.server.classes.rosters.refusals import InvalidRoster
from fogline.server.classes.rosters.table import Table, tidy_rows

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def is_workbook(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


def read_workbook(data: bytes, sheet: int | None) -> tuple[list[str], int, Table]:
    """Returns the names of the visible, non-empty sheets, the index of the sheet that was read, and
    its rows."""
    command = [sys.executable, "-m", f"{__name__}_process", str(sheet or 0)]
    try:
        ran = subprocess.run(
            command, input=data, capture_output=True, timeout=WORKBOOK_SECONDS, check=True
        )
    except subprocess.TimeoutExpired:
        raise InvalidRoster("workbook_too_large") from None
    except subprocess.CalledProcessError as error:
        # Status 1 is an uncaught exception, such as the library's panic at a damaged file.
        damaged = error.returncode == 1 and b"MemoryError" not in error.stderr
        raise InvalidRoster("unreadable_workbook" if damaged else "workbook_too_large") from None
    reply = json.loads(ran.stdout)
    if "refused" in reply:
        raise InvalidRoster(reply["refused"])
    return reply["sheets"], sheet or 0, Table(tidy_rows(reply["rows"]))
