"""Rates how much a question on the railway would help the seekers."""

from collections.abc import Iterator

import numpy as np

from fogline.core import Json
from fogline.games.hideseek.arrays import Floats
from fogline.games.hideseek.bots.belief import Belief
from fogline.games.hideseek.questions.question import Question
from fogline.games.hideseek.state import Ask, Standpoint
from fogline.rail import Minute, RailMap, distance_km, distances_km, unwrap_longitude

_SHARES = (0.35, 0.5, 0.65)
# A thermometer that would take longer than this to answer is not worth starting.
_THERMOMETER_PATIENCE: Minute = 20


class QuestionRater:
    def __init__(
        self, railmap: RailMap, view: Json, here: Standpoint, belief: Belief, odds: Floats
    ) -> None:
        self._map, self._view, self._here = railmap, view, here
        self._belief, self._odds = belief, odds

    def ways_to_ask(self, question: Question) -> Iterator[Json]:
        for choice in self._choices(question):
            yield {"type": "ask_question", "question_id": question.id, **choice}

    def rate(
        self, question: Question, action: Json, arrivals: Floats | None, minutes_a_bit: Minute
    ) -> tuple[list[int], Minute]:
        """Return the sizes of the groups into which the question splits the candidates, and the
        minutes that its answer should save. `arrivals` has a row for each plan that the seekers
        might follow."""
        ask, promptness = self._as_asked(question, action)
        if question.obstacle_to(ask):
            return [len(self._belief)], 0
        codes, odds = question.split(ask).codes[self._belief], self._odds
        counts = np.bincount(codes)
        answers = np.flatnonzero(counts)
        shares = np.bincount(codes, odds)[answers] / odds.sum()
        gain = -float(shares @ np.log2(shares)) * minutes_a_bit * self._map.scale.time
        if arrivals is not None and len(answers) > 1:
            by_answer = (arrivals * odds) @ (codes[:, None] == answers)
            blind = (arrivals * odds).sum(axis=1).min()
            gain += float(blind - by_answer.min(axis=0).sum()) / odds.sum()
        return sorted(counts[answers].tolist(), reverse=True), gain * promptness

    def _as_asked(self, question: Question, action: Json) -> tuple[Ask, float]:
        """Return the `Ask`, and the share of its worth that remains by the time it is answered."""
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
            axis, ours = int("east" in question.id), self._here.point[1]
            cities = [place for place in self._map.places if place.kind == "city"]
            degrees = np.array(
                [(city.lat, unwrap_longitude(city.lon, ours))[axis] for city in cities]
            )
            for cut in _cuts(np.sort((lats, unwrap_longitude(lons, ours))[axis])):
                yield {"city": cities[int(np.abs(degrees - cut).argmin())].name}


def _cuts(values: Floats) -> list[float]:
    """Return a few thresholds that split sorted values near the middle."""
    after = sorted({max(1, round(share * len(values))) for share in _SHARES})
    return [float(values[n - 1] + values[n]) / 2 for n in after if n < len(values)]
