"""Caches for data derived from a map, which live exactly as long as the map is in use.

A plain `lru_cache` does not fit. If more maps are in play than it holds, every call recomputes its
result, and a large one keeps replaced maps in memory.
"""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from threading import Lock
from typing import Any, Concatenate, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

from fogline.rail.railmap import RailMap

P = ParamSpec("P")
T = TypeVar("T")

_RECENT_MAPS = 4


class MapCaches(dict[object, Callable[..., Any]]):
    """One map's caches, keyed by function. They live as long as something references this object.

    The map does not reference them, so there is no reference cycle and both are freed promptly.
    """


_by_map: WeakValueDictionary[RailMap, MapCaches] = WeakValueDictionary()
_adding = Lock()


@lru_cache(maxsize=_RECENT_MAPS)
def caches_of(railmap: RailMap) -> MapCaches:
    with _adding:
        return _by_map.setdefault(railmap, MapCaches())


def cache_per_map(
    maxsize: int = 1,
) -> Callable[[Callable[Concatenate[RailMap, P], T]], Callable[Concatenate[RailMap, P], T]]:
    """Like `lru_cache`, for a function whose first argument is a map.

    Each map has its own cache of `maxsize` results, which is freed when the map goes out of use.
    """

    def decorate(
        function: Callable[Concatenate[RailMap, P], T],
    ) -> Callable[Concatenate[RailMap, P], T]:
        @wraps(function)
        def cached(railmap: RailMap, /, *args: P.args, **kwargs: P.kwargs) -> T:
            caches = caches_of(railmap)
            if function not in caches:
                caches.setdefault(function, lru_cache(maxsize)(partial(function, railmap)))
            return cast(T, caches[function](*args, **kwargs))

        return cached

    return decorate
