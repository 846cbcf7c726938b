"""Writes the report as a page, as JSON and as CSV."""

import csv
import gzip
import io
import zlib
from collections.abc import Iterator, Sequence

import msgspec

from fogline.agents.arena.folder import Folder, trajectories_of
from fogline.agents.arena.report.page import Legend, render
from fogline.agents.arena.report.standings import Report
from fogline.agents.arena.report.watch_page import render_watch_page
from fogline.agents.models.usage import Usage
from fogline.core import Json
from fogline.core.records.formats import Unreadable

_Row = dict[str, Json]


def write_report(folder: Folder, report: Report, legend: Legend) -> None:
    figures = msgspec.json.format(msgspec.json.encode(report))
    folder.write("report.html", render(report, legend).encode())
    folder.write("report.json", figures)
    folder.write("watch.html", render_watch_page(figures).encode())
    folder.write("players.csv", _csv(list(_player_rows(report))))
    folder.write("matches.csv", _csv(list(_seat_rows(report))))


def write_trajectories(folder: Folder) -> None:
    """Concatenate the matches' trajectories in order. They are streamed, as they may exceed
    memory."""

    def lines() -> Iterator[bytes]:
        for number in sorted(folder.results):
            if (path := folder.path / trajectories_of(number)).exists():
                try:
                    with gzip.open(path) as file:
                        yield from file
                except (gzip.BadGzipFile, EOFError, zlib.error):
                    raise Unreadable(
                        f"{path} is damaged. Delete it to continue without it."
                    ) from None

    folder.write_pieces("trajectories.jsonl", lines())


def _player_rows(report: Report) -> Iterator[_Row]:
    for each in report.players:
        yield {
            "player": each.player,
            "rating": each.rating and each.rating.value,
            "rating_margin": each.rating and each.rating.margin,
            "seats": each.seats,
            "wins": each.wins,
            "stand_ins": each.stand_ins,
            **{name: mean.value for name, mean in each.means.items()},
            **_usage_cells(each.usage),
            "compared_score": each.compared_score and each.compared_score.value,
        }


def _seat_rows(report: Report) -> Iterator[_Row]:
    for match in report.matches:
        for number, seat in enumerate(match.seats):
            yield {
                "match": match.number,
                "seed": match.seed,
                "counts": match.counts,
                "seat": number,
                "player": seat.player,
                "score": seat.score,
                "rank": seat.rank,
                "stand_in": seat.stand_in,
                "replay": match.replay,
                **seat.tallies,
                **_usage_cells(seat.usage),
                **({"tested": report.plan.is_tested(number)} if report.plan.suite else {}),
            }


def _usage_cells(usage: Usage | None) -> _Row:
    cells = msgspec.structs.asdict(usage) if usage else {}
    return {name: round(value, 6) for name, value in cells.items()}


def _csv(rows: Sequence[_Row]) -> bytes:
    """Spreadsheet formulas need no escaping: every text cell starts with our own text or with a
    player's name, and names start with a letter or a digit."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()
