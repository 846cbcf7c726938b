"""Sends events to players, and formats durations. An event that wakes a seat also stops its
fast-forward."""

from collections.abc import Mapping, Sequence

from fogline.core import Json, Seat, Turn
from fogline.games.hideseek.state import HideSeek
from fogline.rail import Minute


def announce(
    state: HideSeek,
    turn: Turn,
    kind: str,
    text: str,
    data: Mapping[str, Json] | None = None,
    *,
    to: Sequence[Seat] | None = None,
    wake: Sequence[Seat] = (),
    at: Minute | None = None,
) -> None:
    turn.tell(kind, text, data, to=to, wake=wake, at=at)
    for seat in wake:
        player = state.players[seat]
        player.fast_forward = player.keeps_fast_forward


def format_duration(minutes: Minute) -> str:
    """Format a duration, such as "25 min"."""
    return f"{round(minutes, 0 if minutes >= 20 else 2):g} min"


def format_estimate(minutes: Minute) -> str:
    """Format an estimated duration. It has a decimal only if it is short, as on a city's map."""
    return format_duration(round(minutes, 0 if minutes >= 3 else 1))
