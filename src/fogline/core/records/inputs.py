"""The recorded inputs from which a match is rebuilt. They share the snapshot's version."""

from typing import TypeAlias

import msgspec

from fogline.core.contract.values import Json, Seat, Time


class Ticked(msgspec.Struct, array_like=True, frozen=True, tag="tick"):
    """The clock reached `at`."""

    at: Time
    wall_time: float


class Called(Ticked, frozen=True, tag="call"):
    seat: Seat
    tool: str
    arguments: dict[str, Json]
    key: str | None
    """The caller's idempotency key."""


class Expired(Ticked, frozen=True, tag="limit"):
    """The real-time limit with the key `limit` ran out."""

    limit: str


Input: TypeAlias = Ticked | Called | Expired
