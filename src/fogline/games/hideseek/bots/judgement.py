"""One look at the position: what this seeker would do, and what it makes of another's idea."""

import math
import random
from collections.abc import Callable
from functools import cached_property

import numpy as np

from fogline.core import Json
from fogline.games.hideseek.bots.belief import belief_from
from fogline.games.hideseek.bots.position import footing
from fogline.games.hideseek.bots.question_choice import Inquirer, Inquiry
from fogline.games.hideseek.bots.route_choice import Course, Navigator
from fogline.games.hideseek.bots.temperaments import Temperament
from fogline.games.hideseek.state import Standpoint
from fogline.rail.geometry import distances_km
from fogline.rail.journey import Aboard
from fogline.rail.railmap import RailMap
from fogline.rail.running import Running
from fogline.rail.units import Minute, StationId

# On a continent.
_WORTH_CHANGING_PLAN: Minute = 3
_PAST_THE_LIMIT: Minute = 120
_LONGEST_WAIT_FOR_NEWS: Minute = 65
_BITS_A_QUESTION = 1.5


class Judgement:
    """Everything is worked out only if it is asked for."""

    def __init__(
        self,
        railmap: RailMap,
        view: Json,
        running: Callable[[], Running],
        temperament: Temperament,
        rng: random.Random,
    ) -> None:
        self.map, self.view, self.temperament = railmap, view, temperament
        self._running, self._rng = running, rng
        self.belief = belief_from(railmap, view)
        self.curse = view["curse"]["kind"] if view["curse"] else None
        self.in_fog = self.curse == "fog_of_war"

    @cached_property
    def best_question(self) -> Inquiry | None:
        categories = self.view["questions_scene"]["categories"]
        if len(self.belief) < 2 or not any(each["available"] for each in categories):
            return None
        sloppiness = self.temperament.sloppiness

        def as_it_seems(inquiry: Inquiry) -> float:
            return inquiry.worth * (1 - sloppiness * math.sqrt(self._rng.random()))

        return max(self.inquirer.useful(), key=as_it_seems, default=None)

    @cached_property
    def best_course(self) -> Course | None:
        """None in a fog, where there is no planner."""
        return min(self._courses, key=self.felt_cost, default=None)

    @cached_property
    def present_course(self) -> Course | None:
        if trip := self.view["seekers"]["trip"]:
            return self.navigator.toward(trip["destination_id"])
        return self.navigator.staying({"type": "get_off"}) if self._horizons else None

    @property
    def homing_in(self) -> bool:
        """Whether the seekers are on their way to the one station that is left."""
        trip = self.view["seekers"]["trip"]
        return bool(trip and self.belief.tolist() == [self.map.index[trip["destination_id"]]])

    def better_course(self) -> Json | None:
        """The action that would improve on the seekers' present plan."""
        trip = self.view["seekers"]["trip"]
        if self.curse == "reverse" or self.homing_in:
            return None
        if self.in_fog:
            return None if trip else self._by_eye()
        best, present = self.best_course, self.present_course
        if best is None or (present and present.action == best.action):
            return None
        margin = _WORTH_CHANGING_PLAN * self.map.scale.time if trip and len(self.belief) > 1 else 0
        if present and self.felt_cost(present) - self.felt_cost(best) < margin:
            return None
        return best.action

    def course_of(self, action: Json) -> Course | None:
        """What would come of a partner's proposal to travel, wait or get off."""
        if action["type"] == "travel":
            run = self.map.timetable.run_index.get(action.get("train_id", ""))
            return self.navigator.toward(action["destination_id"], run)
        if action["type"] == "wait" and self.view["seekers"]["aboard"]:
            return self.present_course
        return self.navigator.staying(action)

    def felt_cost(self, course: Course) -> Minute:
        itch = self.temperament.restlessness * self.map.scale.time
        if course.action["type"] != "travel":
            return course.cost + itch + 1e-3
        # Of courses that begin alike, the one whose end is most central is the easiest to explain.
        return course.cost + 1e-6 * self._spread_around(course.action["destination_id"])

    @cached_property
    def inquirer(self) -> Inquirer:
        rows = [course.arrivals for course in self._courses]
        arrivals = np.array(rows) if rows else None
        here = self._standpoint()
        return Inquirer(self.map, self.view, here, self.belief, arrivals, self.temperament)

    @cached_property
    def navigator(self) -> Navigator:
        limit = self.view["seeking_ends"] + _PAST_THE_LIMIT * self.map.scale.time
        return Navigator(self.running, footing(self.view), self.belief, self._horizons, limit)

    @cached_property
    def running(self) -> Running:
        return self._running()

    @cached_property
    def _courses(self) -> list[Course]:
        if self.in_fog:
            return []
        courses = self.navigator.journeys()
        if self._horizons and (staying := self.navigator.staying({"type": "get_off"})):
            courses.append(staying)
        return courses

    @cached_property
    def _horizons(self) -> list[Minute]:
        """When the next answer should come, and when the last that is needed."""
        view, rules, now = self.view, self.view["rules_scene"], self.view["now"]
        if len(self.belief) < 2:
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
        more = max(0, math.ceil(math.log2(len(self.belief)) / _BITS_A_QUESTION) - 1)
        step = max(rules["question_gap"], rules["answer_minutes"])
        return sorted({first, first + step * more})

    def _can_learn(self) -> bool:
        here = self._standpoint()
        return bool(
            Inquirer(self.map, self.view, here, self.belief, None, self.temperament).useful()
        )

    def _standpoint(self) -> Standpoint:
        origin = footing(self.view).origin
        if not isinstance(origin, Aboard):
            return Standpoint(self.map.station(origin).point, origin)
        at = self.running.position(origin.run, self.view["now"])
        nearer = at.next_station_id if at.share > 0.5 and at.next_station_id else at.station_id
        return Standpoint(at.point, nearer, self.map.line_of(origin.run).id)

    def _spread_around(self, station_id: StationId) -> float:
        lats, lons = self.map.lats[self.belief], self.map.lons[self.belief]
        return float(distances_km(self.map.station(station_id).point, lats, lons).mean())

    def _by_eye(self) -> Json | None:
        """With no planner: the nearest of a few candidates, as the crow flies."""
        if not 0 < len(self.belief) <= 3:
            return None
        lats, lons = self.map.lats[self.belief], self.map.lons[self.belief]
        nearest = self.belief[distances_km(self._standpoint().point, lats, lons).argmin()]
        return {"type": "travel", "destination_id": self.map.stations[nearest].id}
