"""A request and a reply in no provider's format."""

import base64
import json
from dataclasses import dataclass


@dataclass
class Prompt:
    """`turns` are (user | model | tool, text)."""

    model: str
    system: str
    tools: dict
    turns: list
    body: dict
    cap: int | None = None
    """The most tokens that the reply may have."""
    path: str = ""


@dataclass
class Answer:
    """Each call is (id, tool, arguments). `finish` is None, "length" or "content_filter"."""

    text: str
    calls: list
    reasoning: str
    input_tokens: int
    output_tokens: int
    finish: str | None = None


def call_id(number, *, reasoned):
    """Nine letters and digits, as Mistral requires. The first marks whether reasoning must be sent
    back with the call."""
    return f"{'r' if reasoned else 'c'}{number:08}"


def owes_reasoning(call_ids):
    return any(each.startswith("r") for each in call_ids)


def signature(reasoning):
    """A signature of the text, so that reasoning that is sent back altered can be detected."""
    return base64.urlsafe_b64encode(f"signed:{reasoning}".encode()).decode()


def text_of(content):
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


def encoded(given):
    return given if isinstance(given, str) else json.dumps(given)
