"""Shows a file's names under each encoding, since teachers do not know encodings by name."""

from collections.abc import Iterable

from fogline.server.classes.rosters.formats.delimited import read_delimited
from fogline.server.classes.rosters.refusals import InvalidRoster
from fogline.server.classes.rosters.roster import Reading, Roster
from fogline.server.rooms.seating import MAX_NAME_LENGTH

_SAMPLED_BYTES = 16 * 2**10
_MOST_SHOWN = 8


def readings_of(data: bytes, encodings: Iterable[str], roster: Roster) -> list[Reading]:
    """A sample of the names under each encoding, in the order given. If several encodings give the
    same sample, only the first is kept."""
    lines = [line for line in data.splitlines(keepends=True) if not line.isascii()]
    if roster.header and not "".join(roster.columns).isascii():
        lines.append(lines.pop(0))
    readings: dict[tuple[str, ...], Reading] = {}
    for encoding in encodings:
        text = b"".join(lines)[:_SAMPLED_BYTES].decode(encoding, "replace")
        if sample := _sample(text, roster.column):
            readings.setdefault(tuple(sample), Reading(encoding, sample))
    return list(readings.values())


def _sample(text: str, column: int) -> list[str]:
    """Picks cells that each contain a new non-ASCII letter, starting with the column of names."""
    try:
        rows = read_delimited(text.replace('"', "")).rows
    except InvalidRoster:
        return []
    sample: list[str] = []
    seen = set(map(chr, range(128)))
    for cell in [row.cell(column) for row in rows] + [cell for row in rows for cell in row.cells]:
        if not seen.issuperset(cell) and len(sample) < _MOST_SHOWN:
            sample.append(cell[:MAX_NAME_LENGTH])
            seen.update(cell)
    return sample
