"""Keeps the parts of the views that do not depend on the time.

In nine steps of ten only the clock moves, with the weather and the delays that follow from it. A
part that is then the same object as before costs nothing to build, and nothing to compare.
"""

from collections.abc import Callable, Hashable
from typing import Concatenate, ParamSpec, TypeVar, cast

import msgspec
from msgspec.structs import replace

from fogline.games.hideseek.state import HideSeek

P = ParamSpec("P")
T = TypeVar("T")

_encode = msgspec.msgpack.Encoder().encode


class Memo:
    """Make one for each view. It drops what was kept if more than the time has changed, which it
    finds out from the state itself, so the rules never have to say so."""

    def __init__(self, state: HideSeek) -> None:
        self._state = state
        fingerprint, kept = _fingerprint(state), state.kept_views
        if kept.fingerprint != fingerprint:
            kept.fingerprint, kept.parts = fingerprint, {}
        self._parts = kept.parts

    def __call__(
        self, build: Callable[Concatenate[HideSeek, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """`build(state, ...)`, which must be a module's function that reads neither `as_of` nor
        anything else that `_fingerprint` leaves out. Nobody may change the result."""
        key: Hashable = build, args, *kwargs.items()
        if key not in self._parts:
            self._parts[key] = build(self._state, *args, **kwargs)
        return cast(T, self._parts[key])


def _fingerprint(state: HideSeek) -> object:
    # No view shows the deck or the discards, and they would be half of the work.
    cards = replace(state.round.cards, deck=None, discards=None)
    round_ = replace(
        state.round, as_of=0, news_until=0, railway_due=0, cards=cards, conditions=None
    )
    # The conditions' seed is too long for MessagePack, which encodes floats faster than JSON does.
    return state.round.conditions, _encode(replace(state, round=round_))
