"""The mission's state, and the types of its part of the view."""

from typing import Literal, TypeAlias, TypedDict

from msgspec import Struct

from fogline.core import Seat
from fogline.games.statecraft.tables import Hour, Treaty, UnitKind
from fogline.games.statecraft.world.hexes import Tile

NATIONS_IN_MISSION = 3

StepId: TypeAlias = Literal["spy", "false_flag", "deal"]
STEPS: tuple[StepId, ...] = ("spy", "false_flag", "deal")


class StepResult(Struct, frozen=True):
    done: bool
    """False if the step was given up, because it could no longer be done or kept failing."""
    text: str


class Mission(Struct):
    """The mission's progress. It contains nothing that is secret from the player."""

    player: Seat
    rival: Seat
    """The nation that hides an army, and that the player frames."""
    neighbour: Seat
    """The rival's ally, which the player sabotages."""
    results: dict[StepId, StepResult] = {}
    setbacks: dict[StepId, str] = {}
    """How the latest try at a step went wrong."""
    sabotages_judged: int = 0
    refused_deals: list[int] = []
    ends_at: Hour | None = None

    @property
    def current(self) -> StepId | None:
        return next((step for step in STEPS if step not in self.results), None)

    @property
    def accomplished(self) -> bool:
        return self.current is None and all(result.done for result in self.results.values())


class SuggestedTerms(TypedDict, total=False):
    money: int
    map: bool
    keep_out: bool
    report_id: int


class SuggestedArguments(TypedDict, total=False):
    unit_ids: list[int]
    tile: Tile
    city_id: Tile
    unit: UnitKind
    frame: Seat
    nation: Seat
    give: SuggestedTerms
    ask: SuggestedTerms
    treaty: Treaty
    deal_id: int
    accept: bool


class SuggestedCall(TypedDict):
    tool: Literal["train", "move", "spy_city", "sabotage", "propose_deal", "answer_deal"]
    arguments: SuggestedArguments


class MissionStep(TypedDict):
    id: StepId
    title: str
    status: Literal["open", "done", "missed"]
    outcome: str | None
    """A description of the result, once the step is no longer open."""


class MissionView(TypedDict):
    steps: list[MissionStep]
    current: StepId | None
    """The first open step. Steps count in whatever order they are done."""
    story: str
    """The reason for the current step, or how the last try at it went wrong."""
    instruction: str
    call: SuggestedCall | None
    """One way to follow the instruction. None while there is only waiting to do."""
