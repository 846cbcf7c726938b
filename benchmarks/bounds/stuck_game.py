"""A game with bots that never return. Only the server of one trial has it."""

import time

import msgspec

from fogline.core import Briefing, Call, Game, Json, Outcome, Seating, Settings, tool
from fogline.core.contract.bots import CallTool


class State(msgspec.Struct):
    over: bool = False


@tool()
def finish(state: State, call: Call) -> None:
    """End the match."""
    state.over = True


def _finishing(view: Json, call: CallTool) -> None:
    call("finish")


def _sleeping(view: Json, call: CallTool) -> None:
    while True:
        time.sleep(3600)


def _spinning(view: Json, call: CallTool) -> None:
    while True:
        pass


GAME: Game[State, Settings] = Game(
    id="stuck",
    title="Stuck",
    summary="The first to move ends it.",
    briefing=Briefing(text="Call finish."),
    settings=Settings,
    seating=Seating(least=1, most=1, default=lambda settings: ["bot"]),
    state=State,
    setup=lambda start, turn: State(),
    tools=[finish],
    phase=lambda state: "finished" if state.over else "open",
    outcome=lambda state: Outcome([1], [1]) if state.over else None,
    shared_view=lambda state: {},
    bots={
        "bot": lambda me: _finishing,
        "bot:random": lambda me: _finishing,
        "bot:sleeping": lambda me: _sleeping,
        "bot:spinning": lambda me: _spinning,
    },
)
