"""The tools' result types. Times are minutes after midnight."""

from typing import Literal, NotRequired, TypedDict

from fogline.games.hideseek.terms import CardId, Category, QuestionId, SpotId
from fogline.games.hideseek.views.scene_types import Overlay, TownOverlay
from fogline.games.hideseek.views.types import LegView, TripView
from fogline.rail import Km, Minute, StationId, TrainClass, TrainId


class Done(TypedDict):
    ok: bool
    text: str


class StationBrief(TypedDict):
    station_id: StationId
    name: str
    country: NotRequired[str]


class FoundStations(TypedDict):
    stations: list[StationBrief]


class StationInfo(StationBrief):
    lat: float
    lon: float
    hub: bool
    change_minutes: Minute
    lines: list[str]
    facts: dict[str, str]
    """What the questions can ask about it."""


class BoardEntry(TypedDict):
    train_id: TrainId
    train_class: TrainClass
    operator: str
    destination_id: StationId
    destination: str
    origin_id: NotRequired[StationId]
    """On a board of arrivals."""
    platform: str
    scheduled: Minute
    expected: Minute | None
    fare: int
    status: Literal["scheduled", "on_time", "delayed", "cancelled"]


class Board(TypedDict):
    station_id: StationId
    trains: list[BoardEntry]
    more_from: Minute | None
    """If the limit cut the list short, the `from_time` that gives the next page."""


class ConnectionView(TypedDict):
    station_id: StationId
    name: str
    minutes: Minute
    trains_a_day: int
    classes: list[TrainClass]
    """Empty for a walk."""


class Connections(TypedDict):
    station_id: StationId
    connections: list[ConnectionView]
    """The stations that one train or one walk reaches, nearest first."""
    total: int


class TravelArguments(TypedDict):
    destination_id: StationId
    train_id: NotRequired[TrainId]


class RouteView(TypedDict):
    depart: Minute
    arrive: Minute
    duration: Minute
    changes: int
    cost: int
    legs: list[LegView]
    travel_with: TravelArguments | None


class Routes(TypedDict):
    routes: list[RouteView]
    """The earliest arrival first, then the more direct or cheaper ones."""


class Travelling(TypedDict):
    ok: bool
    trip: TripView


class Decision(TypedDict):
    status: Literal["proposed", "discussing", "carried_out", "declined", "failed", "lost"]
    """`failed` means that the action was no longer possible, and `lost` that a Skip Turn cancelled
    it."""
    text: str
    hint: NotRequired[str]


class QuestionOffer(TypedDict):
    question_id: QuestionId
    category: Category
    text: str
    available: bool
    why_not: NotRequired[str]
    takes: NotRequired[Literal["distance_km", "city"]]
    split: NotRequired[list[int]]
    """How many candidates would give each answer, most first."""
    outline: NotRequired[str]
    """If splits are not shown, what a map would add to the question's text."""
    repeat_price: NotRequired[str]
    preview_scene: NotRequired[list[Overlay]]
    town_preview_scene: NotRequired[TownOverlay | None]


class QuestionList(TypedDict):
    questions: list[QuestionOffer]
    closed: dict[Category, str]
    """The categories that can't be asked now, and why."""
    no_use: NotRequired[list[QuestionId]]
    """With few candidates left: the questions that all of them would answer alike."""
    prices: NotRequired[dict[Category, str]]


class CandidateView(StationBrief):
    km: Km
    """The distance from the caller."""
    arrive: Minute | None
    """The earliest time at which the caller could be there."""
    lat: NotRequired[float]
    lon: NotRequired[float]
    """`lat` and `lon` are given only to seekers who are not shown splits."""


class CandidateList(TypedDict):
    count: int
    candidates: list[CandidateView]
    """Soonest reached first."""
    by_country: NotRequired[dict[str, int]]


class Kept(TypedDict):
    ok: bool
    hand: list[CardId]


class SpotInfo(TypedDict):
    spot_id: SpotId
    name: str
    x: int
    y: int
    walk_minutes: Minute
    quarter: str
    side_of_tracks: int
    indoors: bool
    busy: bool
    possible: NotRequired[bool]
    """Whether the hider could be here. It is given only in the end game, if candidates are
    shown."""


class TownInfo(TypedDict):
    name: str
    x: int
    y: int
    """Where the caller is."""
    search_minutes: Minute
    spots: list[SpotInfo]
