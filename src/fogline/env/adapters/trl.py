"""A match on our OpenEnv server, in the shape of `environment_factory` in TRL's `GRPOTrainer`."""

import json
from typing import Any

from openenv import GenericEnvClient

from fogline.env.adapters.solo import FORFEIT


class RemoteMatch:
    """TRL offers the model every other public method as a tool, with its docstring."""

    def __init__(self, url: str) -> None:
        self._client = GenericEnvClient(base_url=url).sync()
        self._reward: float | None = None

    def reset(self, seed: int | None = None, **other_columns: Any) -> str:
        """TRL passes the dataset's row, so a `seed` column gives a group the same match."""
        self._reward = None
        return self._read(self._client.reset(seed=seed))

    def call_tool(self, tool: str, arguments: dict[str, Any] | None = None) -> str:
        """Call one of the game's tools.

        Args:
            tool: The tool's name.
            arguments: Its arguments.
        """
        return self._read(self._client.step({"tool": tool, "arguments": arguments}))

    def get_reward(self) -> float:
        return FORFEIT if self._reward is None else self._reward

    def _read(self, reply: Any) -> str:
        seen = reply.observation
        if reply.done and self._reward is None:
            self._reward = float(reply.reward)
        tools = json.dumps(seen["tools"], separators=(",", ":"), ensure_ascii=False)
        parts = (
            seen["result"],
            seen["instructions"],
            f"The game's tools, to use through call_tool:\n{tools}" if seen["tools"] else "",
            "The match is over." if reply.done else seen["news"],
        )
        return "\n\n".join(filter(None, parts))
