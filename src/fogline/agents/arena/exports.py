"""Writes the report as a page, as JSON and as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence

import msgspec

from fogline.agents.arena.folder import Folder
from fogline.agents.arena.page import render
from fogline.agents.arena.standings import Report
from fogline.agents.models.usage import Usage
from fogline.core import Json

_Row = dict[str, Json]


def write_report(folder: Folder, report: Report) -> None:
    folder.write("report.html", render(report).encode())
    folder.write("report.json", msgspec.json.format(msgspec.json.encode(report)))
    folder.write("players.csv", _csv(list(_player_rows(report))))
    folder.write("matches.csv", _csv(list(_seat_rows(report))))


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
            }


def _usage_cells(usage: Usage | None) -> _Row:
    cells = msgspec.structs.asdict(usage) if usage else {}
    return {name: round(value, 6) for name, value in cells.items()}


def _csv(rows: Sequence[_Row]) -> bytes:
    """No cell can be taken for a formula: all text begins with a name or a word of our own."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()
