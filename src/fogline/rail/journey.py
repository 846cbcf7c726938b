"""The planner's origins and results. They are plain data, so a match's state can store them."""

import math
from collections.abc import Sequence
from typing import Literal, Self

from msgspec import Struct

from fogline.rail.transfers import BAN_EXPIRES_AFTER
from fogline.rail.units import Coins, LineId, Minute, RunIndex, StationId, TrainClass, TrainId


class Aboard(Struct, frozen=True):
    """The origin of a journey for a traveller who is already on a train."""

    run: RunIndex
    off_from: int = 0  # the index of the first stop at which the traveller may get off


class Alighted(Struct, frozen=True):
    """The origin of a journey for a traveller who has got off a train, so that its transfer rules
    still apply."""

    run: RunIndex
    stop: int
    at: Minute
    walked_to: StationId | None = None  # where the traveller is now, if they have walked since
    # A forbidden train may be boarded if it leaves at this time or later.
    bans_until: Minute = math.inf

    @classmethod
    def with_expiring_bans(cls, run: RunIndex, stop: int, at: Minute) -> Self:
        """An origin whose forbidden changes are allowed again 30 minutes after `at`.

        `earliest_arrivals(multiple_journeys=True)` assumes the same wait.
        """
        return cls(run, stop, at, bans_until=at + BAN_EXPIRES_AFTER / 60)


class Leg(Struct, frozen=True, omit_defaults=True):
    """A ride or a walk, with the times that were expected when it was planned.

    For a ride's current times, use `LiveTimetable.departure(run, board)` and `arrival(run,
    alight)`.
    """

    mode: Literal["train", "walk"]
    from_station: StationId
    to_station: StationId
    depart: Minute
    arrive: Minute
    fare: Coins = 0.0
    run: RunIndex = -1
    board: int = -1  # this and `alight` are indexes into `LiveTimetable.calls(run)`
    alight: int = -1
    train_id: TrainId | None = None
    line_id: LineId | None = None
    operator: str | None = None
    train_class: TrainClass | None = None
    platform: str | None = None
    scheduled_depart: Minute | None = None
    scheduled_arrive: Minute | None = None
    # Whether the previous ride's train continues as this one, from the same station or one close
    # by.
    stay_aboard: bool = False


class Journey(Struct, frozen=True):
    legs: tuple[Leg, ...]  # empty if the origin is the destination
    depart: Minute
    arrive: Minute
    duration: Minute
    changes: int
    cost: Coins


def count_changes(legs: Sequence[Leg]) -> int:
    """Count the changes of train. Staying aboard a train that continues as another is not one."""
    stays = [leg.stay_aboard for leg in legs if leg.mode == "train"]
    return stays[1:].count(False)
