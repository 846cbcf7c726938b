"""What a game tells a language model or an outside agent, and when it asks them to decide."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Briefing:
    """What a language model or an outside agent is told."""

    text: str
    trait: Callable[[Any], str] = lambda view: ""
    """A line on the character to play, from the seat's view."""
    to_decide: Callable[[Any], bool] = lambda view: True
    """Whether a woken seat's view holds a decision that is worth a call to a model."""
    wait_warning: Callable[[Any], str] = lambda view: ""
    """What the seat would lose by calling `wait` now, if that is easy to overlook."""
