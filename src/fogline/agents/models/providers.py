"""The model providers. Their URLs come only from the operator, never from a request."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias
from urllib.parse import urlsplit

from fogline.agents.models.options import ModelOptions
from fogline.core import Refusal
from fogline.core.contract.refusal import quoted

Wire: TypeAlias = Literal["anthropic", "openai", "google", "compatible"]

_BUILT_IN: list[tuple[Wire, str, tuple[str, ...], str]] = [
    ("anthropic", "Anthropic", ("ANTHROPIC_API_KEY",), "ANTHROPIC_BASE_URL"),
    ("openai", "OpenAI", ("OPENAI_API_KEY",), "OPENAI_BASE_URL"),
    ("google", "Google Gemini", ("GEMINI_API_KEY", "GOOGLE_API_KEY"), "GOOGLE_GEMINI_BASE_URL"),
]
_ALIASES = {"gemini": "google"}
_RESERVED = {"open", "bot", *_ALIASES, *(row[0] for row in _BUILT_IN)}
_ENDPOINT_NAME = re.compile(r"[a-z][a-z0-9_-]{0,29}")
# Gemini puts the name in a URL path, so the name must not allow path traversal.
_MODEL_NAME = re.compile(r"(?!.*(\.\.|//))[A-Za-z0-9@~][A-Za-z0-9._:/@+~-]{0,149}")


@dataclass(frozen=True)
class Provider:
    name: str
    title: str
    wire: Wire
    key_variable: str
    base_url: str | None = field(default=None, repr=False)
    key: str | None = field(default=None, repr=False)
    """The server's own API key, if it has one."""

    @property
    def server_pays(self) -> bool:
        """Whether the provider can be used without a key from a host."""
        return self.key is not None or self.wire == "compatible"

    @property
    def address_setting(self) -> str:
        """The name of the setting in which the operator sets `base_url`."""
        variables = {wire: url for wire, _, _, url in _BUILT_IN}
        return variables.get(self.wire, f"the URL of --endpoint {self.name}")

    @property
    def takes_keys(self) -> bool:
        """Whether hosts may use their own keys. A keyless endpoint would accept any key, so only
        the operator may use it."""
        return self.key is not None or self.wire != "compatible"


@dataclass(frozen=True)
class Model:
    provider: Provider
    name: str
    options: ModelOptions = field(default_factory=ModelOptions)

    def __str__(self) -> str:
        return f"{self.provider.name}:{self.name}"


Providers: TypeAlias = Mapping[str, Provider]


def is_model(player: str) -> bool:
    return ":" in player and not player.startswith("bot:")


def read_providers(environment: Mapping[str, str], endpoints: Sequence[str] = ()) -> Providers:
    """Return the three built-in providers, and an OpenAI-compatible one for each `NAME=URL`."""

    def setting(*variables: str) -> str | None:
        return next(filter(None, (environment.get(name, "").strip() for name in variables)), None)

    providers: dict[str, Provider] = {
        wire: Provider(wire, title, wire, keys[0], setting(url), setting(*keys))
        for wire, title, keys, url in _BUILT_IN
    }
    for name, url in map(_endpoint, endpoints):
        variable = f"{name.upper().replace('-', '_')}_API_KEY"
        title = name.capitalize()
        providers[name] = Provider(name, title, "compatible", variable, url, setting(variable))
    return providers


def _endpoint(text: str) -> tuple[str, str]:
    name, _, url = (part.strip() for part in text.partition("="))
    parts = urlsplit(url)
    if not _ENDPOINT_NAME.fullmatch(name) or parts.scheme not in ("http", "https"):
        raise ValueError(
            "Write --endpoint as NAME=URL, with the name in lower case, "
            "such as ollama=http://localhost:11434/v1."
        )
    if name in _RESERVED:
        raise ValueError(f"An endpoint cannot be named {name}. Choose another name.")
    return name, url


def find_provider(providers: Providers, name: str) -> Provider:
    if provider := providers.get(_ALIASES.get(name, name)):
        return provider
    message = (
        f"There is no model provider {quoted(name, 20)} here. Choose from: {', '.join(providers)}."
    )
    raise Refusal("unknown_player", message, "The operator can add others with --endpoint.")


def find_model(providers: Providers, player: str) -> Model:
    prefix, _, name = player.partition(":")
    provider = find_provider(providers, prefix)
    if not _MODEL_NAME.fullmatch(name):
        message = f"{quoted(name)} is not a model's name. Write it as {provider.title} lists it."
        raise Refusal("unknown_player", message)
    return Model(provider, name)
