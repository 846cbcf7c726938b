"""The railway's units. Functions take minutes. Arrays hold whole seconds, so that sums are
exact."""

import math
from typing import Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

StationId: TypeAlias = str
LineId: TypeAlias = str
TrainId: TypeAlias = str  # a run's number, such as "ICE 578"; unique within a map
StationIndex: TypeAlias = int  # an index into `RailMap.stations`
RunIndex: TypeAlias = int  # an index into `Timetable.numbers`
Minute: TypeAlias = float  # after midnight; the next morning is past 1440
Second: TypeAlias = int
Coins: TypeAlias = float
Km: TypeAlias = float
LatLon: TypeAlias = tuple[float, float]
TrainClass: TypeAlias = Literal["highspeed", "intercity", "regional"]
Mode: TypeAlias = Literal["rail", "metro", "tram", "bus", "ferry"]

Ints: TypeAlias = NDArray[np.int32]
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]

TRAIN_CLASSES: tuple[TrainClass, ...] = ("highspeed", "intercity", "regional")
MODES: tuple[Mode, ...] = get_args(Mode)
NEVER: Second = 2**30  # leaves room to add a change time without overflowing 32 bits

# Absorbs the floating-point error in `seconds / 60 * 60`, so that converting to minutes and back is
# lossless.
_ROUNDING = 1e-4


def ceil_seconds(minute: Minute) -> Second:
    """Convert minutes to the first whole second at or after that time."""
    return math.ceil(max(-NEVER, min(NEVER, minute * 60 - _ROUNDING)))


def floor_seconds(minute: Minute) -> Second:
    """Convert minutes to the last whole second at or before that time."""
    return math.floor(max(-NEVER, min(NEVER, minute * 60 + _ROUNDING)))


def format_time(minute: Minute, *, seconds: bool = False) -> str:
    """Format a time as `HH:MM` or `HH:MM:SS`. Hours continue past 24, as they do in timetables."""
    whole = floor_seconds(minute)
    text = f"{whole // 3600:02d}:{whole // 60 % 60:02d}"
    return f"{text}:{whole % 60:02d}" if seconds else text
