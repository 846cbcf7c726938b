"""What passes between a player and its model, in no provider's format."""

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


class Failure(Exception):
    """A request that brought no usable reply. Neither `reason` nor `detail` holds the key."""

    def __init__(
        self,
        reason: str,
        detail: str = "",
        *,
        passing: bool = False,
        retry_after: float = 0,
        partial: Reply | None = None,
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        """Our own words, which anybody may hear."""
        self.detail = detail
        """The provider's, which may quote the seat's secrets."""
        self.passing = passing
        self.retry_after = retry_after
        self.partial = partial
        """What was written before the provider ended the reply. It is paid for, but not played."""


class BadKey(Failure):
    """The provider did not accept the key."""


class CutOff(Failure):
    """A reply that reached its cap. While that is `passing`, ask again without a pause."""


class Conversation(Protocol):
    """It only grows at its end, so that a provider can cache all that came before."""

    def tell(self, results: Sequence[ToolResult], text: str) -> None:
        """Add a result for each call of the last reply, and then some words."""

    async def ask(self, timeout_s: float) -> Reply:
        """One request. After a `Failure` it can be made again."""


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
