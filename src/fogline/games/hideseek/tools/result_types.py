"""What the tools answer with. Times are minutes after midnight."""

from typing import Literal, NotRequired, TypedDict

from fogline.games.hideseek.terms import CardId, Category, QuestionId
from fogline.games.hideseek.views.types import LegView, TripView
from fogline.rail.units import Km, Minute, StationId, TrainClass, TrainId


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
    """If the limit cut the list short: the `from_time` that carries on."""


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
    status: Literal["proposed", "discussing", "carried_out", "failed", "lost"]
    """`failed`: it could no longer be done. `lost`: a Skip Turn took it."""
    text: str


class QuestionOffer(TypedDict):
    question_id: QuestionId
    category: Category
    text: str
    available: bool
    why_not: NotRequired[str]
    takes: NotRequired[Literal["distance_km", "city"]]
    split: NotRequired[list[int]]
    """How many candidates would give each answer, most first."""


class QuestionList(TypedDict):
    questions: list[QuestionOffer]
    closed: dict[Category, str]
    """The categories that can't be asked now, and why."""
    note: NotRequired[str]


class CandidateView(StationBrief):
    km: Km
    """From the seekers."""
    arrive: Minute | None
    """The earliest that they could be there."""


class CandidateList(TypedDict):
    count: int
    candidates: list[CandidateView]
    """Soonest reached first."""
    by_country: NotRequired[dict[str, int]]


class Kept(TypedDict):
    ok: bool
    hand: list[CardId]
