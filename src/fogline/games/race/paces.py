"""The seven paces. Every time and distance in the race is measured against a racer's own."""

import math
from typing import Literal, NamedTuple, TypeAlias

Seconds: TypeAlias = float


def round_time(time: Seconds) -> Seconds:
    """Rounds a time to hundredths of a second, for a view. The built-in `round` is many times
    slower."""
    return math.floor(time * 100.0 + 0.5) / 100


PaceName = Literal["preschool", "kindergarten", "relaxed", "slow", "normal", "fast", "expert"]


class Pace(NamedTuple):
    limit: Seconds
    """The shortest time limit for an answer. `Profile.ease` can up to double it."""
    interval: Seconds
    """How long a steady player takes to answer. A wrong answer delays the next question by the same
    time."""

    @property
    def grace(self) -> Seconds:
        """The time left to the others once somebody has answered a shared question."""
        return max(3.0, self.interval)

    @property
    def reveal(self) -> Seconds:
        """How long the right pair is shown after a time-out."""
        return max(1.0, self.interval / 3)


PACES: dict[PaceName, Pace] = {
    "preschool": Pace(20.0, 8.0),
    "kindergarten": Pace(15.0, 6.0),
    "relaxed": Pace(12.0, 5.0),
    "slow": Pace(8.0, 4.0),
    "normal": Pace(5.0, 3.0),
    "fast": Pace(3.0, 2.0),
    "expert": Pace(2.0, 1.5),
}
