"""Runs the agents that `py:MODULE:FUNCTION` names. Nothing in the server imports this.

Each seat's agent runs in its own process. That way it can be killed if it hangs, and two seats
cannot share secrets through module variables. Processes are reused between matches.
"""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import msgspec

from fogline.agents.arena import agent_process
from fogline.agents.arena.agent_process import Answer
from fogline.agents.models.retries import GaveUp
from fogline.agents.steps import Step

_MIN_LOAD_TIMEOUT_S = 120
_READ_GRACE_S = 0.1
_MAX_ANSWER_BYTES = 1024 * 1024


def is_custom_agent(player: str) -> bool:
    return player.startswith("py:")


def _module_and_function(player: str) -> list[str]:
    parts = player.split(":")[1:]
    if len(parts) != 2 or not all(name.isidentifier() for name in [*parts[0].split("."), parts[1]]):
        raise ValueError(
            f"Write {player} as py:MODULE:FUNCTION, such as py:my_agent:act for the function act "
            "in my_agent.py."
        )
    if parts[0].endswith(".py"):
        raise ValueError(f"Leave .py out of {player}: it names a module, as import does.")
    return parts


async def _read_answer(pipe: asyncio.StreamReader) -> Answer:
    try:
        line = await pipe.readline()
    except ValueError:
        return Answer(fault="made a call of more than 1 MB")
    return msgspec.json.decode(line, type=Answer) if line else Answer(fault="exited")


class AgentProcess:
    def __init__(self, process: Process, timeout_s: float) -> None:
        self._process = process
        self._timeout_s = timeout_s

    @property
    def is_running(self) -> bool:
        return self._process.returncode is None

    async def decide(self, step: Step) -> Answer:
        """Raises `GaveUp` if the agent fails."""
        assert self._process.stdin
        self._process.stdin.write(msgspec.json.encode(step) + b"\n")
        return await self.read(self._timeout_s)

    async def read(self, timeout_s: float) -> Answer:
        assert self._process.stdout
        reading = asyncio.create_task(_read_answer(self._process.stdout))
        try:
            await asyncio.wait([reading], timeout=timeout_s)
            if not reading.done():
                # The answer may have come in time while other matches blocked the event loop.
                await asyncio.wait([reading], timeout=_READ_GRACE_S)
            late = Answer(fault=f"did not answer within {timeout_s:g} s")
            answer = reading.result() if reading.done() else late
        finally:
            reading.cancel()
        if answer.fault:
            await self.stop()
            raise GaveUp(f"The agent {answer.fault}.")
        return answer

    async def stop(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()


class AgentPool:
    """A pool of agent processes. Use it as a context manager, which stops them all on exit."""

    def __init__(self, timeout_s: float) -> None:
        """`timeout_s` is for one call of an agent."""
        self._timeout_s = timeout_s
        self._started: list[AgentProcess] = []
        self._idle: dict[str, list[AgentProcess]] = defaultdict(list)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for process in self._started:
            await process.stop()

    def agent(self, player: str) -> "CustomAgent":
        return CustomAgent(self, player)

    async def check(self, player: str) -> None:
        """Raises ValueError unless the agent can be loaded."""
        try:
            self.release(player, await self.acquire(player))
        except GaveUp as why:
            raise ValueError(f"{player}: {why}") from None

    async def acquire(self, player: str) -> AgentProcess:
        if self._idle[player]:
            return self._idle[player].pop()
        # -m puts the current folder on the module path. -u keeps a killed agent's output.
        command = [sys.executable, "-u", "-m", agent_process.__name__]
        started = await asyncio.create_subprocess_exec(
            *command,
            *_module_and_function(player),
            stdin=PIPE,
            stdout=PIPE,
            limit=_MAX_ANSWER_BYTES,
        )
        process = AgentProcess(started, self._timeout_s)
        self._started = [*(each for each in self._started if each.is_running), process]
        await process.read(max(self._timeout_s, _MIN_LOAD_TIMEOUT_S))
        return process

    def release(self, player: str, process: AgentProcess) -> None:
        if process.is_running:
            self._idle[player].append(process)


@dataclass(frozen=True)
class CustomAgent:
    pool: AgentPool
    player: str
