"""How one player's model is prompted and sampled."""

from typing import Annotated, Literal, TypeAlias

import msgspec

Effort: TypeAlias = Literal["none", "low", "medium", "high"]


class ModelOptions(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """None leaves a choice to the provider."""

    system_prompt: str = ""
    """Follows the game's briefing. In a room it is the seat's persona."""
    briefing: bool = True
    """False leaves the game's briefing out, so that `system_prompt` takes its place."""
    temperature: Annotated[float, msgspec.Meta(ge=0, le=2)] | None = None
    reasoning_effort: Effort | None = None
    max_output_tokens: Annotated[int, msgspec.Meta(ge=1)] | None = None
    """The limit for one reply, including its reasoning."""
