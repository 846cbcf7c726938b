"""Weighs what a question would tell against what it gives the hider."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fogline.core import Json
from fogline.games.hideseek.bots.belief import Belief
from fogline.games.hideseek.bots.temperaments import Temperament
from fogline.games.hideseek.questions import PRICES, Question, catalogue
from fogline.games.hideseek.state import Ask, Standpoint
from fogline.games.hideseek.terms import Category
from fogline.rail.geometry import distance_km, distances_km
from fogline.rail.railmap import RailMap
from fogline.rail.units import Floats, Minute

# What the best of so many cards is worth to a hider, roughly, in a continent's minutes.
_DRAW_WORTH = {1: 14, 2: 24, 3: 31, 4: 52}
_TOKEN_WORTH: Minute = 18
_SHARES = (0.35, 0.5, 0.65)
# A thermometer that would take longer than this to answer is not worth the gap that it uses up.
_THERMOMETER_PATIENCE: Minute = 20


class Inquiry(NamedTuple):
    action: Json
    category: Category
    groups: list[int]
    """How many candidates would give each answer, most first."""
    worth: Minute


class Inquirer:
    def __init__(
        self,
        railmap: RailMap,
        view: Json,
        here: Standpoint,
        belief: Belief,
        arrivals: Floats | None,
        temperament: Temperament,
    ) -> None:
        """`arrivals` has a row for each course that the seekers might take."""
        self._map, self._view, self._here, self._belief = railmap, view, here, belief
        self._arrivals, self._temperament = arrivals, temperament

    def useful(self) -> list[Inquiry]:
        """All that can be asked now and would rule something out."""
        scene = self._view["questions_scene"]
        is_open = {each["category"] for each in scene["categories"] if each["available"]}
        weighed = (
            self.weigh({"type": "ask_question", "question_id": question.id, **choice})
            for question in catalogue(self._map).values()
            if question.category in is_open and question.id not in scene["unavailable"]
            for choice in self._choices(question)
        )
        return [inquiry for inquiry in weighed if len(inquiry.groups) > 1]

    def weigh(self, action: Json) -> Inquiry:
        question, scale = catalogue(self._map)[action["question_id"]], self._map.scale.time
        ask, promptness = self._as_asked(question, action)
        if question.obstacle(ask):
            return Inquiry(action, question.category, [len(self._belief)], 0)
        codes = question.split(ask).codes[self._belief]
        counts = np.bincount(codes)
        answers = np.flatnonzero(counts)
        shares = counts[answers] / len(codes)
        told = -float(shares @ np.log2(shares)) * self._temperament.minutes_a_bit * scale
        if self._arrivals is not None and len(answers) > 1:
            by_answer = self._arrivals @ (codes[:, None] == answers)
            blind = self._arrivals.sum(axis=1).min()
            told += float(blind - by_answer.min(axis=0).sum()) / len(codes)
        price = PRICES[question.category]
        if self._view["tokens"] is None:
            cost = _DRAW_WORTH[price.draw] * self._temperament.card_worry
        else:
            cost = _TOKEN_WORTH * price.tokens
        groups = sorted(counts[answers].tolist(), reverse=True)
        return Inquiry(action, question.category, groups, told * promptness - cost * scale)

    def _as_asked(self, question: Question, action: Json) -> tuple[Ask, float]:
        """With what share of its worth is left by the time that it is answered."""
        ask = Ask(question.id, self._here, action.get("distance_km"), action.get("city"))
        if question.category != "thermometer":
            return ask, 1.0
        now, patience = self._view["now"], _THERMOMETER_PATIENCE * self._map.scale.time
        for minute, lat, lon in self._view["seekers_scene"]["path"]:
            if minute > now + patience:
                break
            if minute > now and distance_km(self._here.point, (lat, lon)) >= (
                question.radius_km or 0
            ):
                return Ask(question.id, self._here, moved_to=(lat, lon)), 1 - (
                    minute - now
                ) / patience / 2
        return ask, 0.0

    def _choices(self, question: Question) -> Iterator[Json]:
        lats, lons = self._map.lats[self._belief], self._map.lons[self._belief]
        if question.takes is None:
            yield {}
        elif question.takes == "distance_km":
            away = np.sort(distances_km(self._here.point, lats, lons))
            for cut in _cuts(away):
                yield {"distance_km": max(0.01, float(f"{cut:.3g}"))}
        else:
            axis = int("east" in question.id)
            cities = [place for place in self._map.places if place.kind == "city"]
            degrees = np.array([city.point[axis] for city in cities])
            for cut in _cuts(np.sort((lats, lons)[axis])):
                yield {"city": cities[int(np.abs(degrees - cut).argmin())].name}


def _cuts(values: Floats) -> list[float]:
    """A few places near the middle of sorted values at which to part them."""
    after = sorted({max(1, round(share * len(values))) for share in _SHARES})
    return [float(values[n - 1] + values[n]) / 2 for n in after if n < len(values)]
