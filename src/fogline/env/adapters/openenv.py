"""Serves a game to OpenEnv's clients. Each WebSocket session plays matches of its own.

python -m fogline.env.adapters.openenv hideseek --seats bot,open,bot --settings '{"rounds": 1}'
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from typing import Any

import uvicorn
from fastapi import FastAPI
from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app
from openenv.core.env_server.types import EnvironmentMetadata
from pydantic import Field, model_validator

from fogline.core import Json, Refusal
from fogline.env import Env, Step
from fogline.env.adapters import solo

SESSIONS = 128


class FoglineAction(Action):
    """A call to one of the game's tools."""

    tool: str = Field(description="The tool's name.")
    arguments: dict[str, Any] | str = Field(default_factory=dict, description="A JSON object.")

    @model_validator(mode="before")
    @classmethod
    def _accept_any_shape(cls, sent: dict[str, Any]) -> dict[str, Any]:
        """Accept a malformed call, so that the game refuses it. A validation error would end the
        rollout."""
        arguments = sent.get("arguments") or {}
        if not isinstance(arguments, dict | str):
            arguments = json.dumps(arguments)
        return {"tool": str(sent.get("tool", "")), "arguments": arguments}


class FoglineObservation(Observation):
    """Holds only what is new, since trainers append every observation to one conversation."""

    instructions: str = Field("", description="The system prompt, at first and when it changes.")
    tools: list[dict[str, Any]] = Field([], description="The tools, at first and when they change.")
    result: str = Field("", description="What the last call gave, or why it was refused.")
    news: str = Field("", description="What has happened since, and the seat's view.")


class FoglineState(State):
    """The state for programs. It has nothing that is hidden from the seat, such as the seed."""

    step: dict[str, Any] | None = Field(None, description="The last step of `fogline.env`.")


class FoglineEnvironment(Environment):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, env: Env) -> None:
        super().__init__()
        self._env = env
        self._state = FoglineState()
        self._instructions = ""
        self._tools: list[Json] = []
        self._done = False

    def reset(self, seed: int | None = None, episode_id: str | None = None) -> FoglineObservation:
        self._state = FoglineState(episode_id=episode_id)
        self._instructions, self._tools, self._done = "", [], False
        return self._observe(self._env.reset(seed))

    def step(self, action: FoglineAction, timeout_s: float | None = None) -> FoglineObservation:
        step = self._env.step(action.tool, action.arguments)
        self._state.step_count += 1
        return self._observe(step)

    @property
    def state(self) -> FoglineState:
        return self._state

    def get_metadata(self) -> EnvironmentMetadata:
        game = self._env.game
        return EnvironmentMetadata(name=game.title, description=game.summary)

    def _observe(self, step: Step) -> FoglineObservation:
        self._state.step = step.to_json()
        # Clients add rewards up, so a call after the end must not earn the last one again.
        reward = 0.0 if self._done else solo.reward(self._env, step)
        self._done = step.done
        seen = FoglineObservation(result=solo.answer(step), done=step.done, reward=reward)
        if not step.done:
            prompt = self._env.prompt()
            seen.news = solo.news(prompt)
            if (instructions := prompt["messages"][0]["content"]) != self._instructions:
                seen.instructions = self._instructions = instructions
            if (tools := [tool["function"] for tool in prompt["tools"]]) != self._tools:
                seen.tools = self._tools = tools
        return seen


def create_app(
    game: str,
    seats: Sequence[str] | None = None,
    settings: Mapping[str, Json] | None = None,
    *,
    max_steps: int = solo.MAX_STEPS,
    sessions: int = SESSIONS,
) -> FastAPI:
    """Create an ASGI app that serves at most `sessions` clients at a time."""
    unstarted = solo.make_solo(game, seats, settings, max_steps)
    app: FastAPI = create_fastapi_app(
        lambda: FoglineEnvironment(unstarted.fork()),
        FoglineAction,
        FoglineObservation,
        max_concurrent_envs=sessions,
        env_name=game,
        state_cls=FoglineState,
    )
    return app


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve a game to OpenEnv's clients.")
    parser.add_argument("game")
    parser.add_argument("--seats", help="such as bot,open,bot; exactly one is open")
    parser.add_argument("--settings", type=json.loads, help="a JSON object")
    parser.add_argument("--max-steps", type=int, default=solo.MAX_STEPS)
    parser.add_argument("--sessions", type=int, default=SESSIONS, help="the most clients at once")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    given = parser.parse_args()
    seats = given.seats.split(",") if given.seats else None
    try:
        app = create_app(
            given.game, seats, given.settings, max_steps=given.max_steps, sessions=given.sessions
        )
    except (Refusal, TypeError, ValueError) as error:
        parser.error(str(error))
    uvicorn.run(app, host=given.host, port=given.port)


if __name__ == "__main__":
    main()
