"""Where in town a bot hider stands: at a busy spot for the extra cards, until it gets risky."""

import random

from fogline.core import Json
from fogline.games.hideseek.bots.belief import belief_from
from fogline.games.hideseek.bots.position import arrivals_from, route_start
from fogline.games.hideseek.endgame.town import Spot, Town, town_of
from fogline.games.hideseek.terms import SpotId
from fogline.rail import LiveTimetable, Minute, RailMap

# The bot runs only when a public event wakes it, since a timer of its own would slow the clock and
# reveal its position. So this margin covers the time until the next such event, as well as the
# walk.
_SAFE_MARGIN: Minute = 70


def next_spot(railmap: RailMap, view: Json, rng: random.Random) -> SpotId | None:
    spot = view["hiding"]["spot"]
    if spot is None or view["endgame"] or (spot["chosen"] and not spot["busy"]):
        return None
    town = town_of(railmap, view["station_id"])
    if view["tokens"] is None and _is_safe(railmap, view):
        return None if spot["chosen"] else rng.choice([s for s in town.spots if s.busy]).id
    quiet = [each for each in town.spots if not each.busy]
    return rng.choices(quiet, [walk_metres(town, each) for each in quiet])[0].id


def walk_metres(town: Town, spot: Spot) -> float:
    """Return the walking distance from the station to the spot."""
    return town.metres(town.spots[0].junction, spot.junction)


def _is_safe(railmap: RailMap, view: Json) -> bool:
    if len(belief_from(railmap, view)) <= 2:
        return False
    arrivals = arrivals_from(LiveTimetable.on_time(railmap), *route_start(view))
    soonest = arrivals[railmap.index[view["station_id"]]]
    return bool(soonest > view["now"] + _SAFE_MARGIN * railmap.scale.time)
