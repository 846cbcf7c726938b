"""All that a match stores of its disruptions."""

import random
from typing import Literal

from msgspec import Struct

from fogline.rail.network import Scale
from fogline.rail.units import Minute, Second


class Conditions(Struct, frozen=True, weakref=True):
    seed: int  # secret: whoever has it can foresee the day
    start: Minute  # nothing goes wrong before this
    accidents: Literal["fatal", "harmless", "off"] = "fatal"
    enabled: bool = True

    def stream(self, subject: str) -> random.Random:
        """Each subject draws alone, so it does not matter which is worked out first."""
        return random.Random(f"{self.seed}/{subject}")


def draw_seconds(rng: random.Random, minutes: tuple[Minute, Minute], scale: Scale) -> Second:
    """A duration in a range that is meant for a continent: whole minutes there, scaled here."""
    low, high = minutes
    return scaled_seconds(low + int(rng.random() * (high - low + 1)), scale)


def scaled_seconds(minutes: Minute, scale: Scale) -> Second:
    return max(1, round(minutes * 60 * scale.time))
