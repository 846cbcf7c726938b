"""The communications log, and who may read what of it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, Protocol, TypeAlias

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


class Lines(Protocol):
    """A log's bytes, wherever they are kept."""

    def __getitem__(self, stretch: slice, /) -> bytes | bytearray: ...


class _Unopened(Entry):
    data: msgspec.Raw


_unopened = msgspec.json.Decoder(_Unopened)


class LogReader:
    """Passes on what one seat may read, with each entry's data still encoded. What opens late
    follows the entry that opened it, so that the result only ever grows at its end. It is read
    again then, since keeping it would cost a log for every reader. A seat of None is a spectator.
    """

    def __init__(self, seat: Seat | None, *, sees_all: bool = False) -> None:
        self.position = 0
        self._seat = seat
        self._sees_all = sees_all
        self._declassified = 0

    def read(self, log: Lines, end: int | None = None) -> Iterator[Entry]:
        """From where the last reading stopped."""
        for line in log[self.position : end].splitlines(keepends=True):
            self.position += len(line)
            entry = _unopened.decode(line)
            if self._is_hidden(entry):
                continue
            yield entry
            if not self._sees_all and _declassifies(entry):
                held = self._hidden(log[self._declassified : self.position])
                self._declassified = self.position
                yield from (each for each in held if each.type in _DECLASSIFIABLE)

    def open_all(self, log: Lines) -> Iterator[Entry]:
        """The match is over: all that was held back."""
        if not self._sees_all:
            sifted = self._hidden(log[: self._declassified])
            yield from (each for each in sifted if each.type not in _DECLASSIFIABLE)
            yield from self._hidden(log[self._declassified : self.position])
            self._sees_all = True

    def _is_hidden(self, entry: Entry) -> bool:
        return not (self._sees_all or entry.readers is None or self._seat in entry.readers)

    def _hidden(self, lines: bytes | bytearray) -> Iterator[Entry]:
        return filter(self._is_hidden, map(_unopened.decode, lines.splitlines()))


def _declassifies(entry: _Unopened) -> bool:
    return entry.type == "game_event" and msgspec.json.decode(entry.data)["kind"] == DECLASSIFIED
