"""Estimates how close the seekers are, and what would delay them. Minutes are already scaled to the
map."""

import math
from functools import cached_property

import numpy as np

from fogline.core import Json
from fogline.games.hideseek.bots.position import arrivals_from, route_start
from fogline.rail import LiveTimetable, Minute, RailMap, earliest_arrivals, plan_journey


class Pursuit:
    def __init__(self, railmap: RailMap, view: Json) -> None:
        self._view, self._live = view, LiveTimetable.on_time(railmap)
        self._home = railmap.index[view["station_id"]]

    @property
    def on_a_platform(self) -> bool:
        """Whether the seekers are waiting for a train that they have chosen."""
        seekers = self._view["seekers"]
        return bool(seekers["trip"] and not seekers["aboard"])

    @cached_property
    def on_the_last_platform(self) -> bool:
        """Whether the train that they are waiting for reaches the hider with no further change."""
        if not self.on_a_platform:
            return False
        origin, start, _ = route_start(self._view)
        trip = self._view["seekers"]["trip"]
        theirs = [leg["train_id"] for leg in trip["legs"] if "train_id" in leg]
        if trip["destination_id"] == self._view["station_id"]:
            return len(theirs) <= 1
        best = plan_journey(self._live, origin, self._view["station_id"], start)
        return bool(best and [leg.train_id for leg in best.legs if leg.train_id] == theirs[:1])

    def delay_by(self, minutes: Minute, *, fast_trains_only: bool) -> Minute:
        """Return how much later the seekers would reach the hider if they could not board for
        `minutes`."""
        origin, start, bans = route_start(self._view)
        ban = "fast_trains_until" if fast_trains_only else "boarding_until"
        cursed = bans._replace(**{ban: self._view["now"] + minutes})
        free, held = (
            arrivals_from(self._live, origin, start, each).item(self._home)
            for each in (bans, cursed)
        )
        return held - free if math.isfinite(free) else 0

    def after_a_move(self, minutes: Minute) -> tuple[Minute, int]:
        """Return how many minutes a Move could add to the seekers' journey, and how many stations
        it could reach."""
        view, live = self._view, self._live
        now, seekers = view["now"], view["seekers"]["station_id"]
        ends = now + minutes
        hideouts = np.isfinite(earliest_arrivals(live, view["station_id"], now, until=ends))
        found_here = earliest_arrivals(live, seekers, now)[self._home] - now
        found_there = earliest_arrivals(live, seekers, ends)[hideouts] - ends
        return min(found_there.max(), view["seeking_ends"] - now) - found_here, int(hideouts.sum())
