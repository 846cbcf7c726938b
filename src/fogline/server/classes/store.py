"""Reads and writes classes.

A class is one document, updated by compare-and-swap. Separate documents hold its attachments, each
room that it has used, and the time at which each child was last seen.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

import msgspec

from fogline.core import Refusal, Unreadable
from fogline.server.classes.record import CLASS, Child, ChildId, ClassRecord
from fogline.storage.store import Store

logger = logging.getLogger(__name__)

T = TypeVar("T")

_KIND = "class"
_CARD_KEYS = "class card key"
_PRESENCE_TIMEOUT_S = 30
_PRESENCE_WRITE_INTERVAL_S = 10

_write_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""One lock for each class. Compare-and-swap is correct without it: the lock only saves forty
simultaneous writers from conflicting and retrying."""


class Attachments:
    """The large parts of a class, kept out of the document that forty tablets poll every second.
    They are read on demand, with blocking calls, and written in the same transaction as the
    class."""

    def __init__(self, store: Store, code: str) -> None:
        self._store, self._kind = store, _attachments_kind(code)
        self._changed: dict[str, bytes | None] = {}

    def get(self, key: str) -> bytes | None:
        return self._changed[key] if key in self._changed else self._store.document(self._kind, key)

    def put(self, key: str, value: object) -> None:
        self._changed[key] = msgspec.json.encode(value)

    def remove(self, key: str) -> None:
        self._changed[key] = None

    def changes(self) -> list[tuple[str, str, bytes | None]]:
        return [(self._kind, key, data) for key, data in self._changed.items()]


def bad_class_token() -> Refusal:
    message = "That link opens no class. It may be cut short, or the class was deleted."
    return Refusal("invalid_token", message)


@contextmanager
def refusing_unreadable() -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        message = f"The class was left untouched. {error.message}"
        raise Refusal("class_unreadable", message, error.hint) from error


async def add(store: Store, record: ClassRecord) -> bool:
    data = msgspec.json.encode(record)
    return await asyncio.to_thread(store.add_document, _KIND, record.code, data)


async def read(store: Store, code: str) -> ClassRecord | None:
    data = await asyncio.to_thread(store.document, _KIND, code)
    return None if data is None else _decoded(data)


async def read_by_card_key(store: Store, key: str) -> ClassRecord | None:
    code = await asyncio.to_thread(store.document, _CARD_KEYS, key)
    return None if code is None else await read(store, code.decode())


async def index_card_key(store: Store, code: str, key: str) -> None:
    await asyncio.to_thread(store.put_document, _CARD_KEYS, key, code.encode())


async def read_attached(
    store: Store, record: ClassRecord, reader: Callable[[ClassRecord, Attachments], T]
) -> T:
    with refusing_unreadable():
        return await asyncio.to_thread(reader, record, Attachments(store, record.code))


async def change(
    store: Store, code: str, edit: Callable[[ClassRecord], T]
) -> tuple[ClassRecord, T]:
    return await change_attached(store, code, lambda record, _: edit(record))


async def change_attached(
    store: Store, code: str, edit: Callable[[ClassRecord, Attachments], T]
) -> tuple[ClassRecord, T]:
    """Applies `edit` and saves the result. `edit` is retried after a conflict, so it must have no
    side effects beyond its arguments."""

    def swap() -> tuple[ClassRecord, T]:
        while True:
            old = store.document(_KIND, code)
            if old is None or (record := _decoded(old)).deleted:
                raise bad_class_token()
            attached = Attachments(store, code)
            with refusing_unreadable():
                result = edit(record, attached)
            record.revision += bool(others := attached.changes())
            new = msgspec.json.encode(record)
            if new == old or store.swap_document(_KIND, code, old, new, others):
                return record, result

    async with _write_locks.setdefault(code, asyncio.Lock()):
        return await asyncio.to_thread(swap)


async def remove(store: Store, code: str) -> None:
    def remove() -> None:
        for kind in (_rooms_kind(code), _last_seen_kind(code), _attachments_kind(code)):
            store.remove_documents(kind, store.document_keys(kind))
        if (data := store.document(_KIND, code)) and (key := _decoded(data).card_key):
            store.remove_documents(_CARD_KEYS, [key])
        store.remove_documents(_KIND, [code])
        store.database.scrub()

    await asyncio.to_thread(remove)


async def register_room(store: Store, code: str, room: str, key: str) -> None:
    await asyncio.to_thread(store.put_document, _rooms_kind(code), room, key.encode())


async def unregister_room(store: Store, code: str, room: str) -> None:
    await asyncio.to_thread(store.remove_documents, _rooms_kind(code), [room])


async def rooms_used(store: Store, code: str) -> dict[str, str]:
    """Maps the code of each room that the class has used to its `Heat.key`."""
    found = await asyncio.to_thread(store.documents, _rooms_kind(code))
    return {room: key.decode() for room, key in found.items()}


async def record_presence(store: Store, code: str, child: Child) -> None:
    def note() -> None:
        now, last = time.time(), store.document(_last_seen_kind(code), str(child.id))
        if last is None or abs(now - float(last)) > _PRESENCE_WRITE_INTERVAL_S:
            store.put_document(_last_seen_kind(code), str(child.id), str(now).encode())

    await asyncio.to_thread(note)


async def present_children(store: Store, record: ClassRecord) -> Collection[ChildId]:
    seen = await asyncio.to_thread(store.documents, _last_seen_kind(record.code))
    since = time.time() - _PRESENCE_TIMEOUT_S
    return {
        child.id
        for child in record.children
        if child.token_hash and float(seen.get(str(child.id), 0)) > since
    }


def uncollected_rooms(store: Store) -> set[str]:
    """The rooms whose answers have not been collected into a class yet. They hold the only copy, so
    retention must not delete them. This call blocks."""
    rooms: set[str] = set()
    for code in store.document_keys(_KIND):
        try:
            if data := store.document(_KIND, code):
                rooms.update(heat.room for heat in CLASS.decode(data, ClassRecord).unfinished)
        except Unreadable as error:
            logger.error("class %s cannot be opened: %s", code, error)
            rooms.update(store.document_keys(_rooms_kind(code)))
    return rooms


def _decoded(data: bytes) -> ClassRecord:
    with refusing_unreadable():
        return CLASS.decode(data, ClassRecord)


def _attachments_kind(code: str) -> str:
    return f"{_KIND} {code} attachment"


def _rooms_kind(code: str) -> str:
    return f"{_KIND} {code} room"


def _last_seen_kind(code: str) -> str:
    return f"{_KIND} {code} seen"
