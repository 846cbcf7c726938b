"""What the host and each player may choose."""

from typing import Annotated, Literal

from pydantic import Field, ValidationInfo, field_validator

from fogline.core import Settings
from fogline.games.hideseek.terms import RulesetName
from fogline.rail import Mode

_Corner = tuple[Annotated[float, Field(ge=-90, le=90)], Annotated[float, Field(ge=-180, le=180)]]


class HideSeekSettings(Settings):
    ruleset: RulesetName = Field(
        "simple",
        title="Rules",
        description="Full has costlier questions, an end game in town, and two to six seats.",
    )
    map: str = Field("europe", max_length=80, title="Map", description="The railway to play on.")
    play_area: list[_Corner] | None = Field(
        None,
        min_length=3,
        max_length=64,
        title="Play area",
        description="A polygon of [latitude, longitude] corners. By default the whole map.",
    )
    lines_off: list[Annotated[str, Field(max_length=200)]] = Field(
        [],
        max_length=2000,
        title="Lines switched off",
        description="Lines that do not run, by id or name, operator:NAME or class:NAME.",
    )
    modes_off: list[Mode] = Field(
        [], max_length=5, title="Modes switched off", description="Modes that do not run."
    )
    start_station: str | None = Field(
        None,
        max_length=200,
        title="Start station",
        description="Where every round starts, by id or name. By default a random hub.",
    )
    rounds: Literal[1, 3] | None = Field(
        None, validate_default=True, title="Rounds", description="By default everybody hides once."
    )
    hiding_minutes: int | None = Field(
        None,
        ge=1,
        le=720,
        title="Head start",
        description="Game minutes for hiding. By default the map's own: 240 on the built-in maps.",
    )
    seeking_minutes: int | None = Field(
        None,
        ge=1,
        le=1440,
        title="Time limit",
        description="Game minutes for seeking. By default it fits the map and the rules.",
    )
    question_gap: int | None = Field(
        None,
        ge=0,
        le=240,
        title="Gap between questions",
        description="Game minutes; 0 leaves only the cooldowns. By default it fits the map.",
    )
    economy: Literal["cards", "budget"] = Field(
        "cards",
        title="Economy",
        description="Answers earn the hider cards, or questions cost the seekers tokens.",
    )
    disruptions: bool = Field(
        True, title="Disruptions", description="Weather, delays, cancellations and strikes."
    )
    accidents: Literal["fatal", "harmless", "off"] = Field(
        "fatal",
        title="Accidents",
        description="Whether an accident can end a round. There are none without disruptions.",
    )
    hider_hears_seekers: bool = Field(
        True,
        title="Hider hears the seekers",
        description="The hider follows the seekers' proposals and talk.",
    )
    show_candidates: bool = Field(
        True,
        title="Show candidates",
        description="Mark the stations where the hider could still be.",
    )
    show_splits: bool | None = Field(
        None,
        title="Show splits",
        description="Count how a question would split the candidates. By default only in simple.",
    )

    @field_validator("rounds")
    @classmethod
    def _three_if_simple(cls, rounds: int | None, info: ValidationInfo) -> int | None:
        """Default to 3 under the simple rules, because existing clients expect a number here."""
        return 3 if rounds is None and info.data.get("ruleset") == "simple" else rounds


class PlayerOptions(Settings):
    release_at_once: bool = Field(
        False,
        title="Answer at once",
        description="As the hider, release every answer at once, with no time to veto it.",
    )
