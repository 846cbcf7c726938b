"""Which station a bot hider picks."""

import math
import random
from collections.abc import Sequence

import numpy as np

from fogline.core import Json
from fogline.games.hideseek.arrays import Floats
from fogline.games.hideseek.bots.belief import Belief, questions_of
from fogline.games.hideseek.bots.estimates import estimates_for
from fogline.games.hideseek.bots.position import route_start
from fogline.games.hideseek.bots.seeking.route_choice import PlanRater
from fogline.games.hideseek.state import Ask, Standpoint
from fogline.rail import LiveTimetable, Minute, RailMap, StationId, earliest_arrivals

# The minutes that a hider gains by each question needed to find it. It is scaled to the map.
_WORTH_OF_A_QUESTION: Minute = 45
# Avoid places that take the seekers more than this share of the time limit to reach, since they
# make a dull round.
_FAIR_SHARE = 0.55
_SHORTLIST_SHARE = 0.2
# The best few are equally likely, so that seekers who know the bot can't bet on one.
_EQUAL_FAVOURITES = 4
_SEEKERS_LEARN_AFTER: tuple[Minute, ...] = (60, 150)


def hard_hideout(railmap: RailMap, view: Json, rng: random.Random) -> StationId:
    """Pick at random among stations that are slow to reach and take many questions to identify."""
    reachable, slow = view["reachable_scene"], _minutes_to_reach(railmap, view)
    fair = slow <= _FAIR_SHARE * (view["seeking_ends"] - view["score_runs_from"])
    needed = _questions_needed(railmap, view, np.array([railmap.index[s] for s in reachable]))
    hard_to_tell = _WORTH_OF_A_QUESTION * railmap.scale.time * needed
    if (spread := estimates_for(view).hider_spread) and fair.any():
        merit = np.where(
            fair, _minutes_with_wrong_turn(railmap, view, slow) + hard_to_tell, -np.inf
        )
        top = np.sort(merit[fair])[-_EQUAL_FAVOURITES:].min()
        odds = np.exp(np.minimum(merit - top, 0) / (spread * railmap.scale.time))
        return str(rng.choices(reachable, odds.tolist())[0])
    order = np.argsort(-np.where(fair, slow + hard_to_tell, -slow), kind="stable").tolist()
    return _among_the_first(reachable, order, max(3, len(order) * _SHORTLIST_SHARE), rng)


def near_hideout(railmap: RailMap, view: Json, rng: random.Random) -> StationId:
    order = np.argsort(_minutes_to_reach(railmap, view), kind="stable").tolist()
    return _among_the_first(view["reachable_scene"], order, len(order) / 2, rng)


def slowest_hideout(railmap: RailMap, view: Json) -> StationId:
    slow = _minutes_to_reach(railmap, view)
    return str(view["reachable_scene"][int(np.where(np.isfinite(slow), slow, -1).argmax())])


def _minutes_to_reach(railmap: RailMap, view: Json) -> Floats:
    """For each station in the hider's reach, return the seekers' scheduled travel time to it."""
    start: Minute = view["hiding"]["settle_by"]
    places = [railmap.index[station_id] for station_id in view["reachable_scene"]]
    return (
        earliest_arrivals(LiveTimetable.on_time(railmap), route_start(view).origin, start)[places]
        - start
    )


def _minutes_with_wrong_turn(railmap: RailMap, view: Json, slow: Floats) -> Floats:
    """Like `_minutes_to_reach`, but for seekers who first head in the most promising direction and
    learn the truth only later. This favours stations off the obvious route."""
    start: Minute = view["hiding"]["settle_by"]
    places = np.array([railmap.index[station_id] for station_id in view["reachable_scene"]])
    horizons = [start + minutes * railmap.scale.time for minutes in _SEEKERS_LEARN_AFTER]
    limit = start + view["seeking_ends"] - view["score_runs_from"]
    here, odds = route_start(view)._replace(start=start), np.minimum(slow, limit - start) + 1
    plans = PlanRater(
        LiveTimetable.on_time(railmap), here, places, odds, horizons, limit
    ).journeys()
    best = min(plans, key=lambda plan: plan.cost, default=None)
    return slow if best is None or best.arrivals is None else best.arrivals - start


def _among_the_first(
    stations: Sequence[StationId], order: Sequence[int], count: float, rng: random.Random
) -> StationId:
    return stations[rng.choice(order[: math.ceil(count)])]


def _questions_needed(railmap: RailMap, view: Json, places: Belief) -> Floats:
    """For each place, count the questions needed to identify it, if the seekers always ask the most
    informative one of a different category from the last."""
    here = railmap.station(view["seekers"]["station_id"])
    seekers = Standpoint(here.point, here.id)
    questions = questions_of(railmap, view).values()
    asks = [(question, Ask(question.id, seekers)) for question in questions]
    usable = [(question, ask) for question, ask in asks if not question.obstacle_to(ask)]
    answers = np.array([question.split(ask).codes[places] for question, ask in usable])
    categories = np.array([question.category for question, _ in usable])
    needed = np.zeros(len(places))
    groups = [(np.arange(len(places)), "")]
    while groups:
        group, last = groups.pop()
        if len(group) < 2:
            continue
        needed[group] += 1
        given = answers[:, group]
        alike = (given[:, :, None] == given[:, None, :]).mean(axis=(1, 2))
        best = int(np.where(categories == last, 1, alike).argmin())
        if alike[best] < 1:
            groups += [(group[given[best] == code], categories[best]) for code in set(given[best])]
    return needed
