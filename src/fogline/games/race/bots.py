"""The robot racers. They keep a race close: they ease off when ahead of the best child, and push
when behind."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from fogline.core import Bot, BotSeat, CallTool, Seat, Time
from fogline.games.race.paces import PACES, Seconds
from fogline.games.race.settings import RaceSettings
from fogline.games.race.shapes import Measure, Personality, Question, answer_to
from fogline.games.race.styles.motion import position_on
from fogline.games.race.styles.survival import LAP


class Temper(NamedTuple):
    quickest: float
    """Like `slowest`, the time to answer as a share of the pace."""
    slowest: float
    accuracy: float


TEMPERS: dict[Personality, Temper] = {
    "speedy": Temper(0.76, 0.84, 0.85),
    "steady": Temper(0.95, 1.05, 0.95),
    "chaotic": Temper(0.9, 1.3, 0.70),
}


class Band(NamedTuple):
    """How a bot's effort follows its lead, which is counted in right answers or deliveries."""

    gain: float
    """The share of time that each answer of lead adds."""
    courtesy: float
    """How far behind the child it aims to be at the finish, at the normal pace."""
    slow_courtesy: float = 0.0
    """How much more for each doubling of the pace's interval. A route holds few answers at a slow
    pace, so the bot has few chances to fall back."""


BANDS: dict[Measure, Band] = {
    "steps": Band(0.15, 1.6),
    "laps": Band(0.1, 0.55),
    "deliveries": Band(0.3, 0.42, 0.85),
    "distance": Band(0.3, 0.0, 0.3),
}

_HEAD_START = 1.0
"""The lead that a bot allows itself at the start. It shrinks as the race goes on."""
_HARDEST_PUSH, _GENTLEST = 0.85, 1.45
_SURVIVAL_QUICKENING = 0.2
_STEADY_SHARE_OF_TOP_SPEED = 0.38
_SPARE: Seconds = 0.15
_CATCH_UP: Seconds = 0.5


@dataclass
class _Racing:
    seat: Seat
    temper: Temper
    chance: random.Random
    question_id: int = 0
    answer_at: Time = 0.0
    correct: bool = True

    def __call__(self, view: Any, call: CallTool) -> Time | None:
        question: Question | None = view["question"]
        if question is None:
            return None
        if question["id"] != self.question_id:
            self._plan(view, question)
        self.answer_at = min(self.answer_at, question["due_at"] - _SPARE, self._hurry(view))
        if view["now"] < self.answer_at:
            return self.answer_at
        slip = 0 if self.correct else self.chance.choice((-1, 1))
        value = answer_to(question) + slip
        call("answer", question_id=question["id"], value=value)
        return None

    def _plan(self, view: Any, question: Question) -> None:
        easing = _easing(view, self.seat)
        share = self.chance.uniform(self.temper.quickest, self.temper.slowest) * easing
        if view["course"]["style"] == "survival":
            share *= 1 + _SURVIVAL_QUICKENING * (0.5 - _part_done(view))
        elif "route" in view and all(_position(view, s) >= 1 for s in _children(view, self.seat)):
            share /= 2  # they have arrived, and are waiting for the next route
        self.question_id = question["id"]
        self.answer_at = question["asked_at"] + share * _interval(view, self.seat)
        self.correct = self.chance.random() < self.temper.accuracy - max(0.0, easing - 1.25) / 2

    def _hurry(self, view: Any) -> Time:
        """Once the people have answered a shared question, follow them without being first."""
        people = [seat for seat, racer in enumerate(view["racers"]) if not racer["bot"]]
        if "thinking" not in view or not people or any(view["thinking"][s] for s in people):
            return self.answer_at
        asked_at: Time = view["question"]["asked_at"]
        share: float = (view["now"] - asked_at) / min(_interval(view, seat) for seat in people)
        return asked_at + share * _interval(view, self.seat) + _CATCH_UP * self.temper.slowest


def _easing(view: Any, seat: Seat) -> float:
    """What the bot's time to answer is multiplied by."""
    children = _children(view, seat)
    if not children:
        return 1.0
    band, done = BANDS[view["course"]["measure"]], _part_done(view)
    lead = min(_lead(view, seat, child) for child in children)
    slowness = math.log2(_interval(view, seat) / PACES["normal"].interval)
    courtesy = band.courtesy + band.slow_courtesy * slowness
    # Passengers are won all along the way, and not at the finish.
    allowed = -courtesy if "route" in view else _HEAD_START * (1 - done) - courtesy * done
    return min(_GENTLEST, max(_HARDEST_PUSH, 1 + band.gain * (lead - allowed)))


def _children(view: Any, seat: Seat) -> list[Seat]:
    """Those whom the bot races for: the people or, with none, the other bots."""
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


def _part_done(view: Any) -> float:
    course = view["course"]
    if course["style"] == "practice":
        return float(min(1.0, max(view["progress"]) / course["goal"]))
    return float((view["now"] - course["starts_at"]) / (course["ends_by"] - course["starts_at"]))


def _interval(view: Any, seat: Seat) -> Seconds:
    return PACES[view["racers"][seat]["pace"]].interval


def _position(view: Any, seat: Seat) -> float:
    return position_on(view["paths"][seat], view["racers"][seat]["path_times"], view["now"])


def racing_bot(personality: Personality) -> Callable[[BotSeat[RaceSettings]], Bot]:
    return lambda seat: _Racing(seat.seat, TEMPERS[personality], seat.random)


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
