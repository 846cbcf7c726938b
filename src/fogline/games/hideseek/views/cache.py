"""Caches the parts of the views that do not depend on the time.

In nine steps of ten only the clock moves, along with the weather and the delays. A cached part
costs nothing to build, and nothing to compare, since it is the same object as before.
"""

from collections.abc import Callable, Hashable
from typing import Concatenate, ParamSpec, TypeVar, cast

import msgspec
from msgspec.structs import replace

from fogline.games.hideseek.state import HideSeek

P = ParamSpec("P")
T = TypeVar("T")

_encode = msgspec.msgpack.Encoder().encode


class ViewCache:
    """Create one for each view that is built. It clears the cache if anything other than the time
    has changed. It detects that from the state itself, so the rules never have to invalidate it."""

    def __init__(self, state: HideSeek) -> None:
        self._state = state
        fingerprint, kept = _fingerprint(state), state.cached_views
        if kept.fingerprint != fingerprint:
            kept.fingerprint, kept.parts = fingerprint, {}
        self._parts = kept.parts

    def __call__(
        self, build: Callable[Concatenate[HideSeek, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Return `build(state, ...)`, cached. `build` must be a module-level function that reads
        nothing which `_fingerprint` leaves out, such as `as_of`. The result must not be mutated."""
        key: Hashable = build, args, *kwargs.items()
        if key not in self._parts:
            self._parts[key] = build(self._state, *args, **kwargs)
        return cast(T, self._parts[key])


def _fingerprint(state: HideSeek) -> object:
    # No view shows the deck or the discards, and encoding them would be half of the work.
    cards = replace(state.round.cards, deck=None, discards=None)
    round_ = replace(
        state.round, as_of=0, news_until=0, railway_due=0, cards=cards, conditions=None
    )
    # MessagePack encodes floats faster than JSON, but the conditions' seed is too large for it.
    return state.round.conditions, _encode(replace(state, round=round_))
