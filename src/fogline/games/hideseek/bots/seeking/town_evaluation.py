"""A seeker's evaluation in the end game.

A set of spots is rated by a greedy tour, which always searches next where the chance of a find is
highest for the time that it takes. A question's gain is the time of the tour of all spots, minus
the expected time of the tour after its answer.
"""

import random
from collections.abc import Sequence
from functools import cached_property

from fogline.core import Json
from fogline.games.hideseek.bots.belief import spots_from
from fogline.games.hideseek.bots.seeking.evaluation import Evaluation, Plan, RatedQuestion
from fogline.games.hideseek.bots.seeking.temperaments import Temperament
from fogline.games.hideseek.endgame import walking
from fogline.games.hideseek.endgame.questions import town_catalogue
from fogline.games.hideseek.endgame.town import Spot, town_of
from fogline.games.hideseek.state import Ask, Standpoint
from fogline.rail import Minute, RailMap

# Most hiders have left the busy spots by the time that the seekers arrive.
_BUSY_ODDS = 0.4
_WORTH_CHANGING_PLAN: Minute = 3


class TownEvaluation(Evaluation):
    noun = "spot"

    def __init__(
        self, railmap: RailMap, view: Json, temperament: Temperament, rng: random.Random
    ) -> None:
        super().__init__(railmap, view, temperament, rng)
        self._endgame, walk, now = view["endgame"], view["seekers_walk_scene"], view["now"]
        self._town = town_of(railmap, self._endgame["station_id"])
        self._spots = spots_from(self._town, view)
        self._start, self._junction = walking.next_junction(self._town, walk, now)
        station = railmap.station(self._town.station_id)
        self._here = Standpoint(station.point, station.id, in_town=walking.position(walk, now))

    @cached_property
    def left(self) -> dict[str, str]:
        return {spot.id: spot.name for spot in self._spots}

    @cached_property
    def names(self) -> dict[str, str]:
        return {spot.id: spot.name for spot in self._town.spots}

    @cached_property
    def plans(self) -> list[Plan]:
        return [self.plan_of(self.action_toward(spot.id)) for spot in self._spots]

    @cached_property
    def current_plan(self) -> Plan | None:
        if not self.has_plan:
            return None
        kind = "search" if self._endgame["searching"] else "walk"
        return self.plan_of({"type": kind, "spot_id": self._endgame["goal"]})

    @property
    def has_plan(self) -> bool:
        return self._endgame["goal"] is not None

    def plan_of(self, action: Json) -> Plan:
        if action["type"] == "wait":
            tour = self._tour(self._junction, self._spots)
            return self.current_plan or Plan(action, self._start + action["minutes"] + tour)
        spot, searches = self._town.spot(action["spot_id"]), action["type"] == "search"
        if (spot.id, searches) == (self._endgame["goal"], self._endgame["searching"]):
            done = self._endgame["done_at"]
        else:
            done = self._start + self._walk(self._junction, spot) + searches * self._search
        rest = [other for other in self._spots if not (searches and other == spot)]
        missed = _odds(rest) / _odds(self._spots)
        return Plan(action, done + missed * self._tour(spot.junction, rest))

    def action_toward(self, place: str) -> Json:
        return {"type": "search", "spot_id": place}

    def better_plan(self) -> Json | None:
        best, current = self.best_plan, self.current_plan
        if best is None or (
            current and current.cost - best.cost < self.minutes(_WORTH_CHANGING_PLAN)
        ):
            return None
        return best.action

    def nearest_place(self) -> str | None:
        return min(self._spots, key=lambda spot: self._walk(self._junction, spot)).id

    def rate_question(self, action: Json) -> RatedQuestion:
        question = town_catalogue(self._town)[action["question_id"]]
        split, groups = question.split(Ask(question.id, self._here)), dict[str, list[Spot]]()
        for spot in self._spots:
            groups.setdefault(split.answer_at(self._town.index[spot.id]), []).append(spot)
        after = sum(_odds(group) * self._tour(self._junction, group) for group in groups.values())
        gain = self._tour(self._junction, self._spots) - after / _odds(self._spots)
        sizes = sorted(map(len, groups.values()), reverse=True)
        return self._with_price(action, question.category, sizes, gain)

    def _ways_to_ask(self) -> list[Json]:
        questions = filter(self._may_ask, town_catalogue(self._town).values())
        return [{"type": "ask_question", "question_id": question.id} for question in questions]

    @property
    def _search(self) -> Minute:
        return float(self.view["rules_scene"]["search_minutes"])

    def _walk(self, junction: int, spot: Spot) -> Minute:
        return walking.minutes_between(self._town, junction, spot.junction, self.map.scale.time)

    def _tour(self, junction: int, spots: Sequence[Spot]) -> Minute:
        """The expected minutes until the find, if the hider is at one of these."""
        ahead, clock, expected = list(spots), 0.0, 0.0
        while ahead:
            takes = [self._walk(junction, spot) + self._search for spot in ahead]
            first = min(range(len(ahead)), key=lambda n: takes[n] / _odds([ahead[n]]))
            spot = ahead.pop(first)
            clock, junction = clock + takes[first], spot.junction
            expected += clock * _odds([spot]) / _odds(spots)
        return expected


def _odds(spots: Sequence[Spot]) -> float:
    return sum(_BUSY_ODDS if spot.busy else 1 for spot in spots)
