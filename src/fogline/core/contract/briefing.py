"""What a game tells a language model or an outside agent, and when it asks them to decide."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from fogline.core.contract.values import Json


@dataclass(frozen=True, kw_only=True)
class Briefing:
    """What a language model or an outside agent is told."""

    text: str
    """The rules for every role and setting."""
    text_for: Callable[[Any], str] | None = None
    """Given a seat's view, returns only the rules that concern that seat. A model gets these
    instead of `text`. They should change only when the role does, so that a provider can cache the
    prompt."""
    tool_for: Callable[[Any, Json], Json | None] = lambda view, listing: listing
    """Given a seat's view and a tool's listing, returns the listing to offer a model, which may be
    shorter, or None to hide the tool. It too should change only when the role does."""
    trait: Callable[[Any], str] = lambda view: ""
    """Given a seat's view, returns a line that describes the character to play."""
    to_decide: Callable[[Any], bool] = lambda view: True
    """Whether a woken seat's view holds a decision that is worth a call to a model."""
    is_news: Callable[[Any, Json], bool] = lambda view, event: False
    """Whether an event is worth a call to a model, even though the view holds no decision."""
    wait_warning: Callable[[Any], str] = lambda view: ""
    """Given a seat's view, returns what calling `wait` now would cost it, if that is easy to
    overlook."""

    def asks(self, view: Any, events: Iterable[Json]) -> bool:
        """Whether to call the model, given the events that it has not seen yet."""
        return self.to_decide(view) or any(self.is_news(view, event) for event in events)
