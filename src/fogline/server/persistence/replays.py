"""Finished matches for download. A replay file is built from the log when it is first asked for,
and stored as gzip in small parts, which are sent one by one."""

import gzip
import io
from collections.abc import AsyncIterator

from fogline.core import Json, Refusal
from fogline.core.records.formats import Unreadable
from fogline.core.records.log import LogReader
from fogline.core.records.replay import REPLAY, Summary, replay_chunks
from fogline.core.registry import find_game
from fogline.server.persistence.journal import stored_resource
from fogline.server.persistence.log_pages import StoredLog, in_reader_thread
from fogline.storage.database import StorageError
from fogline.storage.store import Store

_PART_BYTES = 32 * 1024


async def gzipped_replay(store: Store, match_id: str) -> AsyncIterator[bytes]:
    """Return the replay's parts. Any refusal is raised here rather than by the iterator, while an
    HTTP error status can still be sent."""
    count = await in_reader_thread(_stored_parts, store, match_id)

    async def parts() -> AsyncIterator[bytes]:
        for number in range(count):
            if (part := await in_reader_thread(store.replay_part, match_id, number)) is None:
                raise StorageError(f"Replay {match_id} was erased while it was being sent.")
            yield part

    return parts()


async def whole_log(store: Store, match_id: str) -> AsyncIterator[list[Json]]:
    """Return every log entry, in pages. As in `gzipped_replay`, refusals are raised up front."""
    await in_reader_thread(_summary, store, match_id)
    log = StoredLog(store, match_id, await in_reader_thread(store.log_size, match_id))
    reader = LogReader(None, sees_all=True)

    def next_page() -> list[Json]:
        return [entry.to_json() for entry in reader.read_page(log)]

    async def pages() -> AsyncIterator[list[Json]]:
        while not reader.at_end(log):
            yield await in_reader_thread(next_page)

    return pages()


def _stored_parts(store: Store, match_id: str) -> int:
    """Build the replay if it is not stored yet, and return its number of parts. Requests share one
    reader thread, so it is built only once."""
    summary = _summary(store, match_id)
    if count := store.replay_parts(match_id):
        return count
    log = StoredLog(store, match_id, store.log_size(match_id))
    digest = store.pinned_digest(match_id)
    resource = stored_resource(store, find_game(summary.game), digest) if digest else None
    entries = LogReader(None, sees_all=True).read(log)
    packed = io.BytesIO()
    try:
        with io.BufferedWriter(gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6)) as file:
            file.writelines(replay_chunks(summary, entries, resource))
    except Unreadable as error:
        raise Refusal("replay_unreadable", error.message, error.hint) from error
    packed.seek(0)
    store.add_replay(match_id, list(iter(lambda: packed.read(_PART_BYTES), b"")))
    if count := store.replay_parts(match_id):
        return count
    raise _unknown()


def _summary(store: Store, match_id: str) -> Summary:
    stored = store.summary(match_id) if match_id.isascii() and match_id.isprintable() else None
    if stored is None:
        raise _unknown()
    try:
        return REPLAY.decode(stored, Summary)
    except Unreadable as error:
        raise Refusal("replay_unreadable", error.message, error.hint) from error


def _unknown() -> Refusal:
    return Refusal("unknown_replay", "There is no such replay on this server. Check the link.")
