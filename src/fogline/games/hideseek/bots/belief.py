"""Where a seeker thinks that the hider may be."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fogline.core import Json
from fogline.games.hideseek.arrays import Flags, Floats
from fogline.games.hideseek.bots.estimates import estimates_for
from fogline.games.hideseek.endgame.questions import town_catalogue
from fogline.games.hideseek.endgame.town import Spot, Town
from fogline.games.hideseek.questions.candidates import zone_around
from fogline.games.hideseek.questions.catalogue import catalogue
from fogline.games.hideseek.questions.question import Question
from fogline.games.hideseek.state import Ask, Standpoint
from fogline.games.hideseek.terms import QuestionId
from fogline.rail import LiveTimetable, RailMap, earliest_arrivals

Belief = NDArray[np.intp]
"""The indexes of the stations where the hider may be."""

# Bounds on a station's travel time when its odds are computed, as shares of the head start.
_LEAST_SLOW, _MAX_SLOW = 0.25, 1.5


def belief_from(railmap: RailMap, view: Json) -> Belief:
    """Return the candidates from the view, or deduce them from the answers if they are not
    shown."""
    if (shown := view["candidates_scene"]) is not None:
        return np.array([railmap.index[station_id] for station_id in shown], dtype=np.intp)
    fits = _fitting(railmap, view)
    for within_reach in _reach_estimates(railmap, view["questions_scene"]):
        if (fits & within_reach).any():
            return np.flatnonzero(fits & within_reach)
    return np.flatnonzero(fits)


def odds_of(railmap: RailMap, view: Json, belief: Belief) -> Floats:
    """Weight the candidates, since hiders prefer places that are slow to reach. After a Move all
    are equally likely."""
    bias, scene = estimates_for(view).far_bias, view["questions_scene"]
    if not bias or scene["hider_settled_by"] != view["hiding_ends"]:
        return np.ones(len(belief))
    start = view["hiding_ends"]
    slow = (
        earliest_arrivals(LiveTimetable.on_time(railmap), view["start_station"], start)[belief]
        - start
    )
    head_start = start - scene["hider_left_at"]
    odds: Floats = np.clip(slow / head_start, _LEAST_SLOW, _MAX_SLOW) ** bias
    return odds


def spots_from(town: Town, view: Json) -> list[Spot]:
    """Return the spots that are left in the end game, from the view or deduced from the answers."""
    endgame = view["endgame"]
    if endgame["spots_left"] is not None:
        return list(map(town.spot, endgame["spots_left"]))
    fits = _fit_answers(town_catalogue(town), view, len(town.spots))
    left = (spot for spot, fit in zip(town.spots, fits, strict=True) if fit)
    return [spot for spot in left if spot.id not in endgame["searched"]]


def questions_of(railmap: RailMap, view: Json) -> dict[QuestionId, Question]:
    return catalogue(railmap, view["rules_scene"]["ruleset"])


def ask_of(logged: Json) -> Ask:
    """Rebuild an `Ask` from an entry of the view's question log."""
    lat, lon = logged["asked_from"]
    in_town = tuple(logged["asked_in_town"]) if logged["asked_in_town"] else None
    here = Standpoint((lat, lon), logged["asked_near"], logged["asked_on_line"], in_town)
    moved_to = tuple(logged["moved_to"]) if logged["moved_to"] else None
    return Ask(logged["question_id"], here, logged["distance_km"], logged["city"], moved_to)


def _fit_answers(questions: dict[QuestionId, Question], view: Json, places: int) -> Flags:
    """Return, for each place, whether it fits all the answers so far to the given questions."""
    fits = np.ones(places, dtype=np.bool_)
    for logged in view["questions_scene"]["log"]:
        question = questions.get(logged["question_id"])
        if question and logged["counts"] and logged["answer"] is not None:
            split = question.split(ask_of(logged))
            fits &= split.codes == split.answers.index(logged["answer"])
    return fits


def _fitting(railmap: RailMap, view: Json) -> Flags:
    fits = _fit_answers(questions_of(railmap, view), view, len(railmap.stations))
    for visited in view["questions_scene"]["visited"]:
        searched = zone_around(railmap, visited, view["rules_scene"]["zone_km"])
        fits[[railmap.index[station_id] for station_id in searched]] = False
    return fits


def _reach_estimates(railmap: RailMap, scene: Json) -> Iterator[Flags]:
    """Yield the stations in the hider's reach: first by the timetable, and then with extra time,
    since a late train can make a connection that the timetable lacks."""
    left_at, until = scene["hider_left_at"], scene["hider_settled_by"]
    arrivals = earliest_arrivals(
        LiveTimetable.on_time(railmap), scene["hider_left"], left_at, multiple_journeys=True
    )
    for overrun in (0, 0.25):
        yield arrivals <= until + overrun * (until - left_at)
