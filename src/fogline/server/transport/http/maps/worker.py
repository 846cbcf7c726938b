"""The process that imports an upload, so that rooms are not blocked and its memory is freed.

It reads a `Job` from standard input, and writes the lines of the upload's reply to standard
output. It takes only paths, and has no code that could fetch an address.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

import msgspec

from fogline.core import Json, Refusal
from fogline.rail.builder import MapError
from fogline.rail.gtfs import FeedError, Summary, import_feeds
from fogline.rail.gtfs.user_input import parse_day
from fogline.server.protocol import ImportReport


class Job(msgspec.Struct, frozen=True):
    paths: list[str]
    name: str
    date: str
    modes: str
    replace: bool


def failure(message: str, hint: str = "") -> Json:
    return {"error": Refusal("invalid_feed", message, hint).to_json()}


def run(job: Job) -> Json:
    """Import the feeds, and return the last line of the response."""
    said = ""

    def progress(stage: str, share: float) -> None:
        nonlocal said
        if (text := f"{share:.0%} {stage}") != said:
            said = text
            _write({"progress": text})

    try:
        day = parse_day(job.date) if job.date else None
        paths = [Path(path) for path in job.paths]
        summary = import_feeds(
            paths, job.name, day, job.modes or None, progress, replace=job.replace
        )
    except FeedError as error:
        return failure(error.message, error.hint)
    except MapError as error:
        return failure(str(error))
    except OSError as error:
        return failure(f"The server could not make the map: {error.strerror}.")
    return {"summary": "\n".join(_for_the_form(summary.lines())), "report": _report(summary)}


def _report(summary: Summary) -> ImportReport:
    details = (*summary.dropped, *summary.mended, *summary.warnings)
    return ImportReport(
        overview=_for_the_form(line for line in summary.lines() if not line.endswith(details)),
        warnings=_for_the_form(summary.warnings),
        dropped=_for_the_form(summary.dropped),
        mended=_for_the_form(summary.mended),
    )


def _for_the_form(lines: Iterable[str]) -> list[str]:
    """Reword advice about `--modes` for the upload form, which has a menu of vehicles instead."""
    return [line.replace("--modes all", "a wider choice of vehicles") for line in lines]


def _write(line: Json) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(line) + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    _write(run(msgspec.json.decode(sys.stdin.buffer.read(), type=Job)))
