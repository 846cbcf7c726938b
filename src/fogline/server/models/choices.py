"""The options that a host can set for a model's seat, and the Test button that tries them."""

from dataclasses import replace
from typing import Literal

from fogline.agents.models.options import ModelOptions
from fogline.agents.models.probe import probe
from fogline.agents.models.providers import find_model
from fogline.server.config import Config
from fogline.server.models.api_keys import ApiKeys, Credentials, keys_in, payer_for
from fogline.server.protocol import ModelChoices, ModelVerdict

MAX_PERSONA_LENGTH = 2000


def options_from(choices: ModelChoices | None) -> ModelOptions:
    if choices is None:
        return ModelOptions()
    effort, persona = choices["reasoning_effort"], choices["persona"]
    return ModelOptions(reasoning_effort=effort, system_prompt=persona)


def choices_in(options: ModelOptions) -> ModelChoices:
    return ModelChoices(reasoning_effort=options.reasoning_effort, persona=options.system_prompt)


async def try_model(
    config: Config,
    player: str,
    choices: ModelChoices | None,
    credentials: Credentials,
    room_keys: ApiKeys | None = None,
    lender: str = "",
) -> ModelVerdict:
    """Test a model, with the key that `ApiKeys.assign_payers` would choose for this request."""
    model = replace(find_model(config.providers, player), options=options_from(choices))
    sent = keys_in(config.providers, credentials).get(model.provider.name)
    key = sent or (room_keys.key_for(lender, model.provider) if room_keys else None)
    whose: Literal["sent", "room", "server"] = "sent" if sent else "room"
    if payer_for(model.provider, has_key=bool(key), operator=credentials["operator"]) == "server":
        key, whose = model.provider.key, "server"
    verdict: ModelVerdict = await probe(model, key, config.retry_policy.timeout_s) | {"key": whose}
    return verdict
