"""Rates where the seekers should go next.

A plan is rated by following it until the next answers are due, and then going straight to each
candidate in turn. Its cost is the expected arrival time. So a train that is on the way to most
candidates is taken at once, while one that suits only a few is skipped if an answer is near.
"""

from collections.abc import Sequence

import numpy as np

from fogline.core import Json
from fogline.games.hideseek.arrays import Floats
from fogline.games.hideseek.bots.belief import Belief
from fogline.games.hideseek.bots.position import RouteStart, arrivals_from
from fogline.games.hideseek.bots.seeking.evaluation import Plan
from fogline.games.hideseek.travel.routes import change_minutes, route_from
from fogline.rail import (
    Aboard,
    Leg,
    LiveTimetable,
    Minute,
    StationId,
    distances_km,
    plan_journey,
    unwrap_longitude,
)

_TARGETS = 12


class PlanRater:
    def __init__(
        self,
        live: LiveTimetable,
        route_start: RouteStart,
        belief: Belief,
        odds: Floats,
        horizons: Sequence[Minute],
        limit: Minute,
    ) -> None:
        """`horizons` are the times at which more answers are expected, if any. All arrivals after
        `limit` count as equally bad."""
        self._live, self._route_start, self._belief = live, route_start, belief
        self._odds, self._horizons, self._limit = odds, horizons, limit
        self._scans: dict[tuple[StationId | Aboard, Minute], Floats] = {}
        self.soonest = self._onward(route_start.origin, route_start.start)

    def journeys(self) -> list[Plan]:
        """Return plans that head for a well-spread sample of the candidates."""
        stations = self._live.map.stations
        found = (self.toward(stations[target].id) for target in self._targets())
        return [plan for plan in found if plan]

    def toward(self, destination: StationId, first_run: int | None = None) -> Plan | None:
        origin, start, bans = self._route_start
        if isinstance(origin, Aboard):
            journey = plan_journey(self._live, origin, destination, start)
            legs = list(journey.legs) if journey else None
        else:
            legs = route_from(self._live, origin, destination, start, False, bans, first_run)
        if legs is None or not (legs or isinstance(origin, Aboard)):
            return None
        action = {"type": "travel", "destination_id": destination}
        return self._following(action, legs, destination)

    def staying(self, action: Json) -> Plan | None:
        """Return the plan of staying at the current station, or at the train's next stop."""
        origin, start, _ = self._route_start
        if not isinstance(origin, Aboard):
            return self._following(action, (), origin)
        at = self._live.position(origin.run, start)
        plan = self.toward(at.next_station_id or at.station_id if at.share else at.station_id)
        return plan and plan._replace(action=action)

    def _targets(self) -> list[int]:
        reachable = self._belief[self.soonest <= self._limit]
        if len(reachable) <= _TARGETS:
            return list(map(int, reachable))
        railmap = self._live.map
        lats, lons = railmap.lats[reachable], railmap.lons[reachable]
        middle = float(lats.mean()), float(unwrap_longitude(lons, lons.item(0)).mean())
        apart = distances_km(middle, lats, lons)
        chosen = [int(apart.argmin())]
        apart = np.full(len(reachable), np.inf)
        while len(chosen) < _TARGETS:
            apart = np.minimum(
                apart, distances_km((lats[chosen[-1]], lons[chosen[-1]]), lats, lons)
            )
            chosen.append(int(apart.argmax()))
        return list(map(int, reachable[chosen]))

    def _following(self, action: Json, legs: Sequence[Leg], end: StationId) -> Plan:
        arrive = legs[-1].arrive if legs else self._route_start.start
        rows = [self._turning_at(legs, end, horizon) for horizon in self._horizons or [arrive]]
        arrivals = np.mean(rows, axis=0)
        return Plan(action, float(np.average(arrivals, weights=self._odds)), legs, arrivals)

    def _turning_at(self, legs: Sequence[Leg], end: StationId, horizon: Minute) -> Floats:
        """Return the arrivals for seekers who follow the legs until `horizon`, and then learn where
        the hider is."""
        origin: StationId | Aboard = legs[0].from_station if legs else end
        start, searched = self._route_start.start, []
        for leg in legs:
            if leg.depart > horizon:
                break
            if leg.mode == "train" and leg.arrive > horizon:
                origin, start = Aboard(leg.run), max(start, leg.depart + 0.02)
                break
            origin, start = leg.to_station, leg.arrive
            searched.append((self._live.map.index[leg.to_station], leg.arrive))
            if leg.mode == "train":
                start += change_minutes(self._live, leg.to_station)
        arrivals = self._onward(origin, max(start, horizon))
        for station, when in searched:
            arrivals = np.where(self._belief == station, np.minimum(arrivals, when), arrivals)
        return arrivals

    def _onward(self, origin: StationId | Aboard, start: Minute) -> Floats:
        if (origin, start) not in self._scans:
            arrivals = arrivals_from(self._live, origin, start, self._route_start.bans, self._limit)
            self._scans[origin, start] = np.minimum(arrivals[self._belief], self._limit + 1)
        return self._scans[origin, start]
