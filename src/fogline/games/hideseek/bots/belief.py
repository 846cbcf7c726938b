"""Where a seeker thinks that the hider may be."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fogline.core import Json
from fogline.games.hideseek.candidates import zone_around
from fogline.games.hideseek.questions import catalogue
from fogline.games.hideseek.state import Ask, Standpoint
from fogline.rail import planner
from fogline.rail.railmap import RailMap
from fogline.rail.running import on_time
from fogline.rail.units import Flags

Belief = NDArray[np.intp]
"""Station indexes, all equally likely."""


def belief_from(railmap: RailMap, view: Json) -> Belief:
    """The candidates; or where they are not shown, the bot's own deduction from the answers."""
    if (shown := view["candidates_scene"]) is not None:
        return np.array([railmap.index[station_id] for station_id in shown], dtype=np.intp)
    fits = _fitting(railmap, view)
    for within_reach in _ever_wider(railmap, view["questions_scene"]):
        if (fits & within_reach).any():
            return np.flatnonzero(fits & within_reach)
    return np.flatnonzero(fits)


def ask_of(logged: Json) -> Ask:
    """A question as the view's log tells it."""
    lat, lon = logged["asked_from"]
    here = Standpoint((lat, lon), logged["asked_near"], logged["asked_on_line"])
    moved_to = tuple(logged["moved_to"]) if logged["moved_to"] else None
    return Ask(logged["question_id"], here, logged["distance_km"], logged["city"], moved_to)


def _fitting(railmap: RailMap, view: Json) -> Flags:
    scene, fits = view["questions_scene"], np.ones(len(railmap.stations), dtype=np.bool_)
    for logged in scene["log"]:
        if logged["counts"] and logged["answer"] is not None:
            split = catalogue(railmap)[logged["question_id"]].split(ask_of(logged))
            fits &= split.codes == split.answers.index(logged["answer"])
    for visited in scene["visited"]:
        searched = zone_around(railmap, visited, view["rules_scene"]["zone_km"])
        fits[[railmap.index[station_id] for station_id in searched]] = False
    return fits


def _ever_wider(railmap: RailMap, scene: Json) -> Iterator[Flags]:
    """By the timetable first. A late train can make a connection that is not in it."""
    left_at, until = scene["hider_left_at"], scene["hider_settled_by"]
    arrivals = planner.reach(on_time(railmap), scene["hider_left"], left_at, chain_walks=True)
    for overrun in (0, 0.25):
        yield arrivals <= until + overrun * (until - left_at)
