"""Public data that a match is played on, but that is too large for its state, such as a map."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

S = TypeVar("S")
C = TypeVar("C")


class Resource(Protocol):
    """Immutable data that is stored with a match, once for all the matches that share it."""

    @property
    def digest(self) -> str:
        """A hash of its content, in hexadecimal."""

    @property
    def data(self) -> bytes:
        """The bytes to store, from which `Resources.load` rebuilds it."""

    def assets(self) -> Mapping[str, bytes]:
        """Return the JSON documents that the screen needs, by name. A replay file includes them."""


@dataclass(frozen=True, kw_only=True)
class Resources(Generic[S, C]):
    """How a game finds and loads its matches' resources. Unlike the rules, these functions may read
    files."""

    choose: Callable[[C], Resource]
    """Returns the resource for a new match, or raises `Refusal`. It is called instead of
    `Game.prepare`."""
    load: Callable[[str, Callable[[], bytes | None]], Resource | None]
    """Returns the resource with this digest, from memory or else from the stored `data` that the
    callback reads. It returns None if there is neither."""
    recover: Callable[[S, C], Resource]
    """Finds the resource for a state that was stored without one, or raises `Refusal`."""
    attach: Callable[[S, Any], None]
    """Prepares a restored state to continue with its resource."""
