"""Synchronizes the imported maps in a data folder with those in a shared database.

For each map, the folder records the version that it last had in common with the database. The side
that has changed since then wins; if both have, the database wins. A version is a file's hash. A
deletion is also a version, so a database that never had a map does not cause it to be deleted.
"""

import hashlib
import logging
import threading
from pathlib import Path

import msgspec

from fogline.rail.library import Stamp, map_files, maps_folder, maps_lock, stamp_of, write_whole
from fogline.storage.store import Store

logger = logging.getLogger(__name__)

_FILE, _VERSION = "map", "map version"
_REMOVED = ""
_SYNC_STATE = ".shared.json"


class SharedMaps:
    def __init__(self, store: Store, data: Path) -> None:
        self._store = store
        self._data = data
        self._hashes: dict[str, tuple[Stamp, str]] = {}
        self._lock = threading.Lock()

    def sync(self) -> None:
        with self._lock:
            ours, shared, before = (
                self._our_versions(),
                self._shared_versions(),
                self._last_synced(),
            )
            common = dict(before)
            for name in ours.keys() | shared.keys():
                agreed = self._sync_one(
                    name, ours.get(name, _REMOVED), shared.get(name), before.get(name)
                )
                if agreed is not None:
                    common[name] = agreed
            if common != before:
                write_whole(self._path(_SYNC_STATE), msgspec.json.encode(common))

    def _sync_one(self, name: str, ours: str, shared: str | None, common: str | None) -> str | None:
        """Sync one map, and return the version that both sides now have. Returns None if either
        side changed meanwhile; the next sync tries again."""
        if ours == shared:
            return ours
        if shared is None or shared == common or (shared == _REMOVED and ours != common):
            return self._upload(name, shared)
        return self._download(name, ours, keep_ours=ours not in (common, _REMOVED))

    def _upload(self, name: str, shared: str | None) -> str | None:
        data = _read(self._path(name))
        if shared is None:
            if data is None or not self._store.add_document(_FILE, name, data):
                return None
            self._store.add_document(_VERSION, name, _version_of(data).encode())
            return _version_of(data)
        old, new = shared.encode(), _version_of(data)
        sent = self._store.swap_document(_VERSION, name, old, new.encode(), [(_FILE, name, data)])
        return new if sent else None

    def _download(self, name: str, ours: str, *, keep_ours: bool) -> str | None:
        file, data = self._path(name), self._store.document(_FILE, name)
        with maps_lock(self._data):
            if _version_of(_read(file)) != ours:
                return None
            if keep_ours:
                aside = file.replace(file.with_suffix(".other"))
                logger.warning("the database has another map %s; ours is now %s", file.stem, aside)
            if data is None:
                file.unlink(missing_ok=True)
            else:
                write_whole(file, data)
        return _version_of(data)

    def _our_versions(self) -> dict[str, str]:
        known, self._hashes = self._hashes, {}
        for file in map_files(self._data):
            if stamp := stamp_of(file):
                if file.name not in known or known[file.name][0] != stamp:
                    known[file.name] = stamp, _version_of(_read(file))
                self._hashes[file.name] = known[file.name]
        return {name: version for name, (_, version) in self._hashes.items()}

    def _shared_versions(self) -> dict[str, str]:
        store = self._store
        # Release 0.1.0 shared files without versions.
        for name in store.document_keys(_FILE) - store.document_keys(_VERSION):
            store.add_document(_VERSION, name, _version_of(store.document(_FILE, name)).encode())
        return {name: version.decode() for name, version in store.documents(_VERSION).items()}

    def _last_synced(self) -> dict[str, str]:
        """The versions at the last sync. If the file is missing or damaged, the database wins any
        conflict, and the local map is kept as `NAME.other`."""
        try:
            return msgspec.json.decode(_read(self._path(_SYNC_STATE)) or b"{}", type=dict[str, str])
        except msgspec.DecodeError:
            return {}

    def _path(self, name: str) -> Path:
        return maps_folder(self._data) / Path(name).name


def _read(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except FileNotFoundError:
        return None


def _version_of(data: bytes | None) -> str:
    return _REMOVED if data is None else hashlib.sha256(data).hexdigest()
