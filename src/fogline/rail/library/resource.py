"""Identifies maps by a digest of their content, which unlike a name always means the same map."""

import hashlib
import io
import zipfile
from collections.abc import Callable
from functools import lru_cache
from threading import Lock
from typing import Self
from weakref import WeakKeyDictionary, WeakValueDictionary

from fogline.rail.caching import caches_of
from fogline.rail.export import map_assets
from fogline.rail.mapfile import decode_map, write_map
from fogline.rail.railmap import RailMap

_RECENT_MAPS = 4
_DIGEST_LENGTH = 32


class MapResource:
    """A map in the form of a `fogline.core.Resource`, which is stored with its matches.

    While something references it, the map and all of its `cache_per_map` results stay in memory.
    Get one from `of`, `load` or `in_memory`, and do not construct it directly.
    """

    def __init__(self, railmap: RailMap, digest: str, data: bytes) -> None:
        self.railmap = railmap
        self.digest = digest
        self.data = data
        """The bytes of the map's file."""
        self._caches = caches_of(railmap)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def assets(self) -> dict[str, bytes]:
        return map_assets(self.railmap)

    @staticmethod
    def of(railmap: RailMap) -> "MapResource":
        """Return the map's resource. Equal maps share one, whose `railmap` is the first of them."""
        if (resource := _by_digest.get(_digests.get(railmap, ""))) is None:
            file = io.BytesIO()
            write_map(railmap, file)
            digest = _digests[railmap] = _digest(file)
            resource = _add(railmap, digest, file.getvalue())
        return _recent(resource)

    @staticmethod
    def load(digest: str, read: Callable[[], bytes | None]) -> "MapResource | None":
        """Return the resource from memory, or else decode what `read` returns, if anything.

        The digest is not verified, since a later release may encode the same map differently.
        """
        if (resource := _by_digest.get(digest)) is None:
            if (data := read()) is None:
                return None
            resource = _add(decode_map(data), digest, data)
        return _recent(resource)

    @staticmethod
    def in_memory(digest: str) -> "MapResource | None":
        """Return the resource if it is loaded. This does no I/O, so the rules may call it."""
        return _by_digest.get(digest)

    @staticmethod
    def digest_of(railmap: RailMap) -> str:
        """Return `of(railmap).digest`. It is remembered even after the resource is freed."""
        return _digests.get(railmap) or MapResource.of(railmap).digest

    @staticmethod
    def has_room_for(railmap: RailMap, limit: int) -> bool:
        """Whether the map's resource is in memory already, or fewer than `limit` others are."""
        return _digests.get(railmap) in _by_digest or len(_by_digest) < limit


_by_digest: WeakValueDictionary[str, MapResource] = WeakValueDictionary()
_digests: WeakKeyDictionary[RailMap, str] = WeakKeyDictionary()
_adding = Lock()


def _add(railmap: RailMap, digest: str, data: bytes) -> MapResource:
    with _adding:
        return _by_digest.setdefault(digest, MapResource(railmap, digest, data))


@lru_cache(maxsize=_RECENT_MAPS)
def _recent(resource: MapResource) -> MapResource:
    """Keep the latest few in memory, for a lobby that has no match yet and for a rematch."""
    return resource


def _digest(file: io.BytesIO) -> str:
    """Hash the zip's contents, since its own bytes depend on the compressor and the platform."""
    digest = hashlib.sha256()
    with zipfile.ZipFile(file) as archive:
        for entry in archive.infolist():
            digest.update(f"{entry.filename} {entry.file_size}\n".encode())
            digest.update(archive.read(entry))
    return digest.hexdigest()[:_DIGEST_LENGTH]
