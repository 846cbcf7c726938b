"""Converts a player's options into request settings, including the cap on a reply's length."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fogline.agents.models.providers import Model

OUTPUT_CAPS = (4_096, 16_384, 32_000, 64_000)
"""The cap moves up these steps when replies are cut off. Old and small models reject high caps."""

_FIRST_CAP_FOR_EFFORT = {"low": 16_384, "medium": 16_384, "high": 32_000}


@dataclass(frozen=True)
class Settings:
    request: Mapping[str, Any]
    first_cap: int
    ignored: tuple[str, ...]
    """The options that were set, but that this model does not take."""


def settings_for(model: Model, profile: Mapping[str, Any]) -> Settings:
    """`profile` is pydantic-ai's description of the model's capabilities."""
    options, wire = model.options, model.provider.wire
    request: dict[str, Any] = {"max_retries": 0}
    if wire == "anthropic":
        request["cache"] = True  # Other providers cache a repeated prefix by default.
    ignored = []

    effort = options.reasoning_effort
    if effort is not None:
        if profile.get("supports_thinking") or profile.get("thinking_always_enabled"):
            request["thinking"] = False if effort == "none" else effort
        elif wire in ("openai", "compatible") and not model.name.startswith(("gpt-3", "gpt-4")):
            # pydantic-ai does not know this model, so send the effort and let its server decide.
            request["openai_reasoning_effort"] = effort
        else:
            ignored.append("reasoning_effort")
            effort = None
    reasons = bool(
        profile.get("thinking_always_enabled")
        or (profile.get("thinking_enabled_by_default") if effort is None else effort != "none")
    )

    if options.temperature is not None:
        if _takes_temperature(profile, reasons=reasons):
            request["temperature"] = options.temperature
            if wire == "anthropic":
                # The newer version of the API refuses a temperature for every model.
                request["extra_headers"] = {"anthropic-version": "2023-06-01"}
        else:
            ignored.append("temperature")

    default_cap = _FIRST_CAP_FOR_EFFORT.get(effort or "", OUTPUT_CAPS[1 if reasons else 0])
    return Settings(request, options.max_output_tokens or default_cap, tuple(ignored))


def _takes_temperature(profile: Mapping[str, Any], *, reasons: bool) -> bool:
    if profile.get("anthropic_disallows_sampling_settings"):
        return False
    if profile.get("openai_supports_reasoning"):
        return bool(profile.get("openai_supports_reasoning_effort_none")) and not reasons
    return not (reasons and profile.get("anthropic_restricts_sampling_with_thinking"))
