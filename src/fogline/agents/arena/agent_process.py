"""The process in which a custom agent runs: `python -m ... MODULE FUNCTION`.

It reads one step on each line of standard input, and answers each with one line.
"""

import importlib
import os
import signal
import sys
import traceback
from collections.abc import Callable
from typing import Any

import msgspec

from fogline.agents.steps import Step, read_arguments


class Answer(msgspec.Struct):
    """A tool call, or a `fault`. The process's first answer only reports whether the agent
    loaded."""

    tool: str = ""
    arguments: dict[str, Any] | str = {}
    fault: str | None = None


def _load(module: str, function: str) -> Callable[[Step], object]:
    found: Callable[[Step], object] = getattr(importlib.import_module(module), function)
    if not callable(found):
        raise TypeError(f"{function} is not a function")
    return found


def _answer(agent: Callable[[Step], object], step: Step) -> Answer:
    try:
        given = agent(step)
    except Exception as error:
        traceback.print_exc()
        return Answer(fault=f"raised {_described(error)}")
    if isinstance(given, tuple | list) and len(given) == 2 and isinstance(given[0], str):
        return Answer(given[0], read_arguments(given[1]))
    return Answer(fault=f"returned {given!r:.80} instead of (tool, arguments)")


def _described(error: Exception) -> str:
    return f"{type(error).__name__}: {error!s:.200}".rstrip(": .")


def main(module: str, function: str) -> None:
    # The arena reports Ctrl-C itself, so exit without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Move the pipes to private descriptors, so the agent's own printing cannot corrupt them.
    steps, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # Unlike stdout, stderr escapes what its encoding lacks, such as "ł" in Windows' cp1252.
    sys.stdout = sys.stderr

    def send(answer: Answer) -> None:
        answers.write(msgspec.json.encode(answer) + b"\n")
        answers.flush()

    try:
        agent = _load(module, function)
    except Exception as error:
        send(Answer(fault=f"could not be loaded: {_described(error)}"))
        return
    send(Answer())
    for line in steps:
        send(_answer(agent, msgspec.json.decode(line, type=Step)))


if __name__ == "__main__":
    main(*sys.argv[1:])
