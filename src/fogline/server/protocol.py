"""The JSON that the server sends, as docs/api.md describes it.

`python -m scripts.generate` writes the web app's types from these.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict, cast

import msgspec

from fogline.agents.models.options import Effort
from fogline.agents.models.usage import Budget, Usage
from fogline.core import Json, Refusal, Seat, Time
from fogline.core.play.credits import Credit
from fogline.core.play.stand_ins import SeatChange

ClockKind: TypeAlias = Literal["realtime", "lockstep"]
Status: TypeAlias = Literal["lobby", "playing", "finished", "faulted"]
Paused: TypeAlias = Literal["host", "key", "quiet", "full"]
"""Why a match is paused: the host paused it, a model's API key is missing, all its people have
disconnected, or the server is already running as many matches as it may."""


class ServerInfo(TypedDict):
    version: str
    operator: bool
    join_url: str
    reachable: bool
    mcp_command: list[str] | None
    """The command line for `fogline mcp`. Only the operator on the server's machine gets it."""


class Seating(TypedDict):
    least: int
    most: int
    default: list[str]
    elastic: bool


class GameInfo(TypedDict):
    id: str
    title: str
    summary: str
    time_unit: str
    seats: Seating
    seats_follow_settings: bool
    bots: list[str]
    host_speeds: list[float]
    settings_schema: Json
    options_schema: Json
    screen: str | None
    """The URL of the JavaScript module that draws the game, if its package has one."""


class ToolInfo(TypedDict):
    name: str
    description: str
    input_schema: Json
    roles: list[str] | None
    phases: list[str] | None
    reads: bool


class GameDetails(GameInfo):
    briefing: str
    tools: list[ToolInfo]


class ModelProvider(TypedDict):
    name: str
    title: str
    takes_key: bool
    server_pays: bool


class ModelsInfo(TypedDict):
    providers: list[ModelProvider]
    budget: Budget


class ModelChoices(TypedDict):
    """What a host may choose for a model's seat."""

    reasoning_effort: Effort | None
    persona: str


class ModelVerdict(TypedDict):
    ok: bool
    message: str
    key: Literal["sent", "room", "server"]
    """Which key was tried: the request's, the one that the room holds, or the server's."""


class ModelUsage(TypedDict):
    player: str
    usage: Usage


class SeatUsage(TypedDict):
    usage: Usage
    """The total for all the models that have played this seat in this match."""
    budget: Budget
    models: list[ModelUsage]


class RoomSeat(TypedDict):
    player: str
    name: str | None
    ready: bool
    present: bool
    options: dict[str, Json]
    note: str | None
    stand_in: NotRequired[bool]
    needs_key: NotRequired[bool]
    model: NotRequired[ModelChoices]
    reserved: NotRequired[bool]
    left: NotRequired[bool]


class Outcome(TypedDict):
    scores: list[float]
    ranks: list[int]
    details: dict[str, Json]
    seat_changes: NotRequired[list[SeatChange]]
    played_by: NotRequired[list[list[Credit]]]


class Room(TypedDict):
    game: str
    status: Status
    settings: dict[str, Json]
    clock: ClockKind
    seed_chosen: bool
    paused: Paused | None
    speed: float
    host_seat: Seat | None
    seats: list[RoomSeat]
    outcome: Outcome | None
    replay: str | None
    fault: str | None
    stopped: bool


class RoomWithInvite(Room):
    invite: str


class CreatedRoom(TypedDict):
    code: str
    host_token: str


class Joined(TypedDict):
    seat: Seat
    token: str


class ListedRoom(TypedDict):
    code: str
    game: str
    status: Status
    paused: Paused | None
    stopped: bool
    people: int
    bots: int
    models: int
    sockets: int
    address: str
    idle_seconds: int


class RoomList(TypedDict):
    """The rooms in this node's memory, for the operator."""

    rooms: list[ListedRoom]
    running: int
    max_matches: int


class ListedMap(TypedDict):
    """A map that can't be read has a `fault`, and its counts are 0."""

    name: str
    title: str
    imported: bool
    stations: int
    lines: int
    trips: int
    credit: str
    fault: str | None


class MapList(TypedDict):
    """The maps, for the operator, and how many files and bytes one upload may have."""

    maps: list[ListedMap]
    max_feeds: int
    max_bytes: int


class ImportReport(TypedDict):
    """The sentences of an import's summary, by kind."""

    overview: list[str]
    warnings: list[str]
    dropped: list[str]
    mended: list[str]


class GameEvent(TypedDict):
    at: Time
    kind: str
    text: str
    data: dict[str, Json]


class LogEntry(TypedDict):
    time: Time
    wall_time: float
    seat: Seat | None
    type: str
    data: Json


class Countdown(TypedDict):
    left: float
    seconds: float


class Fault(TypedDict):
    code: str
    message: str
    hint: NotRequired[str]
    reason: NotRequired[str]
    """Why a roster was refused, as a code that the page can translate."""


class RoomMessage(msgspec.Struct, tag="room"):
    room: Room
    seat: Seat | None
    host: bool


class ViewMessage(msgspec.Struct, tag="view"):
    view: dict[str, Json] | None
    now: Time
    speed: float
    wall_limits: dict[str, Countdown]


class PatchMessage(msgspec.Struct, tag="patch", gc=False):
    n: int
    now: Time
    ops: list[Json]
    events: list[GameEvent] | msgspec.UnsetType = msgspec.UNSET
    speed: float | msgspec.UnsetType = msgspec.UNSET
    wall_limits: dict[str, Countdown] | msgspec.UnsetType = msgspec.UNSET


class RecapMessage(msgspec.Struct, tag="recap"):
    events: list[GameEvent]


class ResultMessage(msgspec.Struct, tag="result", gc=False):
    id: int | str | None
    result: Json


class ErrorMessage(msgspec.Struct, tag="error"):
    id: int | str | None
    error: Fault


class LogMessage(msgspec.Struct, tag="log"):
    entries: list[LogEntry]
    reset: bool


class PongMessage(msgspec.Struct, tag="pong"):
    pass


ServerMessage: TypeAlias = (
    RoomMessage
    | ViewMessage
    | PatchMessage
    | RecapMessage
    | ResultMessage
    | ErrorMessage
    | LogMessage
    | PongMessage
)


def error_message(request_id: int | str | None, refusal: Refusal) -> ErrorMessage:
    return ErrorMessage(request_id, cast(Fault, refusal.to_json()))
