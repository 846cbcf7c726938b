"""Checks who may request an operation and when, runs it, and saves what it changed."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Concatenate, Literal, TypeAlias

from fogline.core import Json, Refusal, Seat
from fogline.server.models.api_keys import Credentials
from fogline.server.persistence.room_record import SeatRecord
from fogline.server.protocol import Status
from fogline.server.rooms.room import Room
from fogline.server.tokens import bad_token

_WRONG_STATUS = {
    "lobby": "The match has not started yet.",
    "playing": "The match has already begun.",
    "finished": "The match is over.",
    "faulted": "The match was stopped by a fault.",
}


@dataclass(frozen=True)
class Caller:
    room: Room
    person: str | None
    """The hash of the token that came with the request."""
    address: str

    @property
    def seat(self) -> Seat:
        seat = self.room.record.seat_of(self.person)
        if seat is not None:
            return seat
        if self.room.record.is_host(self.person):
            hint = "That is the host's token. Join, and use your seat's."
            raise Refusal("invalid_token", "You are the host, but have no seat. Take one.", hint)
        raise bad_token()

    @property
    def identity(self) -> str:
        return self.room.record.identity(self.person)

    def assign_payers(self, seats: Iterable[SeatRecord], credentials: Credentials) -> None:
        self.room.models.keys.assign_payers(seats, self.identity, credentials)


Handler: TypeAlias = Callable[Concatenate[Caller, ...], Awaitable[Json]]
Permission: TypeAlias = Literal["anybody", "seat", "host"]


@dataclass(frozen=True)
class Operation:
    handler: Handler
    by: Permission
    during: tuple[Status, ...]
    """The room statuses in which the operation is allowed. Empty means all of them."""
    changes_room: bool
    """If False, the operation can safely be retried when its reply was lost."""
    cost: float
    """How many calls this counts as in the caller's rate limit."""

    async def perform(self, caller: Caller, body: dict[str, Json]) -> Json:
        """If the operation changes the room and returns nothing, reply with the room's
        description."""
        room = caller.room
        if not self.changes_room:
            self._check(caller)
            return await self.handler(caller, **body)
        async with room.lock:
            room.check_not_stopped()
            self._check(caller)
            result = await self.handler(caller, **body)
            room.save()
            result = result or room.describe()
        await room.outbox.committed()
        return result

    def _check(self, caller: Caller) -> None:
        room, record = caller.room, caller.room.record
        room.check_open()
        if self.by == "seat":
            room.count_request(caller.seat, self.cost)
        elif self.by == "host":
            if not record.is_host(caller.person):
                if record.seat_of(caller.person) is None:
                    raise bad_token()
                raise Refusal("not_host", "Only the host can do that.")
            room.presence.count_call(caller.person, self.cost)
        if self.during and record.status not in self.during:
            message = f"That cannot be done now. {_WRONG_STATUS[record.status]}"
            raise Refusal("wrong_phase", message)


OPERATIONS: dict[str, Operation] = {}


def operation(
    by: Permission, *during: Status, changes_room: bool = True, cost: float = 1
) -> Callable[[Handler], Handler]:
    """Register a handler under its name, which is how requests refer to it, even between nodes."""

    def register(handler: Handler) -> Handler:
        OPERATIONS[handler.__name__] = Operation(handler, by, during, changes_room, cost)
        return handler

    return register
