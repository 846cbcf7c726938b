"""A party's motion as waypoints, for the screen to draw."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise

from fogline.games.hideseek.state import Party
from fogline.games.hideseek.terms import Waypoint
from fogline.rail import LatLon, Leg, LiveTimetable, Minute, distance_km, interpolate_point


def waypoint(minute: Minute, point: LatLon) -> Waypoint:
    return round(minute, 3), round(point[0], 5), round(point[1], 5)


def catch_up(party: Party, now: Minute) -> None:
    """Move the waypoints that have been passed from the path to the track."""
    passed = sum(minute <= now + 0.001 for minute, _, _ in party.path)
    if passed:
        party.track += party.path[:passed]
        party.path = party.path[passed:]


def redraw(live: LiveTimetable, party: Party, here: LatLon, now: Minute) -> None:
    """Replace the party's path with that of its current trip, starting from `here`."""
    catch_up(party, now)
    mark = waypoint(max(now, party.track[-1][0]), here)
    if mark != party.track[-1]:
        party.track.append(mark)
    legs = party.trip.legs if party.trip else []
    ahead = [point for leg in legs for point in _along(live, leg)]
    if party.trip and party.trip.under_way:
        ahead = [point for point in ahead if point[0] > mark[0]]
    party.path = [point for point, _ in groupby(ahead)]


def _along(live: LiveTimetable, leg: Leg) -> list[Waypoint]:
    if leg.mode == "walk":
        origin, to = map(live.map.station, (leg.from_station, leg.to_station))
        return [waypoint(leg.depart, origin.point), waypoint(leg.arrive, to.point)]
    deviation, marks = live.deviation(leg.run), list(_scheduled(live, leg))
    if not marks:
        return []
    points = [
        waypoint((second + sum(s for at, s in deviation.holds if at < second)) / 60, point)
        for second, point in marks
    ]
    lost = 0
    for at, seconds in deviation.holds:
        if marks[0][0] <= at < marks[-1][0]:
            held = _between(marks, at)
            points += [waypoint((at + lost + wait) / 60, held) for wait in (0, seconds)]
        lost += seconds
    return sorted(points, key=lambda point: point[0])


def _scheduled(live: LiveTimetable, leg: Leg) -> Iterator[tuple[float, LatLon]]:
    """Yield each bend of the leg's track, with the second at which the train is scheduled to pass
    it."""
    railmap, table = live.map, live.map.timetable
    first = table.first_call.item(leg.run)
    for call in range(first + leg.board, first + leg.alight):
        track = railmap.track(table.station.item(call), table.station.item(call + 1))
        reached = list(accumulate((distance_km(a, b) for a, b in pairwise(track)), initial=0.0))
        depart, arrive = table.depart.item(call), table.arrive.item(call + 1)
        for km, point in zip(reached[:-1], track, strict=False):
            yield depart + (arrive - depart) * km / (reached[-1] or 1), point
        yield arrive, track[-1]


def _between(marks: Sequence[tuple[float, LatLon]], second: float) -> LatLon:
    (start, a), (end, b) = next(pair for pair in pairwise(marks) if second < pair[1][0])
    return interpolate_point(a, b, (second - start) / (end - start))
