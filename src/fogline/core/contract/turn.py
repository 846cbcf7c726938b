"""All that the rules may use besides their state: the time, random numbers and events."""

import random
from collections.abc import Iterable, Mapping

import msgspec

from fogline.core.contract.rng import Stream
from fogline.core.contract.values import Json, Seat, Time


class Event(msgspec.Struct, frozen=True):
    """Something that happened. If `to` is None it is public, and spectators get it too."""

    at: Time
    kind: str
    text: str
    data: Mapping[str, Json]
    to: tuple[Seat, ...] | None
    wake: tuple[Seat, ...] | None

    def reaches(self, seat: Seat | None) -> bool:
        return self.to is None or seat in self.to

    def wakes(self, seat: Seat) -> bool:
        return self.reaches(seat) and (self.wake is None or seat in self.wake)

    def to_json(self) -> dict[str, Json]:
        return {"at": self.at, "kind": self.kind, "text": self.text, "data": self.data}


DECLASSIFIED = "declassified"
SEAT_CHANGED = "seat_changed"
WAKE_ONLY = ""
"""The kind of an event that only wakes a seat. It is neither logged nor sent."""


class Turn:
    """One step of the rules, at the game time `now`."""

    __slots__ = ("_draws", "_events", "_seed", "now")

    def __init__(self, now: Time, seed: str, draws: dict[str, int], events: list[Event]) -> None:
        self.now = now
        self._seed = seed
        self._draws = draws
        self._events = events

    def random(self, *subject: str | int) -> random.Random:
        """Return the random stream for one subject, such as `random("deck", 2)`.

        The stream continues from its last draw. Give secret and public things different subjects,
        so that drawing one never changes the other.
        """
        return Stream(self._seed, "/".join(map(str, subject)), self._draws)

    def tell(
        self,
        kind: str,
        text: str,
        data: Mapping[str, Json] | None = None,
        *,
        to: Iterable[Seat] | None = None,
        wake: Iterable[Seat] | None = None,
        at: Time | None = None,
    ) -> None:
        """Emit an event to the seats in `to`, or by default to everybody.

        It ends the `wait` of the seats in `wake`, or by default of all who get it. Wake a seat
        whenever it has something to decide.

        Use the kind "message" for chat. Put the player's words in `data["said"]` and never in
        `text`, so that pages and prompts can distinguish them from the game's own words.

        The event's time is `now`. Pass `at` if it reaches a seat whose clock is frozen.
        """
        told = None if to is None else tuple(to)
        woken = None if wake is None else tuple(wake)
        time = self.now if at is None else at
        self._events.append(Event(time, kind, text, data or {}, told, woken))

    def wake(self, seat: Seat) -> None:
        """End the seat's `wait` without an event. Use it when the view already shows what
        changed."""
        self._events.append(Event(self.now, WAKE_ONLY, "", {}, (seat,), None))

    def declassify(self, text: str) -> None:
        """Reveal every seat's calls, messages and events so far to everybody. The rest of the log
        is revealed when the match ends."""
        self.tell(DECLASSIFIED, text, wake=())

    def set_clock(self, now: Time) -> None:
        """Reset the clock, for example for a new round. Do not call this from `Game.advance`."""
        self.now = now


class Call(Turn):
    """A turn in which `seat` calls a tool."""

    __slots__ = ("seat",)
    seat: Seat
