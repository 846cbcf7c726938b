"""What a game tells a language model or an outside agent, and when it asks them to decide."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from fogline.core.values import Json


@dataclass(frozen=True, kw_only=True)
class Briefing:
    """What a language model or an outside agent is told."""

    text: str
    """The rules for every role and setting."""
    text_for: Callable[[Any], str] | None = None
    """From a seat's view, only the rules that concern it. A model is told these in place of
    `text`. They should change with the role alone, so that a provider can cache them."""
    tool_for: Callable[[Any, Json], Json | None] = lambda view, listing: listing
    """From a seat's view and a tool's listing, what a model is offered: a shorter listing, or None
    if the tool is of no use to it. It too should change with the role alone."""
    trait: Callable[[Any], str] = lambda view: ""
    """A line on the character to play, from the seat's view."""
    to_decide: Callable[[Any], bool] = lambda view: True
    """Whether a woken seat's view holds a decision that is worth a call to a model."""
    is_news: Callable[[Any, Json], bool] = lambda view, event: False
    """Whether an event is worth a call to a model, even though the view holds no decision."""
    wait_warning: Callable[[Any], str] = lambda view: ""
    """What the seat would lose by calling `wait` now, if that is easy to overlook."""

    def asks(self, view: Any, events: Iterable[Json]) -> bool:
        """Whether to call a model, given the events that it has not been told yet."""
        return self.to_decide(view) or any(self.is_news(view, event) for event in events)
