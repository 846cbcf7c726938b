"""An Inspect task in which the model plays one seat against bots, and the engine gives the score.

inspect eval fogline/match -T game=hideseek -T seats=bot,open,bot --model PROVIDER/MODEL
"""

from collections.abc import Sequence
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    get_model,
)
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolCall, ToolInfo

from fogline.agents.models.prompts import NO_CALL
from fogline.agents.models.transcript import MAX_REQUESTS
from fogline.core import Json
from fogline.env import Env, Step
from fogline.env.adapters import solo

_RESULT = "fogline:result"
_NOT_MADE = "This call was not made, because the decision had ended."


@task
def match(
    game: str = "hideseek",
    seats: list[str] | None = None,
    settings: dict[str, Any] | None = None,
    matches: int = 10,
    seed: int = 1,
    max_steps: int = solo.MAX_STEPS,
) -> Task:
    """A sample for each of `matches` seeds, counting up from `seed`."""
    env = solo.make_solo(game, seats, settings, max_steps)
    samples = [
        Sample(f"{env.game.title}, seed {each}", id=f"seed-{each}", metadata={"seed": each})
        for each in range(seed, seed + matches)
    ]
    return Task(samples, solver=play(game, env.seats, settings, max_steps), scorer=outcome())


@solver
def play(game: str, seats: list[str], settings: dict[str, Any] | None, max_steps: int) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        env = solo.make_solo(game, seats, settings, max_steps)
        step: Step | None = env.reset(state.metadata["seed"])
        while step and not step.done:
            step = await _decide(env, state)
        if step and not step.truncated:
            scores = [step.scores[seat] for seat in sorted(step.scores)]
            state.store.set(_RESULT, {"reward": solo.reward(env, step), "scores": scores})
        return state

    return solve


@scorer(metrics={"reward": [mean(), stderr()], "finished": [mean()]})
def outcome() -> Scorer:
    """From 1 for first place to -1 for last. A match that was cut short counts as lost."""

    async def score(state: TaskState, target: Target) -> Score:
        if not (result := state.store.get(_RESULT)):
            why = "The model reached a limit, or stopped calling tools."
            return Score(value={"reward": solo.FORFEIT, "finished": 0}, explanation=why)
        return Score(
            value={"reward": result["reward"], "finished": 1},
            explanation=f"The seats scored {result['scores']}.",
            metadata=result,
        )

    return score


async def _decide(env: Env, state: TaskState) -> Step | None:
    """Run one decision. Returns the next decision's step, or None if the model gives up.

    Replies are sent back unchanged, because providers require their reasoning intact.
    """
    prompt = env.prompt()
    tools = [ToolInfo.model_validate(_with_enums(tool["function"])) for tool in prompt["tools"]]
    state.messages = [
        ChatMessageSystem(content=prompt["messages"][0]["content"]),
        ChatMessageUser(content=solo.news(prompt)),
    ]
    # The environment ends a decision after `MAX_REQUESTS` calls, so only a model that makes no
    # calls can exhaust this loop.
    for _ in range(2 * MAX_REQUESTS):
        state.output = await get_model().generate(state.messages, tools)
        state.messages.append(state.output.message)
        if not (calls := state.output.message.tool_calls):
            state.messages.append(ChatMessageUser(content=NO_CALL))
        elif step := _make_calls(env, calls, state):
            return step
    return None


def _make_calls(env: Env, calls: Sequence[ToolCall], state: TaskState) -> Step | None:
    """Answer each call. Returns the step that ended the decision, if one did."""
    ended, news = None, []
    for call in calls:
        said = _NOT_MADE
        if not ended:
            step = env.step(call.function, call.parse_error or call.arguments)
            said = solo.answer(step)
            # The prompt of a new decision has only the system's message and the user's.
            if step.done or len((prompt := env.prompt())["messages"]) == 2:
                ended = step
            else:
                news.append(solo.news(prompt))
        reply = ChatMessageTool(content=said, tool_call_id=call.id, function=call.function)
        state.messages.append(reply)
    if any(news):
        state.messages.append(ChatMessageUser(content="\n\n".join(filter(None, news))))
    return ended


def _with_enums(schema: Json) -> Json:
    """Inspect leaves `const` out of the schemas that it sends to most providers."""
    if isinstance(schema, list):
        return [_with_enums(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    plain = {key: _with_enums(value) for key, value in schema.items() if key != "const"}
    return plain | {"enum": [schema["const"]]} if "const" in schema else plain
