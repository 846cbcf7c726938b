"""A match's latest events, for a page that reloaded or reconnected and so missed them.

They are read from the log, so they survive a restart and cost a running match nothing.
"""

from itertools import accumulate

import msgspec

from fogline.core import Json, Seat
from fogline.core.records.formats import Unreadable
from fogline.core.records.log import PAGE_BYTES, Lines, read_events
from fogline.server.live.viewers import Viewer
from fogline.server.persistence.journal import Journal
from fogline.server.persistence.log_pages import StoredLog, in_reader_thread
from fogline.server.persistence.outbox import Outbox
from fogline.storage.store import Store

RECAP_EVENTS = 200
RECAP_BYTES = 512 * 1024
"""A socket is closed if its send buffer grows too large, so a recap must stay well below that."""


async def read_recap(store: Store, outbox: Outbox, journal: Journal, viewer: Viewer) -> list[Json]:
    """Return the last events that were addressed to the viewer, oldest first.

    The list ends with the last event that a patch has carried to the viewer. If it is sent at once,
    the client can replace its own list with it, and no event is missed or repeated.
    """
    log = StoredLog(store, journal.match_id, journal.log_start, bytes(journal.log.lines))
    # These are in the log already, but a later patch will carry them.
    unsent = sum(map(viewer.may_see, journal.table.events))
    sent_meanwhile: list[Json] = []
    viewer.events_during_recap = sent_meanwhile
    try:
        await outbox.committed()
        events: list[Json] = []
        end = len(log)
        # Stopping after some number of log bytes would reveal how much the other seats logged.
        while end and len(events) < RECAP_EVENTS + unsent:
            end, page = await in_reader_thread(_page_before, log, end, viewer.seat, viewer.sees_all)
            events = page + events
    finally:
        viewer.events_during_recap = None
    return _latest_that_fit(events[: len(events) - unsent] + sent_meanwhile)


def _latest_that_fit(events: list[Json]) -> list[Json]:
    newest_first = events[::-1][:RECAP_EVENTS]
    totals = accumulate(len(msgspec.json.encode(event)) for event in newest_first)
    return newest_first[: sum(total <= RECAP_BYTES for total in totals)][::-1]


def _page_before(log: Lines, end: int, seat: Seat | None, sees_all: bool) -> tuple[int, list[Json]]:
    """Return where the page that ends at `end` starts, and the seat's events in it."""
    lines = _whole_lines_before(log, end)
    try:
        events = list(read_events(lines, seat, sees_all=sees_all))
    except msgspec.DecodeError as error:
        raise Unreadable("This match's log is damaged.") from error
    return end - len(lines), events


def _whole_lines_before(log: Lines, end: int) -> bytes | bytearray:
    """Return about a page of lines, or more if the last line is longer than a page."""
    size = PAGE_BYTES
    while size < end:
        if lines := log[end - size : end].partition(b"\n")[2]:
            return lines
        size *= 2
    return log[0:end]
