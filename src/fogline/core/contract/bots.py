"""The interface for bots. A bot gets its seat's view and tools, and never the state."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from fogline.core.contract.values import Json, Seat, Time

C = TypeVar("C")


class CallTool(Protocol):
    """Calls a tool: `call("travel", destination_id="paris")` returns the result or raises
    `Refusal`."""

    def __call__(self, tool: str, /, **arguments: Json) -> Json: ...


Bot: TypeAlias = Callable[[Any, CallTool], Time | None]
"""A function that is called with the seat's whole view whenever the seat is woken. It calls tools,
and returns the game time at which to be woken if nothing else happens, or None.

A bot may be recreated in the middle of a match, so anything that it remembers must be only a cache.
An uncaught `Refusal` ends its turn. On a server it runs in a worker thread.
"""


@dataclass(frozen=True)
class BotSeat(Generic[C]):
    """The argument that a game's bot factories are called with."""

    seat: Seat
    settings: C
    random: random.Random
    resource: Any = None
    """The match's resource, in a game that has `resources`."""
