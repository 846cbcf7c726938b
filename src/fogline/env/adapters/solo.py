"""One language model against bots, for the frameworks that have one conversation and one reward."""

from collections.abc import Mapping, Sequence

from fogline.agents.models.prompts import PromptFormatter
from fogline.core import Json
from fogline.env import Env, Step, make

MAX_STEPS = 2_000
FORFEIT = -1.0
"""The reward for a match that was not played out. With 0, a losing model would gain by stalling."""


def make_solo(
    game: str,
    seats: Sequence[str] | None = None,
    settings: Mapping[str, Json] | None = None,
    max_steps: int = MAX_STEPS,
) -> Env:
    """By default the model takes the game's first open seat, and bots take the others."""
    if seats is None:
        usual = make(game, settings=settings).seats
        seats = ["bot" if player == "open" else player for player in usual]
        seats[usual.index("open") if "open" in usual else 0] = "open"
    env = make(game, seats, settings, max_steps=max_steps, auto_wait=True)
    if len(env.open_seats) != 1:
        raise ValueError(f"Exactly one seat must be open, but the seats are: {', '.join(seats)}.")
    return env


def reward(env: Env, step: Step) -> float:
    return FORFEIT if step.truncated else step.rewards[env.open_seats[0]]


def answer(step: Step) -> str:
    """Format the last call's result or refusal as a model sees it. It is empty after a `wait`."""
    result = {"error": step.error} if step.error else step.result
    if result is None or isinstance(result, str):
        return result or ""
    # Seats are anonymous, so there are no names to mark.
    return PromptFormatter(()).json(result)


def news(prompt: Mapping[str, Sequence[Json]]) -> str:
    """Return the user message that follows the last call's result in a prompt, if there is one."""
    last = prompt["messages"][-1]
    return str(last["content"]) if last["role"] == "user" else ""
