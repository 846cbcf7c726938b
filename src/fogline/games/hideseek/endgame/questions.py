"""The short-range questions of the end game. Each splits the town's spots by their answer."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np

from fogline.games.hideseek.endgame.town import Point, Spot, Town
from fogline.games.hideseek.endgame.walking import nearest_spot
from fogline.games.hideseek.questions.distances import OUT_OF_REACH
from fogline.games.hideseek.questions.question import SIDES, Question, Split, by_value, either
from fogline.games.hideseek.state import Ask
from fogline.games.hideseek.terms import QuestionId
from fogline.games.hideseek.views.scene_types import TownOverlay

_RADARS_M = (300, 600)
_TENTACLE_M = 300
_BELLS_M = 450


@lru_cache(maxsize=32)
def town_catalogue(town: Town) -> dict[QuestionId, Question]:
    questions = (*_matching(town), *_relative(town), *_radars(town), *_others(town))
    return {question.id: question for question in questions}


def _here(ask: Ask) -> Point:
    assert ask.standpoint.in_town
    return ask.standpoint.in_town


def _those(town: Town, holds: Callable[[Spot], bool], yes: str = "yes", no: str = "no") -> Split:
    return either(np.array([holds(spot) for spot in town.spots]), yes, no)


def _within(town: Town, centre: Point, metres: int) -> Split:
    return _those(town, lambda spot: math.dist(centre, town.point(spot)) <= metres)


def _circle(centre: Point, metres: int, *, inside: bool) -> TownOverlay:
    return {"inside": inside, "circle": {"centre": centre, "radius_m": metres}}


def _matching(town: Town) -> Iterator[Question]:
    def quarter(ask: Ask) -> str:
        return nearest_spot(town, _here(ask)).quarter

    def same_side(ask: Ask) -> Split:
        ours = town.side_of_tracks(_here(ask))
        return _those(town, lambda spot: town.side_of_tracks(town.point(spot)) == ours)

    yield Question(
        "matching_town_tracks", "matching", "Are you on our side of the tracks?", same_side
    )
    yield Question(
        "matching_town_quarter",
        "matching",
        "Are you in the same quarter as us?",
        lambda ask: _those(town, lambda spot: spot.quarter == quarter(ask)),
        lambda ask: f"Are you in the same quarter as us ({quarter(ask)})?",
    )


def _relative(town: Town) -> Iterator[Question]:
    def along(axis: int) -> Question:
        # A point in town is east and then north, the other way round from a latitude and longitude.
        more, less = SIDES[1 - axis]

        def overlay(ask: Ask, answer: str) -> TownOverlay:
            side = more if answer == more else less
            return {"inside": True, "side": {"through": _here(ask), "side": side}}

        return Question(
            f"relative_town_{more}_{less}",
            "relative",
            f"Are you {more} or {less} of us?",
            lambda ask: _those(town, lambda s: town.point(s)[axis] > _here(ask)[axis], more, less),
            town_overlay=overlay,
        )

    return map(along, (1, 0))


def _radars(town: Town) -> Iterator[Question]:
    def radar(metres: int) -> Question:
        return Question(
            f"radar_town_{metres}m",
            "radar",
            f"Are you within {metres} m of us?",
            lambda ask: _within(town, _here(ask), metres),
            town_overlay=lambda ask, answer: _circle(_here(ask), metres, inside=answer == "yes"),
        )

    return map(radar, _RADARS_M)


def _others(town: Town) -> Iterator[Question]:
    church = town.point(town.spot("church"))

    def named_if_near(ask: Ask) -> Split:
        near = _within(town, _here(ask), _TENTACLE_M).codes
        names = (s.name if yes else OUT_OF_REACH for s, yes in zip(town.spots, near, strict=True))
        return by_value(names)

    yield Question(
        "precision_town_bells",
        "precision",
        f"Can you hear the church bells? They carry {_BELLS_M} m.",
        lambda _: _within(town, church, _BELLS_M),
        town_overlay=lambda _, answer: _circle(church, _BELLS_M, inside=answer == "yes"),
    )
    yield Question(
        "photo_town_overhead",
        "photos",
        "A photo straight up, please: indoors or outdoors?",
        lambda _: _those(town, lambda spot: spot.indoors, "indoors", "outdoors"),
    )
    yield Question(
        "tentacles_town_spot",
        "tentacles",
        f"Which spot within {_TENTACLE_M} m of us are you at?",
        named_if_near,
        town_overlay=lambda ask, answer: _circle(
            _here(ask), _TENTACLE_M, inside=answer != OUT_OF_REACH
        ),
    )
