"""Walking through a town. A walk's times are computed in advance, so it needs no timers on the
way."""

import math
from itertools import pairwise

from fogline.games.hideseek.endgame.town import Point, Spot, Town
from fogline.games.hideseek.terms import Footstep
from fogline.rail import Minute

# A town has the same size on every map, but the time to walk and search it is scaled to the map.
METRES_PER_MINUTE = 60
SEARCH_MINUTES: Minute = 15


def standing_at(town: Town, spot: Spot, now: Minute) -> list[Footstep]:
    return [(now, *town.point(spot))]


def position(walk: list[Footstep], now: Minute) -> Point:
    for (start, x, y), (end, to_x, to_y) in pairwise(walk):
        if start <= now < end:
            share = (now - start) / (end - start)
            return round(x + (to_x - x) * share), round(y + (to_y - y) * share)
    return walk[-1][1], walk[-1][2]


def next_junction(town: Town, walk: list[Footstep], now: Minute) -> tuple[Minute, int]:
    """Return when and at which junction a walker can next change direction."""
    minute, x, y = next((step for step in walk if step[0] >= now), walk[-1])
    return max(minute, now), town.junctions.index((x, y))


def minutes_between(town: Town, origin: int, to: int, time_scale: float) -> Minute:
    return town.metres(origin, to) / METRES_PER_MINUTE * time_scale


def turned_to(
    town: Town, walk: list[Footstep], spot: Spot, now: Minute, time_scale: float
) -> list[Footstep]:
    """Redirect a walk: follow it to the next junction, and from there take the shortest route to
    the spot."""
    start, junction = next_junction(town, walk, now)
    first, *rest = town.route(junction, spot.junction)
    return [
        *(step for step in walk if step[0] < start),
        (start, *town.junctions[first]),
        *(
            (
                round(start + minutes_between(town, first, each, time_scale), 3),
                *town.junctions[each],
            )
            for each in rest
        ),
    ]


def halted(walk: list[Footstep], now: Minute) -> list[Footstep]:
    return [*(step for step in walk if step[0] < now), (now, *position(walk, now))]


def nearest_spot(town: Town, point: Point) -> Spot:
    return min(town.spots, key=lambda spot: math.dist(point, town.point(spot)))
