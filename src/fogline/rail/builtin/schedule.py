"""Turns a line into a day of runs. The same lines always give the same timetable."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from zlib import crc32

from fogline.rail.builder import MapBuilder, Stop
from fogline.rail.builtin.lines import Service
from fogline.rail.network import Line
from fogline.rail.units import StationId, TrainClass

_FIRST_DEPARTURE = 6 * 60
_LAST_DEPARTURE = 23 * 60
_LAST_ARRIVAL = 24 * 60
_LAST_BRANCH_DEPARTURE = 19 * 60
_DWELL: dict[TrainClass, int] = {"highspeed": 2, "intercity": 2, "regional": 1}
_FIRST_NUMBER: dict[TrainClass, int] = {"highspeed": 100, "intercity": 500, "regional": 4000}


def add_services(
    builder: MapBuilder,
    services: Sequence[Service],
    ids: Mapping[str, StationId],
    lines_at: Mapping[str, int],
) -> None:
    numbered: Counter[str] = Counter()
    for service, name in zip(services, _names(services), strict=True):
        operator, prefix, train_class = service.brand
        line_id = name.lower().replace(" ", "-").replace("\N{EN DASH}", "-")
        builder.add_line(Line(line_id, name, operator, train_class))
        back = service._replace(towns=service.towns[::-1], minutes=service.minutes[::-1])
        for way in (service, back):
            key = f"{name} from {way.towns[0]}"
            platforms = [str(1 + _pick(key + town, 2 * lines_at[town])) for town in way.towns]
            for times in _runs(way, key):
                numbered[prefix] += 1
                stops = [
                    Stop(ids[way.towns[stop]], arrive * 60, depart * 60, platforms[stop])
                    for stop, arrive, depart in times
                ]
                number = _FIRST_NUMBER[train_class] + numbered[prefix]
                builder.add_run(line_id, f"{prefix} {number}", stops)


def _names(services: Sequence[Service]) -> Iterator[str]:
    """Name each line after its two ends, adding "via" if another line has the same ends."""
    plain = [f"{s.brand.prefix} {s.towns[0]}\N{EN DASH}{s.towns[-1]}" for s in services]
    for service, name in zip(services, plain, strict=True):
        twins = [s for s, n in zip(services, plain, strict=True) if n == name and s is not service]
        own = [town for town in service.towns if not any(town in twin.towns for twin in twins)]
        yield f"{name} via {own[0]}" if twins and own else name


def _runs(service: Service, key: str) -> Iterator[list[tuple[int, int, int]]]:
    """Yield each run's stops as (index on the line, arrival, departure), in minutes.

    The first and last runs of a regular line cover only part of it, so that stations in the middle
    are served from morning to night, like those at the ends.
    """
    offsets = [0, *accumulate(service.minutes)]
    dwell = _DWELL[service.brand.train_class]
    for start in _starts(service, key, offsets[-1]):
        times = [start + offset for offset in offsets]
        hops = [
            stop
            for stop in range(len(times) - 1)
            if _FIRST_DEPARTURE <= times[stop] <= _LAST_DEPARTURE
            and times[stop + 1] <= _LAST_ARRIVAL
        ]
        if hops:
            yield [(stop, times[stop] - dwell, times[stop]) for stop in [*hops, hops[-1] + 1]]


def _starts(service: Service, key: str, duration: int) -> Sequence[int]:
    """When runs leave the first town, or would have if they ran the whole line."""
    if service.daily:
        first = _FIRST_DEPARTURE + 20 + _pick(key, 80)
        last = min(_LAST_BRANCH_DEPARTURE, _LAST_DEPARTURE - duration) - _pick(key, 45)
        gap = (last - first) // max(1, service.frequency - 1)
        return [first + gap * run for run in range(service.frequency)]
    every = service.frequency
    first = _FIRST_DEPARTURE + _pick(key, every) - every * (duration // every + 1)
    return range(first, _LAST_DEPARTURE + 1, every)


def _pick(key: str, choices: int) -> int:
    return crc32(key.encode()) % choices
