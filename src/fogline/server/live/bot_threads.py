"""A pool of threads for bots. `ThreadPoolExecutor` is unsuitable: a bot that never returns would
occupy one of its threads forever, and would block the interpreter's exit."""

import asyncio
import ctypes
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

_idle: list["BotThread"] = []


class BotThread:
    """Call `take`, then `run`. The thread returns to the pool after the job, unless abandoned."""

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._abandoned = False
        self._thread = threading.Thread(target=self._work, name="bot", daemon=True)
        self._thread.start()

    @classmethod
    def take(cls) -> "BotThread":
        return _idle.pop() if _idle else cls()

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        future: asyncio.Future[T] = loop.create_future()

        def settle(set_outcome: Callable[[Any], None], outcome: object) -> None:
            if not self._abandoned:
                _idle.append(self)
                set_outcome(outcome)

        def work() -> None:
            try:
                loop.call_soon_threadsafe(settle, future.set_result, job())
            except Exception as error:
                with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
                    loop.call_soon_threadsafe(settle, future.set_exception, error)

        self._jobs.put(work)
        return future

    def abandon(self) -> None:
        """Raise `SystemExit` in the thread. That ends an endless loop, which would otherwise keep
        taking CPU time from every room. A blocked thread ends when it next runs Python code."""
        self._abandoned = True
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(SystemExit)
        )
        self._jobs.put(None)

    def _work(self) -> None:
        with suppress(SystemExit):
            while job := self._jobs.get():
                job()
                del job  # An idle thread must not keep its last match in memory.
