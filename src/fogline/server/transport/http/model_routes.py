"""Routes about language models: which can be had, whether one works, and what they have used."""

import msgspec
from fastapi import APIRouter, Response

from fogline.agents.models.probe import probe
from fogline.agents.models.providers import find_model
from fogline.server.models.api_keys import offered_keys, payer_for
from fogline.server.transport.http import bodies
from fogline.server.transport.http.callers import Anybody, IsOperator, PerhapsWithToken, WithToken
from fogline.server.transport.http.responses import JsonResponse

router = APIRouter(prefix="/api", tags=["Models"])


@router.get("/models")
async def list_providers(caller: Anybody, operator: IsOperator) -> Response:
    """The providers that you can seat models of, and a seat's usual budget."""
    config = caller.site.config
    providers = [
        {
            "name": provider.name,
            "title": provider.title,
            "takes_key": provider.takes_keys,
            "server_pays": operator and provider.server_pays,
        }
        for provider in config.providers.values()
        if operator or provider.takes_keys
    ]
    return JsonResponse({"providers": providers, "budget": msgspec.to_builtins(config.budget)})


@router.post("/models/test")
async def test_model(body: bodies.ModelTest, caller: Anybody, operator: IsOperator) -> Response:
    """Makes one small request with the key that a seat would use. Gives `ok` and `message`."""
    site = caller.site
    model = find_model(site.config.providers, body.player)
    key = offered_keys(site.config.providers, body.offer(operator)).get(model.provider.name)
    if payer_for(model.provider, has_key=key is not None, operator=operator) == "server":
        key = model.provider.key
    if not operator:
        site.model_tests.take(caller.address)
    return JsonResponse(await probe(model, key, site.config.patience.timeout_s))


@router.post("/rooms/{code}/keys")
async def send_keys(code: str, caller: WithToken, body: bodies.Paying) -> Response:
    """Host: send your keys again, after the server has restarted."""
    return JsonResponse(await caller.ask("keys", code, offer=body.offer(operator=False)))


@router.get("/rooms/{code}/usage", openapi_extra={"security": [{}]})
async def usage(code: str, caller: PerhapsWithToken) -> Response:
    """For each seat, its model's `usage` and `budget`, or null."""
    return JsonResponse(await caller.ask("usage", code))
