"""Puts a day's runs together into a map: its stations, their names and hubs, and its lines."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import median

from fogline.rail.builder import DEFAULT_CHANGE, MapBuilder
from fogline.rail.geometry import distance_km
from fogline.rail.gtfs import values
from fogline.rail.gtfs.routes import Route, Trip
from fogline.rail.gtfs.runs import Run
from fogline.rail.gtfs.shapes import read_bends
from fogline.rail.gtfs.stops import Stops
from fogline.rail.gtfs.table import Feed
from fogline.rail.gtfs.transfers import read_transfers
from fogline.rail.network import Line, Station
from fogline.rail.railmap import RailMap
from fogline.rail.units import Km, LatLon, LineId, Second, StationId

_CITY_CHANGE: Second = 120  # where no main-line train calls and the feed gives no time
_HUB_SHARE, _FEWEST_HUBS, _MOST_HUBS = 0.06, 4, 30
_HUB_GAP = 0.1  # of the network's radius


def assemble(
    name: str,
    feed: Feed,
    stops: Stops,
    routes: Mapping[str, Route],
    trips: Mapping[str, Trip],
    runs: Sequence[Run],
) -> RailMap:
    paths = Counter(
        (trips[run.trip].route, trips[run.trip].shape, tuple(stop.station for stop in run.stops))
        for run in runs
    )
    routes_at: dict[StationId, set[LineId]] = defaultdict(set)
    neighbours: dict[StationId, set[StationId]] = defaultdict(set)
    calls: Counter[StationId] = Counter()
    longest_hop: dict[LineId, Km] = defaultdict(float)
    for (route, _, path), count in paths.items():
        for station in path:
            routes_at[station].add(route)
            calls[station] += count
        for a, b in pairwise(path):
            neighbours[a].add(b)
            neighbours[b].add(a)
            km = distance_km(stops.points[a], stops.points[b])
            longest_hop[route] = max(longest_hop[route], km)
    points = {station: stops.points[station] for station in sorted(routes_at)}
    transfers = read_transfers(feed, stops, points)
    nearby = {station: set(own) for station, own in routes_at.items()}
    for a, b in transfers.walks:
        nearby[a] |= routes_at[b]
    busiest = sorted(points, key=lambda s: -calls[s] * len(nearby[s]) * len(neighbours[s]))
    hubs = _spread_out(busiest, points)

    operators = Counter(routes[trips[run.trip].route].operator for run in runs)
    builder = MapBuilder(name, f"{name} ({operators.most_common(1)[0][0]})")
    plain = {station: stops.by_id[station].name or values.name(station) for station in points}
    names, zones = _distinct_names(plain, routes, routes_at), _fare_zones(stops, list(points))
    for station, point in points.items():
        main_line = any(routes[route].mode == "rail" for route in routes_at[station])
        builder.add_station(
            Station(
                station,
                names[station],
                *point,
                hub=station in hubs,
                region=zones.get(station),
                aliases=() if names[station] == plain[station] else (plain[station],),
            ),
            transfers.changes.get(station, DEFAULT_CHANGE if main_line else _CITY_CHANGE),
        )
    for route_id, km in sorted(longest_hop.items()):
        of = routes[route_id]
        builder.add_line(
            Line(route_id, of.name, of.operator, of.train_class(km), of.colour, of.mode)
        )
    _add_runs(builder, routes, trips, runs)
    for (a, b), seconds in transfers.walks.items():
        builder.add_walk(a, b, seconds)
    commonest_first = ((shape, path) for (_, shape, path), _ in paths.most_common())
    for a, b, bends in read_bends(feed, commonest_first, points):
        builder.add_shape(a, b, bends)
    credit = f"Timetable: {', '.join(operator for operator, _ in operators.most_common(5))}."
    return builder.build(start_hubs=hubs, imported=True, credit=credit)


def _spread_out(
    busiest: Sequence[StationId], points: Mapping[StationId, LatLon]
) -> list[StationId]:
    """The hubs. The stops of one interchange, or one street, are all busy but make only one."""
    wanted = min(_MOST_HUBS, max(_FEWEST_HUBS, round(_HUB_SHARE * len(points))))
    apart = _HUB_GAP * median(distance_km(points[busiest[0]], point) for point in points.values())
    hubs: list[StationId] = []
    for station in busiest:
        if len(hubs) == wanted:
            break
        if all(distance_km(points[station], points[hub]) >= apart for hub in hubs):
            hubs.append(station)
    return hubs


def _add_runs(
    builder: MapBuilder, routes: Mapping[str, Route], trips: Mapping[str, Trip], runs: Sequence[Run]
) -> None:
    """A run is called by its line and its own number, or else its place in the line's day."""
    counted: Counter[str] = Counter()
    for run in runs:
        trip = trips[run.trip]
        label = routes[trip.route].short_name[:12].strip() or routes[trip.route].mode.title()
        counted[label] += 1
        number = values.name(trip.number)[:20] or f"{counted[label]:03d}"
        whole = number if number.startswith(f"{label} ") else f"{label} {number}"
        builder.add_run(trip.route, whole, run.timed_stops())


def _distinct_names(
    plain: Mapping[StationId, str],
    routes: Mapping[str, Route],
    routes_at: Mapping[StationId, set[LineId]],
) -> dict[StationId, str]:
    """Namesakes are told apart by their lines, as in "86 St (4, 5, 6)", or else by their ids."""
    names = dict(plain)
    shared = Counter(plain.values())
    for station, name in plain.items():
        if shared[name] > 1:
            lines = sorted({routes[r].short_name or routes[r].name for r in routes_at[station]})
            names[station] = f"{name} ({', '.join(lines[:4])})"
    shared = Counter(names.values())
    return {
        station: f"{plain[station]} ({values.name(station)})" if shared[name] > 1 else name
        for station, name in names.items()
    }


def _fare_zones(stops: Stops, stations: Sequence[StationId]) -> dict[StationId, str]:
    """Zones stand for regions if every station has one and they really group stations."""
    found = {stops.station_of[stop_id]: s.zone for stop_id, s in stops.by_id.items() if s.zone}
    zones = {station: stops.by_id[station].zone or found.get(station, "") for station in stations}
    if not all(zones.values()) or not 1 < len(set(zones.values())) <= len(stations) / 3:
        return {}
    return {station: f"Fare zone {values.name(zone)}" for station, zone in zones.items()}
