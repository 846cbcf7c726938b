"""Builds a map from a schedule, choosing its hubs and naming its stations and trains."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from statistics import median

from msgspec.structs import replace

from fogline.rail.builder import Calls, MapBuilder
from fogline.rail.geometry import distance_km
from fogline.rail.gtfs.files import values
from fogline.rail.gtfs.schedule import Call, Schedule
from fogline.rail.railmap import RailMap
from fogline.rail.units import LatLon, LineId, StationId, TrainId

_HUB_SHARE, _MIN_HUBS, _MAX_HUBS = 0.06, 4, 30
_HUB_GAP = 0.1  # of the network's radius


def assemble(name: str, schedule: Schedule) -> RailMap:
    paths = Counter((run.line, run.path) for run in schedule.runs)
    lines_at: dict[StationId, set[LineId]] = defaultdict(set)
    neighbours: dict[StationId, set[StationId]] = defaultdict(set)
    calls: Counter[StationId] = Counter()
    for (line, path), count in paths.items():
        for station_id in path:
            lines_at[station_id].add(line)
            calls[station_id] += count
        for a, b in pairwise(path):
            neighbours[a].add(b)
            neighbours[b].add(a)
    points = {station.id: station.point for station in schedule.stations.values()}
    nearby = {station_id: set(own) for station_id, own in lines_at.items()}
    for a, b in schedule.walks:
        nearby[a] |= lines_at[b]
    busiest = sorted(points, key=lambda s: -calls[s] * len(nearby[s]) * len(neighbours[s]))
    hubs = _spread_out(busiest, points)

    operators = Counter(schedule.lines[run.line].operator for run in schedule.runs)
    feeds = len(schedule.credits)
    source = f"{feeds} timetables" if feeds > 1 else operators.most_common(1)[0][0]
    builder = MapBuilder(name, f"{name} ({source})")
    names = _distinct_names(schedule, lines_at)
    for key, station in schedule.stations.items():
        aliases = (
            station.aliases if names[key] == station.name else (station.name, *station.aliases)
        )
        named = replace(station, name=names[key], aliases=aliases, hub=key in hubs)
        builder.add_station(named, schedule.changes[key])
    for line_on_map in schedule.lines.values():
        builder.add_line(line_on_map)
    _add_changes(builder, schedule, _add_runs(builder, schedule))
    for (a, b), bends in schedule.bends.items():
        builder.add_shape(a, b, bends)
    credit = f"Timetable{'s' * (feeds > 1)}: {'; '.join(schedule.credits)}"
    return builder.build(start_hubs=hubs, imported=True, credit=f"{credit.removesuffix('.')}.")


def _spread_out(
    busiest: Sequence[StationId], points: Mapping[StationId, LatLon]
) -> list[StationId]:
    """Choose the hubs: the busiest stations, but only one from each cluster of nearby stops, such
    as an interchange or a street."""
    wanted = min(_MAX_HUBS, max(_MIN_HUBS, round(_HUB_SHARE * len(points))))
    apart = _HUB_GAP * median(distance_km(points[busiest[0]], point) for point in points.values())
    hubs: list[StationId] = []
    for station in busiest:
        if len(hubs) == wanted:
            break
        if all(distance_km(points[station], points[hub]) >= apart for hub in hubs):
            hubs.append(station)
    return hubs


def _add_runs(builder: MapBuilder, schedule: Schedule) -> list[TrainId]:
    """Add the runs. Each is named by its line plus its own number, or plus a running count if the
    feed gives no number."""
    counted: Counter[str] = Counter()
    trains = []
    for run in schedule.runs:
        label = schedule.short_names[run.line][:12].strip() or schedule.lines[run.line].mode.title()
        counted[label] += 1
        number = values.name(run.number)[:20] or f"{counted[label]:03d}"
        # Some feeds put the line's kind in the number too: "S 20417" on the line "S 1".
        whole = number if number.startswith(f"{label.split()[0]} ") else f"{label} {number}"
        trains.append(builder.add_run(run.line, whole, run.timed_stops()))
    return trains


def _add_changes(builder: MapBuilder, schedule: Schedule, trains: Sequence[TrainId]) -> None:
    @cache
    def named(station: StationId, calls: frozenset[Call] | None) -> Calls:
        only = None if calls is None else frozenset((trains[run], stop) for run, stop in calls)
        return Calls(station, only)

    for (a, b), seconds in schedule.walks.items():
        builder.add_walk(a, b, seconds)
    for (a, b), rules in schedule.transfers.items():
        for rule in rules:
            builder.add_transfer(named(a, rule.arrivals), named(b, rule.departures), rule.seconds)
    for run, onward in schedule.continuations:
        builder.add_continuation(trains[run], trains[onward])


def _distinct_names(
    schedule: Schedule, lines_at: Mapping[StationId, set[LineId]]
) -> dict[StationId, str]:
    """Make stations' names unique by adding their lines, as in "86 St (4, 5, 6)", or failing that
    their ids."""
    plain = {station.id: station.name for station in schedule.stations.values()}
    names = dict(plain)
    shared = Counter(plain.values())
    for station, name in plain.items():
        if shared[name] > 1:
            lines = {schedule.short_names[n] or schedule.lines[n].name for n in lines_at[station]}
            names[station] = f"{name} ({', '.join(sorted(lines)[:4])})"
    shared = Counter(names.values())
    return {
        station: f"{plain[station]} ({values.name(station)})" if shared[name] > 1 else name
        for station, name in names.items()
    }
