"""The robot racers. To keep a race close they use rubber-banding: a bot slows down when it is ahead
of the best child, and speeds up when it is behind."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from fogline.core import Bot, BotSeat, CallTool, Seat, Time
from fogline.games.race.paces import PACES, Seconds
from fogline.games.race.settings import RaceSettings
from fogline.games.race.styles.motion import position_on
from fogline.games.race.styles.survival import LAP
from fogline.games.race.views.schema import Measure, Personality, Question, answer_to


class Skill(NamedTuple):
    quickest: float
    """The shortest time to answer, as a multiple of the pace's interval. `slowest` is the
    longest."""
    slowest: float
    accuracy: float


SKILLS: dict[Personality, Skill] = {
    "speedy": Skill(0.76, 0.84, 0.85),
    "steady": Skill(0.95, 1.05, 0.95),
    "chaotic": Skill(0.9, 1.3, 0.70),
}


class RubberBand(NamedTuple):
    """How a bot's speed responds to its lead, which is measured in right answers or deliveries."""

    gain: float
    """The fraction by which each unit of lead lengthens the bot's time to answer."""
    deficit: float
    """How far behind the child the bot aims to finish, at the normal pace."""
    slow_pace_deficit: float = 0.0
    """Added to `deficit` for each doubling of the pace's interval. At a slow pace a route has few
    questions, so the bot has few chances to fall back."""


RUBBER_BANDS: dict[Measure, RubberBand] = {
    "steps": RubberBand(0.15, 1.6),
    "laps": RubberBand(0.1, 0.55),
    "deliveries": RubberBand(0.3, 0.42, 0.85),
    "distance": RubberBand(0.3, 0.0, 0.3),
}

_HEAD_START = 1.0
"""The lead that a bot may have at the start. The allowance shrinks as the race goes on."""
_MIN_TIME_FACTOR, _MAX_TIME_FACTOR = 0.85, 1.45
_SURVIVAL_SPEED_UP = 0.2
_STEADY_SHARE_OF_TOP_SPEED = 0.38
_DEADLINE_MARGIN: Seconds = 0.15
_CATCH_UP: Seconds = 0.5


@dataclass
class _RacingBot:
    seat: Seat
    skill: Skill
    rng: random.Random
    question_id: int = 0
    answer_at: Time = 0.0
    correct: bool = True

    def __call__(self, view: Any, call: CallTool) -> Time | None:
        question: Question | None = view["question"]
        if question is None:
            return None
        if question["id"] != self.question_id:
            self._plan(view, question)
        self.answer_at = min(
            self.answer_at, question["due_at"] - _DEADLINE_MARGIN, self._catch_up_time(view)
        )
        if view["now"] < self.answer_at:
            return self.answer_at
        slip = 0 if self.correct else self.rng.choice((-1, 1))
        value = answer_to(question) + slip
        call("answer", question_id=question["id"], value=value)
        return None

    def _plan(self, view: Any, question: Question) -> None:
        factor = _time_factor(view, self.seat)
        share = self.rng.uniform(self.skill.quickest, self.skill.slowest) * factor
        if view["course"]["style"] == "survival":
            share *= 1 + _SURVIVAL_SPEED_UP * (0.5 - _fraction_done(view))
        elif "route" in view and all(_position(view, s) >= 1 for s in _opponents(view, self.seat)):
            share /= 2  # they have arrived, and are waiting for the next route
        self.question_id = question["id"]
        self.answer_at = question["asked_at"] + share * _interval(view, self.seat)
        self.correct = self.rng.random() < self.skill.accuracy - max(0.0, factor - 1.25) / 2

    def _catch_up_time(self, view: Any) -> Time:
        """When to answer a shared question that every person has already answered: soon, so that
        nobody waits, but late enough not to count as first."""
        people = [seat for seat, racer in enumerate(view["racers"]) if not racer["bot"]]
        if "thinking" not in view or not people or any(view["thinking"][s] for s in people):
            return self.answer_at
        asked_at: Time = view["question"]["asked_at"]
        share: float = (view["now"] - asked_at) / min(_interval(view, seat) for seat in people)
        return asked_at + share * _interval(view, self.seat) + _CATCH_UP * self.skill.slowest


def _time_factor(view: Any, seat: Seat) -> float:
    """The rubber-banding factor by which the bot's time to answer is multiplied."""
    children = _opponents(view, seat)
    if not children:
        return 1.0
    band, done = RUBBER_BANDS[view["course"]["measure"]], _fraction_done(view)
    lead = min(_lead(view, seat, child) for child in children)
    slowness = math.log2(_interval(view, seat) / PACES["normal"].interval)
    deficit = band.deficit + band.slow_pace_deficit * slowness
    # A sprint awards passengers all along the route, so the deficit applies from the start.
    allowed = -deficit if "route" in view else _HEAD_START * (1 - done) - deficit * done
    return min(_MAX_TIME_FACTOR, max(_MIN_TIME_FACTOR, 1 + band.gain * (lead - allowed)))


def _opponents(view: Any, seat: Seat) -> list[Seat]:
    """The seats that the bot measures itself against: the people, or the other bots if there are no
    people."""
    others = [other for other in range(len(view["racers"])) if other != seat]
    return [other for other in others if not view["racers"][other]["bot"]] or others


def _lead(view: Any, seat: Seat, other: Seat) -> float:
    measure, interval = view["course"]["measure"], _interval(view, seat)
    ahead: float = view["progress"][seat] - view["progress"][other]
    if measure == "steps":
        return ahead
    if measure == "laps":
        return ahead * LAP / interval
    one_answer: float = view["route"]["top_speed"] * _STEADY_SHARE_OF_TOP_SPEED * interval
    if measure == "distance":
        gap = min(1.0, _position(view, seat)) - min(1.0, _position(view, other))
        return (ahead - gap + _position(view, seat) - _position(view, other)) / one_answer
    for carrier, delivered in zip(view["carriers"], view["delivered"], strict=True):
        ahead += 0 if delivered else (carrier == seat) - (carrier == other)
    gap = _position(view, seat) - _position(view, other)
    return gap / one_answer + ahead


def _fraction_done(view: Any) -> float:
    course = view["course"]
    if course["style"] == "practice":
        return float(min(1.0, max(view["progress"]) / course["goal"]))
    return float((view["now"] - course["starts_at"]) / (course["ends_by"] - course["starts_at"]))


def _interval(view: Any, seat: Seat) -> Seconds:
    return PACES[view["racers"][seat]["pace"]].interval


def _position(view: Any, seat: Seat) -> float:
    return position_on(view["paths"][seat], view["racers"][seat]["path_times"], view["now"])


def racing_bot(personality: Personality) -> Callable[[BotSeat[RaceSettings]], Bot]:
    return lambda seat: _RacingBot(seat.seat, SKILLS[personality], seat.random)


def guessing_bot(seat: BotSeat[RaceSettings]) -> Bot:
    """Presses any key, half a second after each question."""

    def play(view: Any, call: CallTool) -> Time | None:
        question: Question | None = view["question"]
        if question is None:
            return None
        if view["now"] < (answer_at := question["asked_at"] + 0.5):
            return answer_at
        value = seat.random.randint(1, view["course"].get("highest_answer", question["target"] - 1))
        call("answer", question_id=question["id"], value=value)
        return None

    return play
