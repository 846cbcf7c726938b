"""The communications log, and who may read what of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, TypeAlias

import msgspec

from fogline.core.turn import DECLASSIFIED
from fogline.core.values import Json, Seat, Time

EntryType: TypeAlias = Literal[
    "tool_call",
    "tool_result",
    "llm_request",
    "llm_response",
    "message",
    "game_event",
    "state_filter",
]

_DECLASSIFIABLE = frozenset({"tool_call", "message", "game_event"})


class Entry(msgspec.Struct, array_like=True, gc=False):
    elapsed: Time
    """Orders a replay. It could betray a frozen clock, so no seat is shown it during play."""
    time: Time
    wall_time: float
    seat: Seat | None
    type: EntryType
    data: Json
    readers: tuple[Seat, ...] | None
    """None is everybody, and an empty tuple nobody."""

    def to_json(self) -> dict[str, Json]:
        return {
            "time": self.time,
            "wall_time": round(self.wall_time, 3),
            "seat": self.seat,
            "type": self.type,
            "data": self.data,
        }


Row: TypeAlias = tuple[Time, Time, float, Seat | None, EntryType, Json, tuple[Seat, ...] | None]
"""An entry's fields, which are all that writing one needs."""

encode_rows: Callable[[Sequence[Row]], bytes] = msgspec.json.Encoder().encode_lines
_decoder = msgspec.json.Decoder(Entry)


class Log:
    """Entries as lines of JSON, which is how they are stored too."""

    def __init__(self) -> None:
        self.lines = bytearray()

    def take(self) -> bytes:
        lines = bytes(self.lines)
        self.lines = bytearray()
        return lines


def read_entries(lines: bytes | bytearray) -> Iterator[Entry]:
    # Line by line, so that a thread that reads a long log lets the event loop run.
    return (_decoder.decode(line) for line in lines.splitlines())


class LogReader:
    """Passes on what one seat may read. What opens late follows the entry that opened it, so
    that the result only ever grows at its end. A seat of None is a spectator."""

    def __init__(self, seat: Seat | None, *, sees_all: bool = False) -> None:
        self._seat = seat
        self._sees_all = sees_all
        self._held: list[Entry] = []

    def read(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        for entry in entries:
            if not (self._sees_all or entry.readers is None or self._seat in entry.readers):
                self._held.append(entry)
                continue
            yield entry
            if entry.type == "game_event" and entry.data["kind"] == DECLASSIFIED:
                yield from (held for held in self._held if held.type in _DECLASSIFIABLE)
                self._held = [held for held in self._held if held.type not in _DECLASSIFIABLE]

    def open_all(self) -> list[Entry]:
        """The match is over: all that was held back."""
        self._sees_all = True
        held, self._held = self._held, []
        return held
