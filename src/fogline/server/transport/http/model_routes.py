"""Routes about language models: which can be had, whether one works, and what they have used."""

from fastapi import APIRouter, Response

from fogline.agents.models.probe import probe
from fogline.agents.models.providers import find_model
from fogline.server.models.api_keys import keys_in, payer_for
from fogline.server.protocol import ModelProvider, ModelsInfo
from fogline.server.transport.http import bodies
from fogline.server.transport.http.callers import Anybody, IsOperator, PerhapsWithToken, WithToken
from fogline.server.transport.http.responses import JsonResponse

router = APIRouter(prefix="/api", tags=["Models"])


@router.get("/models")
async def list_providers(caller: Anybody, operator: IsOperator) -> Response:
    """The providers that you can seat models of, and a seat's usual budget."""
    config = caller.site.config
    providers: list[ModelProvider] = [
        {
            "name": provider.name,
            "title": provider.title,
            "takes_key": provider.takes_keys,
            "server_pays": operator and provider.server_pays,
        }
        for provider in config.providers.values()
        if operator or provider.takes_keys
    ]
    return JsonResponse(ModelsInfo(providers=providers, budget=config.budget))


@router.post("/models/test")
async def test_model(body: bodies.ModelTest, caller: Anybody, operator: IsOperator) -> Response:
    """Makes one small request with the key that a seat would use. Gives `ok` and `message`."""
    site = caller.site
    model = find_model(site.config.providers, body.player)
    key = keys_in(site.config.providers, body.credentials(operator)).get(model.provider.name)
    if payer_for(model.provider, has_key=key is not None, operator=operator) == "server":
        key = model.provider.key
    if not operator:
        site.model_tests.take(caller.address)
    return JsonResponse(await probe(model, key, site.config.patience.timeout_s))


@router.post("/rooms/{code}/keys")
async def send_keys(code: str, caller: WithToken, body: bodies.Paying) -> Response:
    """Host: send your keys again, after the server has restarted."""
    return JsonResponse(
        await caller.ask("keys", code, credentials=body.credentials(operator=False))
    )


@router.get("/rooms/{code}/usage", openapi_extra={"security": [{}]})
async def usage(code: str, caller: PerhapsWithToken) -> Response:
    """For each seat, its model's `usage` and `budget`, or null."""
    return JsonResponse(await caller.ask("usage", code))
