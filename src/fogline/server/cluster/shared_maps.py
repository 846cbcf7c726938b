"""Keeps a data folder's imported maps and those in a shared database the same.

A map's name stands for one map for good, so each only ever has to be copied once.
"""

import logging
import threading
from pathlib import Path

from fogline.rail.library import map_files, maps_folder
from fogline.storage.store import Store

logger = logging.getLogger(__name__)

_KIND = "map"


class SharedMaps:
    def __init__(self, store: Store, data: Path) -> None:
        self._store = store
        self._data = data
        self._same: set[str] = set()
        self._lock = threading.Lock()

    def exchange(self) -> None:
        with self._lock:
            for file in map_files(self._data):
                if file.name not in self._same:
                    self._store.add_document(_KIND, file.name, file.read_bytes())
            for name in self._store.document_keys(_KIND) - self._same:
                self._fetch(name, self._store.document(_KIND, name) or b"")
                self._same.add(name)

    def _fetch(self, name: str, shared: bytes) -> None:
        file = maps_folder(self._data) / Path(name).name
        if file.exists():
            if file.read_bytes() == shared:
                return
            aside = file.replace(file.with_suffix(".other"))
            logger.warning("the database has another map %s; ours is now %s", file.stem, aside)
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{id(self)}.draft")
        draft.write_bytes(shared)
        draft.replace(file)
