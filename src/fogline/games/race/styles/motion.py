"""Momentum, and how it moves a train. Distances are shares of the track."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

import msgspec

from fogline.core import Time
from fogline.games.race.paces import Pace, Seconds, round_time

Distance: TypeAlias = float

GAIN, LOSS, MOST_MOMENTUM = 15.0, 10.0, 100.0
PATH_UNIT = 10_000
"""A path gives positions as integers, and the whole track is this many units long."""

_LN_2 = math.log(2)
_HALF_LIFE_IN_INTERVALS = 2
_STEADY_PEAK: dict[Seconds, float] = {8: 47.6, 6: 48.3, 5: 48.2, 4: 48, 3: 48, 2: 47.5, 1.5: 47.3}
"""A steady player's momentum just after an answer, for each pace's interval. The leading train gets
most passengers, so an error of half a point already changes which of two paces wins."""
_PATH_HALF_LIVES = (0.0, 0.3, 0.7, 1.3, 2.4, 5.0)


class Motion(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """A train coasting from the time `since`. Its position at any later time has a closed form, so
    nothing needs to be simulated step by step."""

    since: Time
    position: Distance
    momentum: float
    half_life: Seconds
    speed: Distance
    """The distance covered in a second for each point of momentum."""
    reach: Distance = 0.0
    """How far the train would coast in total with no further answer."""


def half_life_of(pace: Pace) -> Seconds:
    return _HALF_LIFE_IN_INTERVALS * pace.interval


def rolling_start(now: Time, pace: Pace, speed: Distance, thinking_for: Seconds) -> Motion:
    """A train at the start of the track, with the momentum that a steady player has `thinking_for`
    seconds after an answer."""
    half_life = half_life_of(pace)
    left = 0.5 ** (min(thinking_for, pace.interval) / half_life)
    return pushed(Motion(now, 0.0, 0.0, half_life, speed), now, _STEADY_PEAK[pace.interval] * left)


def pushed(motion: Motion, now: Time, change: float) -> Motion:
    left, half_life, speed = _decay(motion, now), motion.half_life, motion.speed
    momentum = motion.momentum * left + change
    momentum = 0.0 if momentum < 0.0 else MOST_MOMENTUM if momentum > MOST_MOMENTUM else momentum
    position = motion.position + motion.reach * (1.0 - left)
    return Motion(now, position, momentum, half_life, speed, momentum * speed * half_life / _LN_2)


def position_at(motion: Motion, now: Time) -> Distance:
    """The train's position. It is not clamped, so it can exceed 1, which is the end of the
    track."""
    return motion.position + motion.reach * (1.0 - _decay(motion, now))


def arrival(motion: Motion, place: Distance) -> Time | None:
    """When the train gets to `place` with no further push, if it ever does."""
    ahead, reach = place - motion.position, motion.reach
    if ahead <= 0.0:
        return motion.since
    if ahead >= reach:
        return None
    return motion.since - motion.half_life * math.log2(1.0 - ahead / reach)


def path(motion: Motion) -> list[float]:
    """The compact form of a motion for a view: the start time, the start position, and the position
    at the last of `path_times`. All trains slow down along the same curve, so `position_on` can
    compute the points in between."""
    start, reach = motion.position * PATH_UNIT + 0.5, motion.reach * PATH_UNIT
    return [round_time(motion.since), math.floor(start), math.floor(start + reach * _PATH_DONE[-1])]


def position_on(path: Sequence[float], times: Sequence[Seconds], now: Time) -> Distance:
    """The position at which a screen draws the train, by linear interpolation between `times`."""
    start, first, last = path
    since, done = now - start, _PATH_DONE[-1]
    for (left, before), (arrives, after) in pairwise(zip(times, _PATH_DONE, strict=True)):
        if since < arrives:
            done = before + (after - before) * (since - left) / (arrives - left)
            break
    return (first + (last - first) * done / _PATH_DONE[-1]) / PATH_UNIT


def path_times(pace: Pace) -> list[Seconds]:
    return [round(half_life_of(pace) * count, 2) for count in _PATH_HALF_LIVES]


_PATH_DONE: tuple[float, ...] = tuple(1 - 0.5**count for count in _PATH_HALF_LIVES)


def _decay(motion: Motion, now: Time) -> float:
    return math.exp2((motion.since - now) / motion.half_life) if now > motion.since else 1.0
