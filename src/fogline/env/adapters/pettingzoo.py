"""Any game as a PettingZoo AEC environment, with an agent for each open seat."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, ClassVar, TypeAlias

from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from fogline.core import Json
from fogline.core.checks.fuzz import ArgumentFuzzer
from fogline.core.contract.game import AnyGame
from fogline.env import Env, Step, make
from fogline.env.environment import MAX_STEPS

Call: TypeAlias = tuple[str, Mapping[str, Any] | str | None]
Observation: TypeAlias = dict[str, Json]

_OBSERVED = ("view", "events", "tools", "result", "error")


def env(
    game: str | AnyGame,
    seats: Sequence[str] | None = None,
    settings: Mapping[str, Json] | None = None,
    *,
    max_steps: int = MAX_STEPS,
    auto_wait: bool = False,
) -> AECEnv:
    """The arguments are those of `fogline.env.make`."""
    made = make(game, seats, settings, max_steps=max_steps, auto_wait=auto_wait)
    return OrderEnforcingWrapper(FoglineAEC(made))


class JsonSpace(spaces.Space[Json]):
    """Any JSON value. A view has no fixed size, so no array could hold it."""

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def contains(self, x: Any) -> bool:
        try:
            return bool(json.loads(json.dumps(x)) == x)
        except (TypeError, ValueError):
            return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, JsonSpace)

    def __repr__(self) -> str:
        return "JsonSpace()"


class CallSpace(spaces.Space[Call]):
    """Pairs of a tool's name and its arguments."""

    def __init__(self, observe: Callable[[], Observation]) -> None:
        super().__init__()
        self._observe = observe

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: Any = None, probability: Any = None) -> Call:
        """One of the agent's tools, with arguments guessed from its view. It may be refused."""
        if mask is not None or probability is not None:
            raise ValueError("A call can't be sampled with a mask or with probabilities.")
        seen, random = self._observe(), Random(int(self.np_random.integers(2**63)))
        if not seen["tools"]:
            return "wait", {}
        tool = random.choice(seen["tools"])
        return tool["name"], ArgumentFuzzer(seen["view"], random).guess(tool["input_schema"])

    def contains(self, x: Any) -> bool:
        match x:
            case (str(), Mapping() | str() | None):
                return True
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CallSpace)

    def __repr__(self) -> str:
        return "CallSpace()"


class FoglineAEC(AECEnv):
    """Each agent observes only its own seat's latest step, so it never sees another's secrets."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "fogline_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, fogline: Env) -> None:
        super().__init__()
        if not fogline.open_seats:
            raise ValueError("PettingZoo needs at least one open seat.")
        self.fogline = fogline
        self.render_mode = "ansi"
        self._seats = {f"seat_{seat}": seat for seat in fogline.open_seats}
        self.possible_agents = list(self._seats)
        self.observation_spaces = {
            agent: spaces.Dict({name: JsonSpace() for name in _OBSERVED}) for agent in self._seats
        }
        self.action_spaces = {
            agent: CallSpace(partial(self.observe, agent)) for agent in self._seats
        }
        self._steps: dict[str, Step] = {}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> CallSpace:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        if step := self._steps.get(agent):
            return {name: getattr(step, name) for name in _OBSERVED}
        return {"view": {}, "events": [], "tools": [], "result": None, "error": None}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._steps = {}
        self._take(self.fogline.reset(seed))

    def step(self, action: Call | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or action not in self.action_spaces[agent]:
            raise TypeError(f"An action is a pair such as ('wait', {{}}), not {action!r}.")
        self._cumulative_rewards[agent] = 0.0
        self._take(self.fogline.step(*action))

    def render(self) -> str:
        """What the selected agent can see."""
        return json.dumps(self.observe(self.agent_selection)["view"], indent=2, ensure_ascii=False)

    def close(self) -> None:
        """Does nothing, since a match holds no external resources."""

    def _take(self, step: Step) -> None:
        # The last step names no seat, and shows the view of the seat that made the last call.
        if step.seat is not None:
            self.agent_selection = f"seat_{step.seat}"
        self._steps[self.agent_selection] = step
        self.rewards = {agent: step.rewards[seat] for agent, seat in self._seats.items()}
        self.terminations = dict.fromkeys(self.agents, step.done and not step.truncated)
        self.truncations = dict.fromkeys(self.agents, step.truncated)
        self.infos = {
            agent: {"score": step.scores[seat]} if step.scores else {}
            for agent, seat in self._seats.items()
        }
        self._accumulate_rewards()
