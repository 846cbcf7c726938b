"""Sends requests to a mock model through the real client, without a match."""

import asyncio
from dataclasses import dataclass, field, replace

from fogline.agents.models.conversation import ToolResult, connect
from fogline.agents.models.options import ModelOptions
from fogline.agents.models.providers import find_model, read_providers
from fogline.agents.models.retries import GaveUp, RetryPolicy, ask
from fogline.agents.models.usage import Usage
from tests.support.providers import SERVER_KEY

_PEEK = {"name": "peek", "description": "Look.", "input_schema": {"type": "object"}}


@dataclass
class Exchange:
    """A `UsageRecorder` that keeps the logged responses, the usage and the replies."""

    replies: list = field(default_factory=list)
    responses: list = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)
    gave_up: str | None = None

    def check_budget(self):
        pass

    def note(self, kind, data):
        if kind == "llm_response":
            self.responses.append(data)

    def spend(self, usage):
        self.usage += usage


def model_at(mock_provider, player, *, environment=None, endpoints=(), **options):
    providers = read_providers(
        mock_provider.environment() | (environment or {}), [*mock_provider.endpoints(), *endpoints]
    )
    return replace(find_model(providers, player), options=ModelOptions(**options))


def scripted(mock_provider, player, script, **options):
    """The model `PROVIDER:NAME` with this script, and the list that its prompts will go into."""
    name = mock_provider.add(script, player.partition(":")[2])
    return model_at(mock_provider, player, **options), mock_provider.prompts[name]


def converse(model, requests=2, conversations=1):
    """As in a decision, each reply is followed by its calls' results and then by more words."""
    exchange = Exchange()

    async def run():
        async with connect(model, SERVER_KEY) as connection:
            for _ in range(conversations):
                conversation, results = connection.begin("Play.", [_PEEK]), []
                for _ in range(requests):
                    conversation.add_message(results, "Your move.")
                    reply = await ask(conversation, exchange, RetryPolicy(60, 0), {"model": "m"})
                    exchange.replies.append(reply)
                    results = [ToolResult(call, "{}") for call in reply.calls]

    try:
        asyncio.run(run())
    except GaveUp as reason:
        exchange.gave_up = str(reason)
    return exchange
