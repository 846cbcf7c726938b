"""Gets one reply from a model: checks the budget, retries with backoff, and logs each attempt."""

import asyncio
import random
import time
from dataclasses import dataclass
from typing import Protocol

import msgspec

from fogline.agents.models.conversation import BadKey, Conversation, CutOff, Reply, RequestFailed
from fogline.agents.models.usage import Budget, Usage
from fogline.core import Json
from fogline.core.records.log import EntryType

_MAX_ATTEMPTS = 6
_RETRY_WINDOW_IN_TIMEOUTS = 2


class GaveUp(Exception):
    """The player cannot continue, so a bot must stand in. The message is shown to the whole room,
    so it must not contain secrets."""


class KeyRefused(GaveUp):
    """Another key might let the model play on."""


@dataclass(frozen=True)
class RetryPolicy:
    timeout_s: float = 60
    backoff_s: float = 1
    """The delay before the first retry. It doubles with each further one."""


class UsageRecorder(Protocol):
    """Where a seat's requests are logged and counted."""

    def check_budget(self) -> None:
        """Raises if no further request may be made."""

    def note(self, kind: EntryType, data: Json) -> None: ...

    def spend(self, usage: Usage) -> None: ...


def enforce_budget(budget: Budget, usage: Usage) -> None:
    if limit := budget.spent_by(usage):
        raise GaveUp(f"The model has spent its budget of {limit}.")


async def ask(
    conversation: Conversation,
    recorder: UsageRecorder,
    retry_policy: RetryPolicy,
    request: dict[str, Json],
) -> Reply:
    """`request` is the log entry for this request: the new part of the conversation."""
    retry_window_s = _RETRY_WINDOW_IN_TIMEOUTS * retry_policy.timeout_s
    deadline, failures = time.monotonic() + retry_window_s, 0
    attempt = 1
    while True:
        recorder.check_budget()
        recorder.note("llm_request", request)
        try:
            reply = await conversation.ask(retry_policy.timeout_s)
        except RequestFailed as failure:
            _record(recorder, failure)
            if isinstance(failure, BadKey):
                raise KeyRefused(failure.reason) from None
            if not failure.retryable:
                raise GaveUp(failure.reason) from None
            if isinstance(failure, CutOff):
                # The provider is working, so the time spent on this reply does not count as an
                # outage.
                deadline = time.monotonic() + retry_window_s
            else:
                failures += 1
                backoff = retry_policy.backoff_s * 2 ** (failures - 1) * random.uniform(1, 1.25)
                pause = max(backoff, failure.retry_after)
                if failures == _MAX_ATTEMPTS or time.monotonic() + pause > deadline:
                    raise GaveUp(failure.reason) from None
                await asyncio.sleep(pause)
            attempt += 1
            request = {"model": request["model"], "attempt": attempt}
        else:
            calls = [{"id": c.id, "tool": c.tool, "arguments": c.arguments} for c in reply.calls]
            recorder.note("llm_response", _logged(reply) | {"calls": calls})
            recorder.spend(reply.usage)
            return reply


def _record(recorder: UsageRecorder, failure: RequestFailed) -> None:
    entry: dict[str, Json] = {"error": failure.reason, "detail": failure.detail}
    usage = Usage(cut_off=1) if isinstance(failure, CutOff) else Usage(failures=1)
    if failure.partial:
        entry |= _logged(failure.partial)
        usage += failure.partial.usage
    recorder.note("llm_response", entry)
    recorder.spend(usage)


def _logged(reply: Reply) -> dict[str, Json]:
    entry = {"text": reply.text, "usage": msgspec.to_builtins(reply.usage)}
    if reply.reasoning:
        entry["reasoning"] = reply.reasoning
    if reply.ignored:
        entry["ignored_options"] = list(reply.ignored)
    return entry
