"""Provider-neutral types for a conversation with a model, and `connect`."""

import asyncio
import importlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Protocol

from fogline.agents.models.providers import Model
from fogline.agents.models.usage import Usage
from fogline.core import Json


@dataclass(frozen=True)
class ToolCall:
    id: str
    tool: str
    arguments: dict[str, Json] | str
    """The model's own text, if that is not a JSON object."""


@dataclass(frozen=True)
class Reply:
    text: str
    calls: Sequence[ToolCall]
    usage: Usage
    reasoning: str = ""
    """As much of the model's thinking as the provider shows."""
    ignored: Sequence[str] = ()
    """The player's options that were left out of the request, as the model does not take them."""
    counted: bool = True
    """False if the provider did not count the input, so that `usage` holds an estimate."""


@dataclass(frozen=True)
class ToolResult:
    call: ToolCall
    content: str


class RequestFailed(Exception):
    """A request that brought no usable reply. Neither `reason` nor `detail` holds the key."""

    def __init__(
        self,
        reason: str,
        detail: str = "",
        *,
        retryable: bool = False,
        retry_after: float = 0,
        partial: Reply | None = None,
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        """Our own message, which is safe to show to anybody."""
        self.detail = detail
        """The provider's message, which may quote the seat's secrets."""
        self.retryable = retryable
        self.retry_after = retry_after
        self.partial = partial
        """The part of the reply that came before it was ended. It is billed, but not played."""


class BadKey(RequestFailed):
    """The provider did not accept the key."""


class CutOff(RequestFailed):
    """A reply reached the output cap. If `retryable`, retry without a delay."""


class Conversation(Protocol):
    """A conversation is append-only, so that the provider can cache its prefix."""

    def add_message(self, results: Sequence[ToolResult], text: str) -> None:
        """Append a result for each call in the last reply, and then a user message."""

    async def ask(self, timeout_s: float) -> Reply:
        """Make one request. It can be repeated after `RequestFailed`."""


class Connection(Protocol):
    model: Model

    def begin(self, system: str, tools: Sequence[Json]) -> Conversation: ...


@asynccontextmanager
async def connect(model: Model, key: str | None) -> AsyncIterator[Connection]:
    """The libraries take seconds to load, so that happens at first use and in a thread."""
    module = "fogline.agents.models.client.connection"
    client = await asyncio.to_thread(importlib.import_module, module)
    connection = await asyncio.to_thread(client.ProviderConnection, model, key)
    async with connection.backend:
        yield connection
