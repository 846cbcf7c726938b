"""The timetable together with the known delays and cancellations.

This is the only code that knows where a train is at a given time: boards, the planner and riders
all read it. A train always follows its timetable, but on its own clock, which stops during a hold.
So it can't jump, run backward or make up time.

In the live timetable as known at some minute, earlier times are facts and later ones are forecasts.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct

from fogline.rail.caching import cache_per_map
from fogline.rail.geometry import point_along
from fogline.rail.railmap import RailMap
from fogline.rail.units import NEVER, Ints, LatLon, Minute, RunIndex, Second, StationId


class Hold(NamedTuple):
    """A delay: the train stops for `seconds` at the point where its timetable has it at the second
    `at`."""

    at: Second
    seconds: Second


class Deviation(Struct, frozen=True):
    """How one run differs from its timetable."""

    holds: tuple[Hold, ...] = ()  # in order of `at`
    ends_at: Second = NEVER  # the run is cancelled after this second of its timetable

    def actual_time(self, scheduled: Second) -> Second:
        """Convert a scheduled second to the actual one, or to NEVER if the run ends before it."""
        if scheduled > self.ends_at:
            return NEVER
        second = scheduled
        for at, seconds in self.holds:
            if at < scheduled:
                second += seconds
        return second

    def scheduled_time(self, second: float) -> float:
        """Convert an actual second to the point that the train has reached in its timetable."""
        for at, seconds in self.holds:
            if second <= at:
                break
            second = max(at, second - seconds)
        return min(second, self.ends_at)


_ON_TIME = Deviation()


class StopTime(Struct, frozen=True):
    """One stop of one run. `arrive` and `depart` are None where the train does not get that far."""

    station_id: StationId
    scheduled_arrive: Minute
    scheduled_depart: Minute
    arrive: Minute | None
    depart: Minute | None
    platform: str
    can_board: bool
    can_alight: bool


class TrainPosition(Struct, frozen=True):
    """Where a train is at one moment."""

    state: Literal["not_started", "at_station", "between", "finished", "cancelled"]
    stop: int  # the last stop that it reached, as an index into `LiveTimetable.calls`
    station_id: StationId  # that stop's station
    next_station_id: StationId | None
    share: float  # of the way to the next station
    lat: float
    lon: float
    held: bool  # standing because of a delay or an accident

    @property
    def point(self) -> LatLon:
        return self.lat, self.lon


class _Computed(NamedTuple):
    deviations: Mapping[RunIndex, Deviation]
    arrive: Ints
    depart: Ints


class LiveTimetable:
    """A map's timetable with some runs delayed or cancelled. It is immutable.

    Do not store it in a match's state. Store what its deviations are derived from.
    """

    def __init__(self, railmap: RailMap, deviations: Mapping[RunIndex, Deviation]) -> None:
        self.map = railmap
        self.deviations = deviations
        self._computed = _Computed({}, railmap.timetable.arrive, railmap.timetable.depart)

    @staticmethod
    def on_time(railmap: RailMap) -> "LiveTimetable":
        """Return the map's live timetable with no delays. All callers share it."""
        return _on_time(railmap)

    def revised(self, deviations: Mapping[RunIndex, Deviation]) -> "LiveTimetable":
        """Return `LiveTimetable(map, deviations)`, recomputing only the runs that differ from this
        one."""
        live = LiveTimetable(self.map, deviations)
        live._computed = self._computed
        return live

    def deviation(self, run: RunIndex) -> Deviation:
        return self.deviations.get(run, _ON_TIME)

    def arrival(self, run: RunIndex, stop: int) -> Minute | None:
        """When the run reaches its stop number `stop`; None if it never does."""
        return self._minute(self.map.timetable.arrive, run, stop)

    def departure(self, run: RunIndex, stop: int) -> Minute | None:
        return self._minute(self.map.timetable.depart, run, stop)

    def calls(self, run: RunIndex) -> list[StopTime]:
        table, calls = self.map.timetable, self.map.timetable.calls_of(run)
        return [
            StopTime(
                self.map.stations[table.station.item(call)].id,
                table.arrive.item(call) / 60,
                table.depart.item(call) / 60,
                self.arrival(run, stop),
                self.departure(run, stop),
                table.platform_names[table.platform.item(call)],
                table.can_board.item(call),
                table.can_alight.item(call),
            )
            for stop, call in enumerate(range(calls.start, calls.stop))
        ]

    def position(self, run: RunIndex, minute: Minute) -> TrainPosition:
        """Where the train is. It is at a station from its arrival to its departure, inclusive."""
        table, deviation = self.map.timetable, self.deviation(run)
        calls, second = table.calls_of(run), round(minute * 60, 4)
        own = deviation.scheduled_time(second)
        stop = max(0, int(table.arrive[calls].searchsorted(own, side="right")) - 1)
        call = calls.start + stop
        here, left = table.station.item(call), table.depart.item(call)
        station = self.map.stations[here]
        if call == calls.stop - 1:
            return TrainPosition(
                "finished", stop, station.id, None, 0.0, *station.point, held=False
            )
        ahead = table.station.item(call + 1)
        state: Literal["not_started", "at_station", "between", "cancelled"] = "at_station"
        share, point = 0.0, station.point
        if own > left:
            state, share = "between", (own - left) / (table.arrive.item(call + 1) - left)
            point = point_along(self.map.track(here, ahead), share)
        elif own < table.arrive.item(call):
            state = "cancelled" if deviation.ends_at < left else "not_started"
        held = state != "cancelled" and deviation.scheduled_time(second + 0.5) == own
        return TrainPosition(
            state, stop, station.id, self.map.stations[ahead].id, share, *point, held
        )

    @property
    def times(self) -> tuple[Ints, Ints]:
        """The arrival and departure of each call in seconds, or NEVER if it does not happen."""
        done, arrive, depart = self._computed
        if done is not self.deviations and (done or self.deviations):
            table, arrive, depart = self.map.timetable, arrive.copy(), depart.copy()
            changed = [run for run, new in self.deviations.items() if done.get(run) is not new]
            for run in (*changed, *(done.keys() - self.deviations.keys())):
                calls, actual_time = table.calls_of(run), self.deviation(run).actual_time
                arrive[calls] = [actual_time(second) for second in table.arrive[calls].tolist()]
                depart[calls] = [actual_time(second) for second in table.depart[calls].tolist()]
            # Always read-only, because Numba compiles a separate version for each mix of read-only
            # arguments.
            arrive.flags.writeable = depart.flags.writeable = False
            self._computed = _Computed(self.deviations, arrive, depart)
        return arrive, depart

    @cached_property
    def longest_delay(self) -> Second:
        """An upper bound on the delay of any call."""
        delays = (sum(hold.seconds for hold in each.holds) for each in self.deviations.values())
        return max(delays, default=0)

    def _minute(self, times: Ints, run: RunIndex, stop: int) -> Minute | None:
        scheduled = times.item(self.map.timetable.first_call.item(run) + stop)
        second = self.deviation(run).actual_time(scheduled)
        return None if second == NEVER else second / 60


@cache_per_map()
def _on_time(railmap: RailMap) -> LiveTimetable:
    return LiveTimetable(railmap, {})
