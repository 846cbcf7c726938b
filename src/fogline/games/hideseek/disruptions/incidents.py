"""Computes the delays, cancellation or accidents of one run.

An incident that becomes known at some second changes only the times that were still in the future
then.
"""

import heapq
from typing import Literal, NamedTuple

from fogline.games.hideseek.disruptions.conditions import Conditions, draw_seconds, scaled_seconds
from fogline.games.hideseek.disruptions.hazards import FATAL_SHARE, Hazards, Trial
from fogline.games.hideseek.disruptions.weather import Weather
from fogline.rail import NEVER, Deviation, Hold, RailMap, RunIndex, Second, ceil_seconds

# These are minutes, before scaling to the map.
FIRST_DELAY = (5, 15)
LONGEST_DELAY = 120
REVIEWED_EVERY = (15, 30)
ACCIDENT_HALT = (120, 360)
WARNING = (10, 45)  # how long before its departure a late start or a cancellation is announced

REVIEWS = 3
# The chances at each review of a delay; otherwise it is not reviewed again.
DOUBLES, STAYS = 0.6, 0.3

Kind = Literal["late_start", "delay", "delay_grows", "cancelled", "struck", "accident", "fatal"]
ACCIDENTS: tuple[Kind, ...] = ("accident", "fatal")


class Incident(NamedTuple):
    second: Second  # when it becomes known
    run: RunIndex
    kind: Kind
    seconds: Second  # how long it holds the train, or how long a wreck stays
    deviation: Deviation  # the run's whole deviation, as known from then on


class _Review(NamedTuple):
    second: Second
    delay: Second
    left: int


def cancellation(railmap: RailMap, run: RunIndex, second: Second, kind: Kind) -> Incident:
    table = railmap.timetable
    before_it_leaves = table.depart.item(table.first_call.item(run)) - 1
    return Incident(second, run, kind, 0, Deviation(ends_at=before_it_leaves))


def incidents_of(
    railmap: RailMap, conditions: Conditions, weather: Weather, hazards: Hazards, run: RunIndex
) -> list[Incident]:
    """List the run's incidents, in order of time."""
    simulation = _RunSimulation(railmap, conditions, run)
    if hazards.cancelled[run]:
        return [cancellation(railmap, run, simulation.draw_warning(), "cancelled")]
    if hazards.starts_late[run]:
        simulation.delay(simulation.draw_warning(), "late_start")
    for trial in hazards.trials(run):
        second = simulation.run_to(trial.at)
        severity = weather.severity(trial.point, second) if trial.needs or trial.accident else 0
        if severity >= trial.needs and simulation.apply_trial(trial, second, FATAL_SHARE[severity]):
            return simulation.incidents
    simulation.run_to(simulation.arrives)
    return simulation.incidents


class _RunSimulation:
    def __init__(self, railmap: RailMap, conditions: Conditions, run: RunIndex) -> None:
        calls = railmap.timetable.calls_of(run)
        self._departures: list[Second] = railmap.timetable.depart[calls].tolist()
        self._conditions, self._scale, self._run = conditions, railmap.scale, run
        self._rng = conditions.stream(f"run {run}")
        self._reviews: list[_Review] = []
        self._deviation = Deviation()
        self.arrives = self._departures[-1]
        self.incidents: list[Incident] = []

    def draw_warning(self) -> Second:
        warned = self._departures[0] - self._draw(WARNING)
        return max(warned, ceil_seconds(self._conditions.start))

    def run_to(self, at: Second) -> Second:
        """Process the reviews that are due before the train reaches `at` in its timetable. Return
        the actual second at which it does."""
        while self._reviews and self._reviews[0].second < self._deviation.actual_time(at):
            second, delay, left = heapq.heappop(self._reviews)
            roll = self._rng.random()
            more = min(delay, scaled_seconds(LONGEST_DELAY, self._scale) - delay)
            if roll < DOUBLES and more > 0:
                self._halt(second, "delay_grows", more)
                delay += more
            if roll < DOUBLES + STAYS and left > 1:
                self._plan_review(second, delay, left - 1)
        return self._deviation.actual_time(at)

    def apply_trial(self, trial: Trial, second: Second, fatal_share: float) -> bool:
        """Apply a successful trial, and return whether it ends the run."""
        if not trial.accident:
            self.delay(second, "delay")
        elif self._conditions.accidents != "off":
            halt = self._draw(ACCIDENT_HALT)
            fatal = self._rng.random() < fatal_share and self._conditions.accidents == "fatal"
            self._reviews.clear()
            self._halt(second, "fatal" if fatal else "accident", halt)
        return self._deviation.ends_at != NEVER

    def delay(self, second: Second, kind: Kind) -> None:
        seconds = self._draw(FIRST_DELAY)
        self._halt(second, kind, seconds)
        self._plan_review(second, seconds, REVIEWS)

    def _plan_review(self, after: Second, delay: Second, left: int) -> None:
        heapq.heappush(self._reviews, _Review(after + self._draw(REVIEWED_EVERY), delay, left))

    def _halt(self, second: Second, kind: Kind, seconds: Second) -> None:
        if self.incidents:
            second = max(second, self.incidents[-1].second)
        holds = self._deviation.holds
        at = max(int(self._deviation.scheduled_time(second)), self._departures[0] - 1)
        # Hold the train just after a departure and never exactly at one, or it would still count as
        # being at the platform.
        while at in self._departures:
            at, second = at + 1, second + 1
        if at >= self.arrives:
            return
        if kind == "fatal":
            self._deviation = Deviation(holds, ends_at=at)
        elif holds and holds[-1].at == at:
            self._deviation = Deviation((*holds[:-1], Hold(at, holds[-1].seconds + seconds)))
        else:
            self._deviation = Deviation((*holds, Hold(at, seconds)))
        self.incidents.append(Incident(second, self._run, kind, seconds, self._deviation))

    def _draw(self, minutes: tuple[int, int]) -> Second:
        return draw_seconds(self._rng, minutes, self._scale)
