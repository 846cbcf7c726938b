"""The two tools that every game has: `get_visible_state` and `wait`."""

from typing import Annotated, Any

from pydantic import Field

from fogline.core.contract.game import AnyGame
from fogline.core.contract.tools import Tool, tool
from fogline.core.contract.turn import Call
from fogline.core.contract.values import Json, Time, View
from fogline.core.play.wakeups import Wakeups

Scene = Annotated[bool, Field(description="Also give the bulky data that the screen draws from.")]


@tool(reads=True)
def get_visible_state(wakeups: Wakeups, call: Call, scene: Scene = False) -> Json:
    """All that your seat can see now."""
    wakeups.take_events(call.seat)
    return shown(wakeups.match.view(call.seat), scene)


@tool(reads=True)
def wait(
    wakeups: Wakeups,
    call: Call,
    until: Annotated[Time | None, Field(description="A game time to be woken at.")] = None,
    timeout_s: Annotated[float, Field(ge=0, le=50, description="Real seconds to block.")] = 25,
    scene: Scene = False,
) -> Json:
    """Wait until something concerns you, then get `woken` (event, time, finished or timeout),
    the `events` since you last looked, and your `view`. You count as waiting until you are woken
    or act, so after a timeout simply call it again."""
    woken = wakeups.woken(call.seat) or "timeout"
    events = [event.to_json() for event in wakeups.take_events(call.seat)]
    return {
        "woken": woken,
        "events": events,
        "view": shown(wakeups.match.view(call.seat), scene),
    }


BUILTIN_TOOLS: dict[str, Tool[Any]] = {tool.name: tool for tool in (get_visible_state, wait)}


def shown(view: View, scene: bool) -> View:
    return view if scene else {k: value for k, value in view.items() if not k.endswith("scene")}


def every_tool(game: AnyGame) -> list[Tool[Any]]:
    return [*BUILTIN_TOOLS.values(), *game.tools]


def tools_for(game: AnyGame, role: str | None) -> list[Tool[Any]]:
    """List the tools that a role may call. For a role of None, list those that all roles share."""
    return [tool for tool in every_tool(game) if tool.serves(role)]
