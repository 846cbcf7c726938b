"""Chooses how a match on a map opens: the time of day, the head start and the start hubs.

The hider should be able to reach a third to a half of the stations, and the seekers, who set out
when the head start is over, should still have trains to all of those, even after a wrong guess.
Where a network is too wide or too thinly served for both, the head start is shortened and fewer
stations are in reach.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from fogline.rail.live import LiveTimetable
from fogline.rail.network import Scale
from fogline.rail.planner import earliest_arrivals_from_many
from fogline.rail.railmap import RailMap
from fogline.rail.units import Flags, Floats, Ints, Minute, StationId

_MIN_SHARE, _MAX_SHARE = 1 / 3, 1 / 2
_MAX_CANDIDATES, _ENOUGH_HUBS, _MAX_HUBS = 40, 3, 8
_SHORTEST_TRIED = 3
_AS_FINDABLE = 0.02  # hubs whose findable shares are this close count as equally good
_WELL_SERVED = 0.95  # below this findable share, the last trains of the day decide matches
# Seekers learn that they went the wrong way about `_TURNING_BACK` head starts after the start. Bots
# find about nine hiders in ten if the share `_RECOVERABLE` of the journeys between hiding places is
# still possible then.
_TURNING_BACK, _RECOVERABLE = 2.5, 0.88
_A_DOUBLING = 0.4  # the extra search time, in head starts, for each doubling of the hiding places
_SAMPLED_PLACES = 16
LONGEST_DAY: Minute = 18 * 60  # from the start, after which only night trains are left

_DAYTIME = 6 * 60, 18 * 60
_BY_DAY = 0.2  # a network runs by day if this share of its departures is in the daytime
# Quantiles of the departure times, at which a network has opened, is busy, and is at its peak.
_DEPARTURE_QUANTILES = (0.01, 0.1, 0.3)

# A round takes four head starts, so a longer one than a continent's would run into the night.
_LONGEST = Scale().hiding_minutes
_SHORTENED = (1, 7 / 8, 3 / 4, 5 / 8, 1 / 2)
# Numbers of stations in reach: the least that make a search worthwhile, and about as many as a hub
# of the built-in Europe has.
_MIN_PLACES, _AMPLE_PLACES = 12, 60
_NEARLY_AS_MANY = 0.85
_HUBS_COUNTED = 5  # so that an opening with a choice of hubs beats one with a single good hub


class _Search(NamedTuple):
    starts: Sequence[Minute]  # the best first
    share: float  # of the stations, which the shortest head starts must bring in reach
    setting_out: Sequence[float]  # when the seekers may leave, in head starts after the start


# A share of 0.38 leaves about a third after delays. Seekers ask a question before they set out.
_USUAL = _Search((7 * 60, 6 * 60, 8 * 60), 0.38, (1.25,))
# For a sparse timetable: keep the head start short, and check that later trains exist too.
_SPARSE = _Search(range(8 * 60, 6 * 60 - 1, -30), _MIN_SHARE, (1.25, 1.5, 1.75))
_EARLY = range(6 * 60, 8 * 60, 30)


class Opening(NamedTuple):
    start: Minute
    hiding: Minute
    hubs: list[StationId]


class _Fit(NamedTuple):
    opening: Opening
    miss: float  # how far the share of stations in reach is from a third to a half
    findable: float  # the share of hiding places that a later start still reaches

    def merit(self) -> tuple[float, ...]:
        hubs = min(len(self.opening.hubs), _ENOUGH_HUBS)
        return -round(self.miss, 2), round(self.findable, 2), hubs


def choose_opening(railmap: RailMap) -> Opening:
    """Choose the opening. The map's `start_hubs` are the first candidates, best first."""
    survey = _Survey(railmap)
    if survey.is_wide() and (opening := survey.shortened(_LONGEST)):
        return opening
    fit = survey.best_fit(_USUAL)
    if fit.findable < _WELL_SERVED:
        fit = survey.best_fit(_SPARSE)
    opening = fit.opening
    if (
        opening.hiding <= _LONGEST
        and fit.findable >= _WELL_SERVED
        and survey.allows_a_wrong_turn(opening)
    ):
        return opening
    return survey.shortened(min(opening.hiding, _LONGEST)) or opening


def longer_search(places: Ints) -> Floats:
    """Return the extra search time, in head starts, for so many hiding places. Each doubling takes
    one more question, whose answer earns the hider more curses."""
    doublings = np.round(np.log2(np.maximum(1, places / _AMPLE_PLACES)))
    return np.asarray(doublings * _A_DOUBLING, dtype=np.float64)


class _Survey:
    """What can be reached from each candidate hub. Every scan covers all of them at once."""

    def __init__(self, railmap: RailMap) -> None:
        self._live, self._hubs = LiveTimetable.on_time(railmap), _candidates(railmap)
        self._running_hours = _running_hours(railmap)
        self._scans: dict[Minute, Floats] = {}
        # If the network is split into small pieces, measure shares against the largest piece.
        connected = np.isfinite(self._travel_minutes(self._running_hours[0])).sum(axis=1).max()
        whole = connected >= _MAX_SHARE * len(railmap.stations)
        self._size = len(railmap.stations) if whole else 1.5 * connected

    def best_fit(self, search: _Search) -> _Fit:
        starts = dict.fromkeys([*self._once_open(search.starts), *self._running_hours])
        return max((fit for start in starts for fit in self._fits(start, search)), key=_Fit.merit)

    def is_wide(self) -> bool:
        """Whether most hubs need longer than the longest head start to reach a third of the
        stations. A head start chosen by that share would then suit only the densest region, such as
        one country of several."""
        start = self._once_open(_USUAL.starts)[0]
        third = np.sort(self._travel_minutes(start), axis=1)[
            :, math.ceil(_MIN_SHARE * self._size) - 1
        ]
        hubs = np.array([self._live.map.station(hub).hub for hub in self._hubs])
        times = third[hubs & np.isfinite(third)]
        return bool((times <= _LONGEST).sum() < _MIN_SHARE * len(times))

    def allows_a_wrong_turn(self, opening: Opening) -> bool:
        """Whether, from most of its hubs, the seekers can make up for going the wrong way."""
        chosen = np.isin(self._hubs, opening.hubs)
        shares = self._recoverable(opening.start, opening.hiding, chosen)
        return bool(np.median(shares[chosen]) >= _RECOVERABLE)

    def shortened(self, longest: Minute) -> Opening | None:
        """Find the opening with the most hiding places to which the seekers can follow, or None if
        none has enough. Ties go to the longest head start, then the earliest start."""
        lengths = dict.fromkeys(_rounded_up(longest * np.array(_SHORTENED)).tolist())
        most, best = 0, None
        for hiding, start in product(lengths, self._once_open(_EARLY)):
            # Counting places is far quicker than checking the seekers' routes, and rules out most
            # openings.
            if _total_places(self._places(start, hiding)) > most:
                room, opening = self._best_hubs(start, hiding)
                if room > most:
                    most, best = room, opening
        return best

    def _once_open(self, starts: Sequence[Minute]) -> list[Minute]:
        """Postpone any start that is before the network opens."""
        return list(dict.fromkeys(max(start, self._running_hours[0]) for start in starts))

    def _travel_minutes(self, start: Minute) -> Floats:
        """The journey time in minutes from each hub to each station."""
        if start not in self._scans:
            self._scans[start] = earliest_arrivals_from_many(self._live, self._hubs, start) - start
        return self._scans[start]

    def _places(self, start: Minute, hiding: Minute) -> Ints:
        """The number of stations within reach of each hub."""
        counts: Ints = (self._travel_minutes(start) <= hiding).sum(axis=1)
        return counts

    def _fits(self, start: Minute, search: _Search) -> Iterator[_Fit]:
        taken = np.sort(self._travel_minutes(start), axis=1)
        lengths = np.unique(_rounded_up(taken[np.isfinite(taken)]))
        counts = np.array([np.searchsorted(row, lengths, side="right") for row in taken])
        shares = counts / self._size
        misses = np.maximum(0, np.maximum(_MIN_SHARE - shares, shares - _MAX_SHARE))
        misses[counts < 2] = 1  # there would be nowhere to hide
        fits = misses <= misses.min()
        # Try the head start that suits the most hubs, weighting better hubs higher. Then try the
        # shortest ones, which leave more of the day's trains on a thinly served network.
        popular = int((1 / np.sqrt(np.arange(1, len(taken) + 1)) @ fits).argmax())
        ample = fits & (shares >= search.share)
        shortest = np.unique(ample.argmax(axis=1)[ample.any(axis=1)])[:_SHORTEST_TRIED].tolist()
        for choice, suited in [(popular, fits), *((short, ample) for short in shortest)]:
            hiding = float(lengths[choice])
            findable = np.where(suited[:, choice], self._findable(start, hiding, search), -1)
            hubs = self._first_of(findable >= findable.max() - _AS_FINDABLE)
            yield _Fit(Opening(start, hiding, hubs), float(misses.min()), float(findable.max()))

    def _best_hubs(self, start: Minute, hiding: Minute) -> tuple[int, Opening]:
        """Choose the hubs with the most hiding places. Also return the total for the best few
        hubs."""
        counts = self._places(start, hiding)
        usable = (counts >= _MIN_PLACES) & (counts <= _MAX_SHARE * self._size)
        usable &= self._findable(start, hiding, _SPARSE) >= _WELL_SERVED
        recoverable = self._recoverable(start, hiding, usable)
        room = np.where(recoverable >= _RECOVERABLE, np.minimum(counts, _AMPLE_PLACES), 0)
        ample = room >= _NEARLY_AS_MANY * room.max()
        safest = ample & (recoverable >= _WELL_SERVED)
        hubs = self._spread_out(safest if safest.sum() >= _HUBS_COUNTED else ample, start, hiding)
        return _total_places(room), Opening(start, hiding, hubs)

    def _findable(self, start: Minute, hiding: Minute, search: _Search) -> Floats:
        """For each hub, the share of hiding places that the seekers reach within the round."""
        places, until = self._travel_minutes(start) <= hiding, start + 4 * hiding
        later = [
            earliest_arrivals_from_many(self._live, self._hubs, start + n * hiding, until=until)
            for n in search.setting_out
        ]
        shares: Floats = (np.isfinite(later) & places).sum(axis=2).mean(axis=0) / places.sum(axis=1)
        return shares

    def _recoverable(self, start: Minute, hiding: Minute, chosen: Flags) -> Floats:
        """For each chosen hub, return the share of journeys between its hiding places that are
        still possible when the seekers turn back, out of those possible when the seeking begins."""
        in_reach, shares = self._travel_minutes(start) <= hiding, np.zeros(len(self._hubs))
        turning = _TURNING_BACK + longer_search(self._places(start, hiding))
        for head_starts in np.unique(turning[chosen]).tolist():
            alike = np.flatnonzero(chosen & (turning == head_starts))
            places = [np.flatnonzero(in_reach[n]).astype(np.int32) for n in alike]
            times = start + hiding, start + head_starts * hiding
            early, late = (self._journeys(places, time, start + LONGEST_DAY) for time in times)
            shares[alike] = late / np.maximum(1, early)
        return shares

    def _journeys(self, areas: Sequence[Ints], depart: Minute, until: Minute) -> Ints:
        """For each set of stations, the number of journeys within it from sampled origins."""
        samples = [area[:: math.ceil(len(area) / _SAMPLED_PLACES)] for area in areas]
        origins = np.unique(np.concatenate(samples))
        ids = [self._live.map.stations[origin].id for origin in origins.tolist()]
        made = np.isfinite(earliest_arrivals_from_many(self._live, ids, depart, until=until))
        rows = (np.searchsorted(origins, sample) for sample in samples)
        return np.array([made[np.ix_(*pairs)].sum() for pairs in zip(rows, areas, strict=True)])

    def _spread_out(self, chosen: Flags, start: Minute, hiding: Minute) -> list[StationId]:
        """Pick the best of the chosen hubs. A hub near a better one is used only to fill the
        list."""
        apart: list[int] = []
        near: list[int] = []
        for n in np.flatnonzero(chosen).tolist():
            minutes = self._travel_minutes(start)[apart, self._live.map.index[self._hubs[n]]]
            (near if (minutes <= hiding / 2).any() else apart).append(n)
        return [self._hubs[n] for n in [*apart, *near][:_MAX_HUBS]]

    def _first_of(self, chosen: Flags) -> list[StationId]:
        return [self._hubs[n] for n in np.flatnonzero(chosen)[:_MAX_HUBS].tolist()]


def _total_places(places: Ints) -> int:
    """Sum the hiding places of the best few hubs, counting at most `_AMPLE_PLACES` for each."""
    return int(np.sort(np.minimum(places, _AMPLE_PLACES))[-_HUBS_COUNTED:].sum())


def _candidates(railmap: RailMap) -> list[StationId]:
    """List the hubs, then other busy stations in case all hubs are on an isolated part of the
    network."""
    calls = np.bincount(railmap.timetable.station, minlength=len(railmap.stations))
    busiest = [railmap.stations[n].id for n in np.argsort(-calls, kind="stable")[:_MAX_CANDIDATES]]
    return list(dict.fromkeys([*railmap.start_hubs, *busiest]))[:_MAX_CANDIDATES]


def _running_hours(railmap: RailMap) -> list[Minute]:
    """Return start times, on the quarter hour, at which the network is running. Night trains count
    only if there is little else."""
    departures = railmap.timetable.depart[railmap.timetable.hops] / 60
    by_day = departures[(departures >= _DAYTIME[0]) & (departures < _DAYTIME[1])]
    if len(by_day) >= _BY_DAY * len(departures):
        departures = by_day
    return [
        minute // 15 * 15
        for minute in np.quantile(departures, _DEPARTURE_QUANTILES, method="lower").tolist()
    ]


def _rounded_up(minutes: Floats) -> Floats:
    """Round up to a whole minute, or above half an hour to a multiple of five."""
    whole = np.maximum(1, np.ceil(minutes))
    return np.where(whole <= 30, whole, np.ceil(whole / 5) * 5)
