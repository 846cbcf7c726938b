"""Tries a model and a key with one tiny request, and says what is wrong."""

from fogline.agents.models.exchange import Failure, connect
from fogline.agents.models.providers import Model
from fogline.core import Json

_TOOL = {
    "name": "ready",
    "description": "Say that you are ready to play.",
    "input_schema": {"type": "object", "properties": {}},
}


async def probe(model: Model, key: str | None, timeout_s: float) -> Json:
    async with connect(model, key) as connection:
        conversation = connection.begin("You play a game by calling tools.", [_TOOL])
        conversation.tell([], "Call the tool `ready`.")
        try:
            reply = await conversation.ask(timeout_s)
        except Failure as failure:
            said = f" It said: {failure.detail}" if failure.detail else ""
            return {"ok": False, "message": failure.reason + said}
    answered = f"{model.name} answered in {reply.usage.seconds:.1f} s"
    if not any(call.tool == _TOOL["name"] for call in reply.calls):
        return {"ok": False, "message": f"{answered}, but did not call the tool it was given."}
    return {"ok": True, "message": f"{answered}, and can call tools."}
