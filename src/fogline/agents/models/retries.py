"""One reply from a model: within its budget, retried with back-off, and all of it logged."""

import asyncio
import random
import time
from dataclasses import dataclass
from typing import Protocol

import msgspec

from fogline.agents.models.exchange import Conversation, Failure, Reply
from fogline.agents.models.usage import Budget, Usage
from fogline.core import Json
from fogline.core.log import EntryType

_MOST_ATTEMPTS = 6
_TIMEOUTS_OF_PATIENCE = 2


class GaveUp(Exception):
    """The seat's bot must step in. The message tells the room why, so it holds no secret."""


@dataclass(frozen=True)
class Patience:
    timeout_s: float = 60
    backoff_s: float = 1
    """Before the first retry. It doubles with each."""


class Account(Protocol):
    """Where a seat's requests are logged and counted."""

    def check_budget(self) -> None:
        """Raises if no further request may be made."""

    def note(self, kind: EntryType, data: Json) -> None: ...

    def spend(self, usage: Usage) -> None: ...


def keep_within(budget: Budget, usage: Usage) -> None:
    if limit := budget.spent_by(usage):
        raise GaveUp(f"The model has spent its budget of {limit}.")


async def ask(
    conversation: Conversation, account: Account, patience: Patience, request: dict[str, Json]
) -> Reply:
    """`request` is what the log is to show of what is new in the conversation."""
    deadline = time.monotonic() + _TIMEOUTS_OF_PATIENCE * patience.timeout_s
    attempt = 1
    while True:
        account.check_budget()
        account.note("llm_request", request)
        try:
            reply = await conversation.ask(patience.timeout_s)
        except Failure as failure:
            account.note("llm_response", {"error": failure.reason, "detail": failure.detail})
            account.spend(Usage(failures=1))
            backoff = patience.backoff_s * 2 ** (attempt - 1) * random.uniform(1, 1.25)
            pause = max(backoff, failure.retry_after)
            hopeless = attempt == _MOST_ATTEMPTS or time.monotonic() + pause > deadline
            if hopeless or not failure.passing:
                raise GaveUp(failure.reason) from None
            await asyncio.sleep(pause)
            attempt += 1
            request = {"model": request["model"], "attempt": attempt}
        else:
            calls = [{"tool": call.tool, "arguments": call.arguments} for call in reply.calls]
            usage = msgspec.to_builtins(reply.usage)
            account.note("llm_response", {"text": reply.text, "calls": calls, "usage": usage})
            account.spend(reply.usage)
            return reply
