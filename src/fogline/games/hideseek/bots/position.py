"""Rebuilds the live timetable and the seekers' position from a bot's view."""

import math
from typing import NamedTuple

import numpy as np

from fogline.core import Json
from fogline.games.hideseek.arrays import Floats
from fogline.games.hideseek.travel.purse import INCOME_PER_MINUTE
from fogline.games.hideseek.travel.routes import Bans
from fogline.rail import (
    NEVER,
    Aboard,
    Deviation,
    Hold,
    LiveTimetable,
    Minute,
    RailMap,
    StationId,
    earliest_arrivals,
)


class RouteStart(NamedTuple):
    """Where and when the seekers' next journey can begin."""

    origin: StationId | Aboard
    start: Minute
    bans: Bans


class DelayTracker:
    """Turns a view's delays into a live timetable, recomputing only the trains that changed."""

    def __init__(self, railmap: RailMap) -> None:
        self._last = LiveTimetable.on_time(railmap)
        self._entries: Json = {}

    def live_timetable(self, view: Json) -> LiveTimetable:
        entries, known = view["railway_scene"]["scene"]["runs"], self._last.deviations
        if not entries:
            return LiveTimetable.on_time(self._last.map)
        deviations = {
            int(run): known[int(run)] if self._entries.get(run) == entry else _deviation(entry)
            for run, entry in entries.items()
        }
        live = self._last.revised(deviations)
        _ = live.times
        # Keep a copy, which shares the times but is not a key of the planner's cache. The planner's
        # table is too large to keep.
        self._last, self._entries = live.revised(deviations), entries
        return live


def route_start(view: Json) -> RouteStart:
    seekers, now, curse = view["seekers"], view["now"], view["curse"]
    until = {curse["kind"]: curse["until"]} if curse else {}
    solvent = now + max(0, -view["coins"]) / INCOME_PER_MINUTE
    bans = Bans(
        max(until.get("no_travel", now), until.get("reverse", now)),
        max(until.get("slow_travel", now), solvent),
    )
    if (run := view["seekers_scene"]["run"]) is not None:
        return RouteStart(Aboard(run), now, bans)
    if seekers["station_id"] is None:
        walk = seekers["trip"]["legs"][0]
        return RouteStart(walk["to_station"], walk["arrive"], bans)
    return RouteStart(seekers["station_id"], max(now, seekers.get("can_board_from", now)), bans)


def arrivals_from(
    live: LiveTimetable,
    origin: StationId | Aboard,
    start: Minute,
    bans: Bans,
    until: Minute = math.inf,
) -> Floats:
    """Return the seekers' earliest arrival at each station. Bans are ignored for seekers who are
    already on a train."""
    depart = start if isinstance(origin, Aboard) else max(start, bans.boarding_until)
    later = depart if isinstance(origin, Aboard) else max(depart, bans.fast_trains_until)
    arrivals = earliest_arrivals(live, origin, later, until=until)
    if later > depart:
        slow = earliest_arrivals(live, origin, depart, until=until, classes=["regional"])
        arrivals = np.minimum(arrivals, slow)
    return arrivals


def _deviation(entry: Json) -> Deviation:
    holds = tuple(Hold(*hold) for hold in entry.get("holds", ()))
    return Deviation(holds, entry.get("ends_at", NEVER))
