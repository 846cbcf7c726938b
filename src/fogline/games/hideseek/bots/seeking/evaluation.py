"""A seeker's evaluation of one view: what it would do, and how it rates others' proposals.

Everything is computed lazily.
"""

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from fogline.core import Json
from fogline.games.hideseek.arrays import Floats
from fogline.games.hideseek.bots.estimates import estimates_for
from fogline.games.hideseek.bots.seeking.temperaments import Temperament
from fogline.games.hideseek.questions.question import Question
from fogline.games.hideseek.terms import Category
from fogline.rail import Leg, Minute, RailMap

_TOKEN_WORTH: Minute = 18


class Plan(NamedTuple):
    """Something that the seekers could do next: a trip, a search, or staying where they are."""

    action: Json
    cost: Minute
    """The time at which the seekers can expect to reach the hider with this plan."""
    legs: Sequence[Leg] = ()
    arrivals: Floats | None = None
    """On the railway, the time at which this plan would reach each candidate."""

    @property
    def moves(self) -> bool:
        return self.action["type"] in ("travel", "search", "walk")


class RatedQuestion(NamedTuple):
    action: Json
    category: Category
    groups: list[int]
    """How many candidates would give each answer, most first."""
    gain: Minute
    """The minutes that its answer should save the seekers."""
    price: Minute
    """The minutes that asking it gives the hider, in cards or tokens."""
    worth: Minute
    """The gain, minus the part of the price that this seeker cares about."""


class Evaluation(ABC):
    noun: str
    """What the hiding places are called: "station" or "spot"."""

    def __init__(
        self, railmap: RailMap, view: Json, temperament: Temperament, rng: random.Random
    ) -> None:
        self.map, self.view, self.temperament, self._rng = railmap, view, temperament, rng
        self.estimates = estimates_for(view)
        self.curse = view["curse"]["kind"] if view["curse"] else None

    @property
    @abstractmethod
    def left(self) -> dict[str, str]:
        """The names of the places where the hider could be, by id."""

    @property
    @abstractmethod
    def names(self) -> dict[str, str]:
        """The names of all places, by id."""

    @property
    @abstractmethod
    def plans(self) -> list[Plan]:
        """The plans that are worth comparing. It is empty if this seeker can't plan, as in the
        fog."""

    @property
    @abstractmethod
    def current_plan(self) -> Plan | None: ...

    @property
    @abstractmethod
    def has_plan(self) -> bool: ...

    @abstractmethod
    def plan_of(self, action: Json) -> Plan | None:
        """Evaluate a proposed action, or return None if this seeker can't."""

    @abstractmethod
    def action_toward(self, place: str) -> Json: ...

    @abstractmethod
    def better_plan(self) -> Json | None:
        """Return an action that improves on the seekers' current plan, if there is one."""

    @abstractmethod
    def nearest_place(self) -> str | None:
        """Return the remaining place that can be reached soonest."""

    @abstractmethod
    def rate_question(self, action: Json) -> RatedQuestion: ...

    @abstractmethod
    def _ways_to_ask(self) -> list[Json]: ...

    def biased_cost(self, plan: Plan) -> Minute:
        return plan.cost

    def minutes(self, on_a_continent: Minute) -> Minute:
        return max(0.1, round(on_a_continent * self.map.scale.time, 2))

    @cached_property
    def best_plan(self) -> Plan | None:
        return min(self.plans, key=self.biased_cost, default=None)

    @cached_property
    def open_categories(self) -> set[Category]:
        categories = self.view["questions_scene"]["categories"]
        return {each["category"] for each in categories if each["available"]}

    @cached_property
    def questions(self) -> list[RatedQuestion]:
        """The questions that can be asked now and would rule something out."""
        if len(self.left) < 2 or not self.open_categories:
            return []
        return [
            each for each in map(self.rate_question, self._ways_to_ask()) if len(each.groups) > 1
        ]

    @cached_property
    def best_question(self) -> RatedQuestion | None:
        def noisy_worth(rated: RatedQuestion) -> float:
            return rated.worth * (1 - self.temperament.sloppiness * math.sqrt(self._rng.random()))

        worth_it = [each for each in self.questions if each.worth > self.estimates.asks_above]
        return max(worth_it, key=noisy_worth, default=None)

    def price_of(self, question_id: str, category: Category) -> Json:
        """Return the question's price: its `draw`, `keep` and `tokens`."""
        scene = self.view["questions_scene"]
        usual = (each for each in scene["categories"] if each["category"] == category)
        return scene["prices"].get(question_id) or next(usual)

    def _may_ask(self, question: Question) -> bool:
        unavailable = self.view["questions_scene"]["unavailable"]
        return question.category in self.open_categories and question.id not in unavailable

    def _with_price(
        self, action: Json, category: Category, groups: list[int], gain: Minute
    ) -> RatedQuestion:
        price, scale = self.price_of(action["question_id"], category), self.map.scale.time
        if self.view["tokens"] is None:
            best_of = self.estimates.best_of[: price["draw"]][-1]
            cost = best_of + (price["keep"] - 1) * self.estimates.further_card
            weighted = cost * self.temperament.price_weight
        else:
            cost = _TOKEN_WORTH * price["tokens"]
            # Leftover tokens are worth nothing, so the price should decide which question to ask,
            # and not whether to ask.
            weighted = cost if self.estimates.asks_above < 0 else cost / 4
        return RatedQuestion(action, category, groups, gain, cost * scale, gain - weighted * scale)
