"""Who may ask an operation of a room, and when; and saving what it changed."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Concatenate, Literal, TypeAlias

from fogline.core import Json, Refusal, Seat
from fogline.server.models.api_keys import Offer
from fogline.server.persistence.room_record import SeatRecord, Status
from fogline.server.rooms.calls import heard_from
from fogline.server.rooms.room import Room
from fogline.server.tokens import bad_token, token_hash

_WHEN = {
    "lobby": "The match has not started yet.",
    "playing": "The match has already begun.",
    "finished": "The match is over.",
    "faulted": "The match was stopped by a fault.",
}


@dataclass(frozen=True)
class Asking:
    room: Room
    person: str | None
    """The hash of the token that came with the request."""

    @property
    def seat(self) -> Seat:
        seat = self.room.record.seat_of(self.person)
        if seat is not None:
            return seat
        if self.room.record.is_host(self.person):
            hint = "That is the host's token. Join, and use your seat's."
            raise Refusal("invalid_token", "You are the host, but have no seat. Take one.", hint)
        raise bad_token()

    def fund(self, seats: Iterable[SeatRecord], offer: Offer) -> None:
        self.room.models.funding.fund(seats, self.person, offer)


Handler: TypeAlias = Callable[Concatenate[Asking, ...], Awaitable[Json]]
Asker: TypeAlias = Literal["anybody", "seat", "host"]


@dataclass(frozen=True)
class Operation:
    handler: Handler
    by: Asker
    during: tuple[Status, ...]
    """Empty for any time."""
    changes_room: bool
    cost: float

    async def perform(self, room: Room, token: str | None, body: dict[str, Json]) -> Json:
        """One that changes the room replies with it, unless it has something else to say."""
        asking = Asking(room, None if token is None else token_hash(token))
        if not self.changes_room:
            self._admit(asking)
            return await self.handler(asking, **body)
        async with room.lock:
            self._admit(asking)
            result = await self.handler(asking, **body)
            room.save()
            result = result or room.describe()
        await room.outbox.saved()
        return result

    def _admit(self, asking: Asking) -> None:
        room, record = asking.room, asking.room.record
        room.check_open()
        if self.by == "seat":
            heard_from(room, asking.seat, self.cost)
        elif self.by == "host":
            if not record.is_host(asking.person):
                if record.seat_of(asking.person) is None:
                    raise bad_token()
                raise Refusal("not_host", "Only the host can do that.")
            room.presence.called(asking.person, self.cost)
        if self.during and record.status not in self.during:
            raise Refusal("wrong_phase", f"That cannot be done now. {_WHEN[record.status]}")
