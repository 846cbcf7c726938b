"""The only data that a match stores about its disruptions."""

import random
from typing import Literal

from msgspec import Struct

from fogline.rail import Minute, Scale, Second


class Conditions(Struct, frozen=True, weakref=True):
    seed: int  # secret, since the whole day can be predicted from it
    start: Minute  # nothing goes wrong before this
    accidents: Literal["fatal", "harmless", "off"] = "fatal"
    enabled: bool = True

    def stream(self, subject: str) -> random.Random:
        """Return a separate random stream for a subject, so that the order of computing subjects
        does not matter."""
        return random.Random(f"{self.seed}/{subject}")


def draw_seconds(rng: random.Random, minutes: tuple[Minute, Minute], scale: Scale) -> Second:
    """Draw a whole number of minutes from the range, scale it to the map, and return it in
    seconds."""
    low, high = minutes
    return scaled_seconds(low + int(rng.random() * (high - low + 1)), scale)


def scaled_seconds(minutes: Minute, scale: Scale) -> Second:
    return max(1, round(minutes * 60 * scale.time))
