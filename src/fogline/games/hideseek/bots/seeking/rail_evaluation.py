"""A seeker's evaluation on the railway."""

import math
import random
from collections.abc import Callable
from functools import cached_property

import numpy as np

from fogline.core import Json
from fogline.games.hideseek.arrays import Floats
from fogline.games.hideseek.bots.belief import belief_from, odds_of, questions_of
from fogline.games.hideseek.bots.position import route_start
from fogline.games.hideseek.bots.seeking.evaluation import Evaluation, Plan, RatedQuestion
from fogline.games.hideseek.bots.seeking.question_choice import QuestionRater
from fogline.games.hideseek.bots.seeking.route_choice import PlanRater
from fogline.games.hideseek.bots.seeking.temperaments import Temperament
from fogline.games.hideseek.state import Standpoint
from fogline.rail import Aboard, LiveTimetable, Minute, RailMap, StationId, distances_km

# These durations are scaled to the map.
_WORTH_CHANGING_PLAN: Minute = 3
_PAST_THE_LIMIT: Minute = 120
_LONGEST_WAIT_FOR_NEWS: Minute = 65
# A plan that reaches a candidate at most this much later than the best plan counts as on the way
# there.
_ON_THE_WAY: Minute = 10


class RailEvaluation(Evaluation):
    noun = "station"

    def __init__(
        self,
        railmap: RailMap,
        view: Json,
        temperament: Temperament,
        rng: random.Random,
        live: Callable[[], LiveTimetable],
        *,
        expects_answers: bool,
    ) -> None:
        super().__init__(railmap, view, temperament, rng)
        self._live, self._expects_answers = live, expects_answers
        self.belief = belief_from(railmap, view)
        self.in_fog = self.curse == "fog_of_war"

    @cached_property
    def left(self) -> dict[str, str]:
        stations = (self.map.stations[index] for index in self.belief.tolist())
        return {station.id: station.name for station in stations}

    @cached_property
    def names(self) -> dict[str, str]:
        return {station.id: station.name for station in self.map.stations}

    @property
    def has_plan(self) -> bool:
        return bool(self.view["seekers"]["trip"])

    @cached_property
    def current_plan(self) -> Plan | None:
        if self.in_fog:
            return None
        if trip := self.view["seekers"]["trip"]:
            return self.plan_rater.toward(trip["destination_id"])
        return self.plan_rater.staying({"type": "get_off"}) if self._horizons else None

    @property
    def homing_in(self) -> bool:
        """Whether the seekers are on their way to the one station that is left."""
        trip = self.view["seekers"]["trip"]
        return bool(trip and self.belief.tolist() == [self.map.index[trip["destination_id"]]])

    @property
    def would_wait_forever(self) -> bool:
        """Whether the seeker is waiting for an answer, yet finds no question worth its price,
        because waiting already looks so good. Without this check it would stand on the platform all
        day."""
        view = self.view
        if self.estimates.asks_above < 0 or view["seekers"]["aboard"] or view["open_question"]:
            return False
        return bool(
            self.questions and all(q.worth <= self.estimates.asks_above for q in self.questions)
        )

    def better_plan(self) -> Json | None:
        trip = self.view["seekers"]["trip"]
        if self.curse == "reverse" or self.homing_in:
            return None
        if self.in_fog:
            return None if trip else self._without_planner()
        best, current = self.best_plan, self.current_plan
        if best is None or (current and current.action == best.action):
            return None
        margin = _WORTH_CHANGING_PLAN * self.map.scale.time if trip and len(self.belief) > 1 else 0
        if current and self.biased_cost(current) - self.biased_cost(best) < margin:
            return None
        return best.action

    def plan_of(self, action: Json) -> Plan | None:
        if self.in_fog:
            return None
        if action["type"] == "travel":
            run = self.map.timetable.run_index.get(action.get("train_id", ""))
            return self.plan_rater.toward(action["destination_id"], run)
        if action["type"] == "wait" and self.view["seekers"]["aboard"]:
            return self.current_plan
        return self.plan_rater.staying(action)

    def biased_cost(self, plan: Plan) -> Minute:
        impatience = self.temperament.restlessness * self.map.scale.time
        if plan.action["type"] != "travel":
            return plan.cost + impatience + 1e-3
        # Break ties in favour of the most central destination, which is the easiest to explain.
        return plan.cost + 1e-6 * self._spread_around(plan.action["destination_id"])

    def action_toward(self, place: str) -> Json:
        return {"type": "travel", "destination_id": place}

    def nearest_place(self) -> str | None:
        if self.in_fog:
            away = distances_km(self._here.point, *self._coordinates)
        else:
            away = self.plan_rater.soonest
        return self.map.stations[self.belief[away.argmin()]].id if len(away) else None

    def on_the_way(self, plan: Plan) -> int:
        """Count the candidates that the plan reaches nearly as soon as any plan does."""
        assert plan.arrivals is not None
        late = plan.arrivals - self.plan_rater.soonest
        return int((late <= _ON_THE_WAY * self.map.scale.time).sum())

    def rate_question(self, action: Json) -> RatedQuestion:
        question = questions_of(self.map, self.view)[action["question_id"]]
        per_bit = self.temperament.minutes_a_bit
        groups, gain = self._rater.rate(question, action, self._arrivals, per_bit)
        return self._with_price(action, question.category, groups, gain)

    def _ways_to_ask(self) -> list[Json]:
        questions = filter(self._may_ask, questions_of(self.map, self.view).values())
        return [action for each in questions for action in self._rater.ways_to_ask(each)]

    @cached_property
    def _odds(self) -> Floats:
        return odds_of(self.map, self.view, self.belief)

    @cached_property
    def _rater(self) -> QuestionRater:
        return QuestionRater(self.map, self.view, self._here, self.belief, self._odds)

    @cached_property
    def _arrivals(self) -> Floats | None:
        return np.array([plan.arrivals for plan in self.plans]) if self.plans else None

    @property
    def _coordinates(self) -> tuple[Floats, Floats]:
        return self.map.lats[self.belief], self.map.lons[self.belief]

    @cached_property
    def plan_rater(self) -> PlanRater:
        limit = self.view["seeking_ends"] + _PAST_THE_LIMIT * self.map.scale.time
        here = route_start(self.view)
        return PlanRater(self.live_timetable, here, self.belief, self._odds, self._horizons, limit)

    @cached_property
    def live_timetable(self) -> LiveTimetable:
        return self._live()

    @cached_property
    def plans(self) -> list[Plan]:
        if self.in_fog:
            return []
        plans = self.plan_rater.journeys()
        if self._horizons and (staying := self.plan_rater.staying({"type": "get_off"})):
            plans.append(staying)
        return plans

    @cached_property
    def _horizons(self) -> list[Minute]:
        """The times at which the next answer, and the last one needed, are expected."""
        view, rules, now = self.view, self.view["rules_scene"], self.view["now"]
        if len(self.belief) < 2 or not self._expects_answers:
            return []
        if asked := view["open_question"]:
            first = asked["answer_at"]
        else:
            categories = view["questions_scene"]["categories"]
            if any(each["available"] for each in categories) and not self._can_learn():
                return []
            opens = [now if each["available"] else each["ready_at"] for each in categories]
            first = min((time for time in opens if time is not None), default=math.inf)
            first += rules["answer_minutes"] / 2
        if first > now + _LONGEST_WAIT_FOR_NEWS * self.map.scale.time:
            return []
        more = max(0, math.ceil(math.log2(len(self.belief)) / self.estimates.bits_a_question) - 1)
        step = max(rules["question_gap"], rules["answer_minutes"])
        return sorted({first, first + step * more})

    def _can_learn(self) -> bool:
        questions = questions_of(self.map, self.view)
        return any(
            len(self._rater.rate(questions[action["question_id"]], action, None, 0)[0]) > 1
            for action in self._ways_to_ask()
        )

    @cached_property
    def _here(self) -> Standpoint:
        origin = route_start(self.view).origin
        if not isinstance(origin, Aboard):
            return Standpoint(self.map.station(origin).point, origin)
        at = self.live_timetable.position(origin.run, self.view["now"])
        nearer = at.next_station_id if at.share > 0.5 and at.next_station_id else at.station_id
        return Standpoint(at.point, nearer, self.map.line_of(origin.run).id)

    def _spread_around(self, station_id: StationId) -> float:
        return float(distances_km(self.map.station(station_id).point, *self._coordinates).mean())

    def _without_planner(self) -> Json | None:
        """Choose without the planner: the nearest candidate in a straight line, if only a few are
        left."""
        nearest = self.nearest_place() if len(self.belief) <= 3 else None
        return self.action_toward(nearest) if nearest else None
