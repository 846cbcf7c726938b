"""Routes for language models: listing providers, testing a model, keys and usage."""

from fastapi import APIRouter, Response

from fogline.server.models.choices import try_model
from fogline.server.protocol import ModelProvider, ModelsInfo
from fogline.server.transport.http import bodies
from fogline.server.transport.http.callers import Anybody, IsOperator, WithOptionalToken, WithToken
from fogline.server.transport.http.responses import JsonResponse

router = APIRouter(prefix="/api", tags=["Models"])


@router.get("/models")
async def list_providers(caller: Anybody, operator: IsOperator) -> Response:
    """The providers that you can use, and a seat's default budget."""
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


@router.post("/models/test", openapi_extra={"security": [{}]})
async def test_model(
    body: bodies.ModelTest, caller: WithOptionalToken, operator: IsOperator
) -> Response:
    """Makes two full-size requests with a seat's key. Gives `ok`, `message` and `key`."""
    if not operator:
        caller.site.model_tests.take(caller.address)
    player, model, credentials = body.player, body.model_dump()["model"], body.credentials(operator)
    if body.room is None:
        return JsonResponse(await try_model(caller.site.config, player, model, credentials))
    asked = {"player": player, "model": model, "credentials": credentials}
    return JsonResponse(await caller.dispatch("test_model", body.room, **asked))


@router.post("/rooms/{code}/keys")
async def send_keys(code: str, caller: WithToken, body: bodies.Paying) -> Response:
    """Host: send your keys again, after the server has restarted."""
    return JsonResponse(
        await caller.dispatch("keys", code, credentials=body.credentials(operator=False))
    )


@router.post("/rooms/{code}/keys/forget")
async def forget_keys(code: str, caller: Anybody, body: bodies.Paying) -> Response:
    """Delete these keys from the room, which stops using them at once."""
    credentials = body.credentials(operator=False)
    return JsonResponse(await caller.dispatch("forget_keys", code, credentials=credentials))


@router.get("/rooms/{code}/usage", openapi_extra={"security": [{}]})
async def usage(code: str, caller: WithOptionalToken) -> Response:
    """For each seat, the `usage` of its `models` and its `budget`, or null."""
    return JsonResponse(await caller.dispatch("usage", code))
