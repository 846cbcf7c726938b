"""Tests a model and its key with two requests of realistic size, and reports what is wrong.

The second request sends back a tool call, its result and the model's reasoning, which is where
servers differ most. A server that truncates a prompt gives no error, but its token count shows it.
"""

from fogline.agents.models.conversation import (
    Conversation,
    CutOff,
    Reply,
    RequestFailed,
    ToolResult,
    connect,
)
from fogline.agents.models.providers import Model
from fogline.core import Json

_PASSWORD = "marmalade"
_TOOL: Json = {
    "name": "ready",
    "description": "Say that you are ready to play.",
    "input_schema": {
        "type": "object",
        "properties": {"password": {"type": "string", "description": "The one you were told."}},
        "required": ["password"],
    },
}
_RULES = f"The password is {_PASSWORD}. You play a game by calling tools."
# Each of these words takes at least one token, so the word count is a lower bound.
_NOTE = "The morning train leaves the river station and stops at every small town along the line."
_NOTES = " ".join([_NOTE] * 470)
_MIN_TOKENS = len(_NOTES.split())
_FIRST = f"These notes need no answer:\n{_NOTES}\n\nCall the tool `ready` with the password."
_SECOND = "Call the tool `ready` once more, with the same password."
_MORE_CONTEXT = (
    "Give the model a context of 16,000 tokens or more: for Ollama, start it with "
    "OLLAMA_CONTEXT_LENGTH=16384, and for llama.cpp, with -c 16384."
)


class _ProbeFailed(Exception):
    """The message says why the model cannot play."""


async def probe(model: Model, key: str | None, timeout_s: float) -> Json:
    async with connect(model, key) as connection:
        system = f"{_RULES}\n\n{model.options.system_prompt}".strip()
        conversation = connection.begin(system, [_TOOL])
        try:
            conversation.add_message([], _FIRST)
            first = await _call_from(model, conversation, timeout_s)
        except _ProbeFailed as failed:
            return {"ok": False, "message": str(failed)}
        try:
            conversation.add_message(
                [ToolResult(call, '{"ok":true}') for call in first.calls], _SECOND
            )
            second = await _call_from(model, conversation, timeout_s)
        except _ProbeFailed as failed:
            lead = "The first request worked, but not the second, which returns a tool's result."
            return {"ok": False, "message": f"{lead} {failed}"}
    return {"ok": True, "message": _verdict(model, first, second)}


async def _call_from(model: Model, conversation: Conversation, timeout_s: float) -> Reply:
    reply = await _whole_reply(conversation, timeout_s)
    tokens = reply.usage.input_tokens
    # A server may leave cached tokens out of its count. The password then shows that it read all.
    if reply.counted and tokens < _MIN_TOKENS and not _knows_password(reply):
        raise _ProbeFailed(
            f"{model.provider.title} cut the prompt short without saying so: it read {tokens:,} "
            f"of about 8,000 tokens. {_MORE_CONTEXT}"
        )
    if not any(call.tool == _TOOL["name"] for call in reply.calls):
        raise _ProbeFailed(
            f"{model.name} answered in {reply.usage.seconds:.1f} s, but did not call the tool it "
            "was given. Choose a model that is trained to call tools."
        )
    if not reply.counted and not _knows_password(reply):
        raise _ProbeFailed(
            f"{model.name} did not know a word from the start of the prompt, so "
            f"{model.provider.title} has probably cut the prompt short. {_MORE_CONTEXT}"
        )
    return reply


async def _whole_reply(conversation: Conversation, timeout_s: float) -> Reply:
    """Retry only a reply that was cut off. The user is waiting, so report an outage at once."""
    while True:
        try:
            return await conversation.ask(timeout_s)
        except RequestFailed as failure:
            if not (isinstance(failure, CutOff) and failure.retryable):
                said = f" It said: {failure.detail}" if failure.detail else ""
                raise _ProbeFailed(failure.reason + said) from None


def _knows_password(reply: Reply) -> bool:
    return _PASSWORD in f"{reply.text} {[call.arguments for call in reply.calls]}".lower()


def _verdict(model: Model, first: Reply, second: Reply) -> str:
    seconds = first.usage.seconds + second.usage.seconds
    verdict = (
        f"{model.name} answered two full-size requests in {seconds:.1f} s, and can call tools."
    )
    if first.ignored:
        names = " or ".join(option.replace("_", " ") for option in first.ignored)
        verdict += f" It takes no {names} as it is set up, so that is left out."
    if not (_knows_password(first) and _knows_password(second)):
        verdict += " It missed a word from the start of the prompt, so it may play poorly."
    return verdict
