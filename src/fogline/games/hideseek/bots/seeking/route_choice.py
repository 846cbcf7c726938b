"""Rates where the seekers should go next.

A plan is rated by following it until the next answers are due, and then going straight to each
candidate in turn. Its cost is the expected arrival time. So a train that is on the way to most
candidates is taken at once, while one that suits only a few is skipped if an answer is near.
"""

from collections.abc import Sequence

import numpy as np

from fogline.core import Json
from fogline.games.hideseek.bots.belief import Belief
from fogline.games.hideseek.bots.position import Footing, arrivals_from
from fogline.games.hideseek.bots.seeking.judgement import Course
from fogline.games.hideseek.travel.routes import change_minutes, route_from
from fogline.rail import planner
from fogline.rail.geometry import distances_km, lon_near
from fogline.rail.journey import Aboard, Leg
from fogline.rail.running import Running
from fogline.rail.units import Floats, Minute, StationId

_TARGETS = 12


class Navigator:
    def __init__(
        self,
        running: Running,
        footing: Footing,
        belief: Belief,
        odds: Floats,
        horizons: Sequence[Minute],
        limit: Minute,
    ) -> None:
        """`horizons` are the times at which more answers are expected, if any. All arrivals after
        `limit` count as equally bad."""
        self._running, self._footing, self._belief = running, footing, belief
        self._odds, self._horizons, self._limit = odds, horizons, limit
        self._scans: dict[tuple[StationId | Aboard, Minute], Floats] = {}
        self.soonest = self._onward(footing.origin, footing.start)

    def journeys(self) -> list[Course]:
        """Return plans that head for a well-spread sample of the candidates."""
        stations = self._running.map.stations
        found = (self.toward(stations[target].id) for target in self._targets())
        return [course for course in found if course]

    def toward(self, destination: StationId, first_run: int | None = None) -> Course | None:
        origin, start, bans = self._footing
        if isinstance(origin, Aboard):
            journey = planner.plan(self._running, origin, destination, start)
            legs = list(journey.legs) if journey else None
        else:
            legs = route_from(self._running, origin, destination, start, False, bans, first_run)
        if legs is None or not (legs or isinstance(origin, Aboard)):
            return None
        action = {"type": "travel", "destination_id": destination}
        return self._following(action, legs, destination)

    def staying(self, action: Json) -> Course | None:
        """Return the plan of staying at the current station, or at the train's next stop."""
        origin, start, _ = self._footing
        if not isinstance(origin, Aboard):
            return self._following(action, (), origin)
        at = self._running.position(origin.run, start)
        course = self.toward(at.next_station_id or at.station_id if at.share else at.station_id)
        return course and course._replace(action=action)

    def _targets(self) -> list[int]:
        reachable = self._belief[self.soonest <= self._limit]
        if len(reachable) <= _TARGETS:
            return list(map(int, reachable))
        railmap = self._running.map
        lats, lons = railmap.lats[reachable], railmap.lons[reachable]
        middle = float(lats.mean()), float(lon_near(lons, lons.item(0)).mean())
        apart = distances_km(middle, lats, lons)
        chosen = [int(apart.argmin())]
        apart = np.full(len(reachable), np.inf)
        while len(chosen) < _TARGETS:
            apart = np.minimum(
                apart, distances_km((lats[chosen[-1]], lons[chosen[-1]]), lats, lons)
            )
            chosen.append(int(apart.argmax()))
        return list(map(int, reachable[chosen]))

    def _following(self, action: Json, legs: Sequence[Leg], end: StationId) -> Course:
        arrive = legs[-1].arrive if legs else self._footing.start
        rows = [self._turning_at(legs, end, horizon) for horizon in self._horizons or [arrive]]
        arrivals = np.mean(rows, axis=0)
        return Course(action, float(np.average(arrivals, weights=self._odds)), legs, arrivals)

    def _turning_at(self, legs: Sequence[Leg], end: StationId, horizon: Minute) -> Floats:
        """Return the arrivals for seekers who follow the legs until `horizon`, and then learn where
        the hider is."""
        origin: StationId | Aboard = legs[0].from_station if legs else end
        start, searched = self._footing.start, []
        for leg in legs:
            if leg.depart > horizon:
                break
            if leg.mode == "train" and leg.arrive > horizon:
                origin, start = Aboard(leg.run), max(start, leg.depart + 0.02)
                break
            origin, start = leg.to_station, leg.arrive
            searched.append((self._running.map.index[leg.to_station], leg.arrive))
            if leg.mode == "train":
                start += change_minutes(self._running, leg.to_station)
        arrivals = self._onward(origin, max(start, horizon))
        for station, when in searched:
            arrivals = np.where(self._belief == station, np.minimum(arrivals, when), arrivals)
        return arrivals

    def _onward(self, origin: StationId | Aboard, start: Minute) -> Floats:
        if (origin, start) not in self._scans:
            arrivals = arrivals_from(self._running, origin, start, self._footing.bans, self._limit)
            self._scans[origin, start] = np.minimum(arrivals[self._belief], self._limit + 1)
        return self._scans[origin, start]
