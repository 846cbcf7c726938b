"""Cleans up a user's input to an import. The command and the upload route both use it."""

import datetime
import re
import sys
from itertools import count
from pathlib import Path, PurePath

from fogline.rail.gtfs import FeedError

_NOT_IN_FILE_NAMES = re.compile(r'[<>:"|?*]')
_LONGEST_NAME_BYTES = 200


def parse_day(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text.strip())
    except ValueError:
        hint = f"--date is {text!r}, not a date like 2025-01-31."
        raise FeedError("That day is not a date.", hint) from None


def feed_path(folder: Path, given_name: str) -> Path:
    """Return an unused path directly in `folder` for an uploaded or downloaded feed.

    The name stays as close to the given one as every operating system allows, because the import's
    summary refers to a feed by its file name. Duplicates are numbered.
    """
    last_part = re.split(r"[/\\]", given_name)[-1]
    printable = "".join(char if char.isprintable() else " " for char in last_part)
    encoding = sys.getfilesystemencoding()
    shortened = printable.encode(encoding, "replace")[:_LONGEST_NAME_BYTES].decode(
        encoding, "ignore"
    )
    name = PurePath(_NOT_IN_FILE_NAMES.sub("_", shortened).strip(". ") or "feed.zip")
    numbered = (folder / (name if n == 1 else f"{name.stem} ({n}){name.suffix}") for n in count(1))
    return next(path for path in numbered if not path.exists())
