"""A match's log of calls, results, messages and events, and who may read which entries."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias, get_args

import msgspec

from fogline.core.contract.turn import DECLASSIFIED
from fogline.core.contract.values import Json, Seat, Time
from fogline.core.records.formats import Unreadable

EntryType: TypeAlias = Literal[
    "tool_call",
    "tool_result",
    "llm_request",
    "llm_response",
    "message",
    "game_event",
    "state_filter",
]

PAGE_BYTES = 128 * 1024

_ALL_TYPES: frozenset[str] = frozenset(get_args(EntryType))
_DECLASSIFIABLE = frozenset({"tool_call", "message", "game_event"})


class Entry(msgspec.Struct, array_like=True, gc=False):
    elapsed: Time
    """Game time since the start, which orders a replay. It could reveal the true time to a seat
    whose clock is frozen, so it is not shown during play."""
    time: Time
    wall_time: float
    seat: Seat | None
    type: EntryType
    data: Json
    readers: tuple[Seat, ...] | None
    """The seats that may read the entry. None means everybody, and an empty tuple nobody."""

    def to_json(self) -> dict[str, Json]:
        return {
            "time": self.time,
            "wall_time": round(self.wall_time, 3),
            "seat": self.seat,
            "type": self.type,
            "data": self.data,
        }


Row: TypeAlias = tuple[Time, Time, float, Seat | None, EntryType, Json, tuple[Seat, ...] | None]
"""An `Entry` as a plain tuple, which is cheaper to build when writing."""

encode_rows: Callable[[Sequence[Row]], bytes] = msgspec.json.Encoder().encode_lines
_decoder = msgspec.json.Decoder(Entry)


class Log:
    """A buffer of entries as lines of JSON, which is also how they are stored."""

    def __init__(self) -> None:
        self.lines = bytearray()

    def take(self) -> bytes:
        lines = bytes(self.lines)
        self.lines = bytearray()
        return lines


def read_entries(lines: bytes | bytearray) -> Iterator[Entry]:
    return (_decoder.decode(line) for line in lines.splitlines())


class Lines(Protocol):
    """A log's bytes, whether in memory or in the database."""

    def __len__(self) -> int: ...

    def __getitem__(self, span: slice, /) -> bytes | bytearray: ...


class _RawEntry(Entry):
    data: msgspec.Raw


_raw_decoder = msgspec.json.Decoder(_RawEntry)


def read_events(lines: bytes | bytearray, seat: Seat | None, *, sees_all: bool) -> Iterator[Json]:
    """Yield the events that patches carried to this seat. No other entry's data is decoded."""
    for entry in map(_raw_decoder.decode, lines.splitlines()):
        visible = sees_all or _is_addressed(entry, seat)
        if visible and entry.type in ("message", "game_event"):
            event = msgspec.json.decode(entry.data)
            # This notice is about the log itself, and no patch carries it.
            if event["kind"] != "log_capped":
                yield event


class _HeldBack(NamedTuple):
    """A byte range whose entries of these types were hidden from the reader, and have now been
    revealed."""

    start: int
    end: int
    types: frozenset[str]


class LogReader:
    """Reads the entries that one seat may see, a page at a time, leaving their data encoded.

    An entry that is revealed later comes after the entry that revealed it, so the sequence only
    ever grows at its end. A reader holds only offsets, so a copy of it works as a bookmark. A seat
    of None is a spectator. `opens_at` is the log's size when the match ended, at which point every
    entry is revealed.
    """

    def __init__(self, seat: Seat | None, *, sees_all: bool = False) -> None:
        self.bytes_scanned = 0
        self._seat = seat
        self._sees_all = sees_all
        self._position = 0
        self._declassified = 0
        self._held_back: tuple[_HeldBack, ...] = ()

    def read(self, log: Lines, opens_at: int | None = None) -> Iterator[Entry]:
        """Yield all readable entries since the last read."""
        while not self.at_end(log, opens_at):
            yield from self.read_page(log, opens_at)

    def at_end(self, log: Lines, opens_at: int | None = None) -> bool:
        to_open = opens_at is not None and not self._sees_all
        return self._position >= len(log) and not self._held_back and not to_open

    def read_page(self, log: Lines, opens_at: int | None = None) -> list[Entry]:
        """The readable entries among the next `PAGE_BYTES`, which may be none."""
        if self._held_back:
            return self._read_held_back(log)
        if opens_at is None or self._sees_all:
            return self._read_on(log, len(log))
        if self._position < opens_at:
            return self._read_on(log, opens_at)
        self._sees_all = True
        self._held_back = (
            _HeldBack(0, self._declassified, _ALL_TYPES - _DECLASSIFIABLE),
            _HeldBack(self._declassified, self._position, _ALL_TYPES),
        )
        return []

    def _read_on(self, log: Lines, end: int) -> list[Entry]:
        entries: list[Entry] = []
        for line in _page(log, self._position, end):
            self._position += len(line)
            self.bytes_scanned += len(line)
            entry = _raw_decoder.decode(line)
            if self._sees_all:
                entries.append(entry)
            elif _is_addressed(entry, self._seat):
                entries.append(entry)
                if _declassifies(entry):
                    start, self._declassified = self._declassified, self._position
                    self._held_back = (_HeldBack(start, self._position, _DECLASSIFIABLE),)
                    break
        return entries

    def _read_held_back(self, log: Lines) -> list[Entry]:
        (start, end, types), *later = self._held_back
        lines = _page(log, start, end)
        size = sum(map(len, lines))
        self.bytes_scanned += size
        rest = [_HeldBack(start + size, end, types)] if start + size < end else []
        self._held_back = (*rest, *later)
        entries = map(_raw_decoder.decode, lines)
        return [
            each for each in entries if each.type in types and not _is_addressed(each, self._seat)
        ]


def _is_addressed(entry: Entry, seat: Seat | None) -> bool:
    return entry.readers is None or seat in entry.readers


def _page(log: Lines, start: int, end: int) -> Sequence[bytes | bytearray]:
    """Return a page of whole lines from `start`, or a single line if it is longer than a page."""
    size = PAGE_BYTES
    while start < end:
        chunk = log[start : min(start + size, end)]
        if whole := chunk[: chunk.rfind(b"\n") + 1]:
            return whole.splitlines(keepends=True)
        if start + size >= end:
            raise Unreadable("This match's log is damaged.")
        size *= 2
    return []


def _declassifies(entry: _RawEntry) -> bool:
    return entry.type == "game_event" and msgspec.json.decode(entry.data)["kind"] == DECLASSIFIED
