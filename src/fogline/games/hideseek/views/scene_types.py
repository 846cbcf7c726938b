"""The types of the views' `scene` keys: bulky data that only the screen needs."""

from typing import Literal, NotRequired, TypedDict

from fogline.games.hideseek.terms import (
    Category,
    Coins,
    Footstep,
    PhotoSubject,
    QuestionId,
    QuestionStatus,
    RulesetName,
    SpotId,
    Waypoint,
)
from fogline.rail import Km, LatLon, LineId, Minute, RunIndex, StationId


class RulesScene(TypedDict):
    """The numbers of this match, scaled to its map."""

    ruleset: RulesetName
    economy: Literal["cards", "budget"]
    starts_at: Minute
    time_scale: float
    zone_km: Km
    cooldown_minutes: Minute
    question_gap: Minute
    answer_minutes: Minute
    show_candidates: bool
    show_splits: bool
    hider_hears_seekers: bool
    head_start_talk: bool
    endgame: bool
    walk_metres_per_minute: float
    search_minutes: Minute


class MotionScene(TypedDict):
    track: list[Waypoint]
    """Where they have been. It is never empty."""
    path: list[Waypoint]
    """Where they are expected to go from the end of `track`. Before its first time and after its
    last, they stand still."""
    run: RunIndex | None
    """The train that they are on."""


class PurseScene(TypedDict):
    at: Minute
    coins: Coins
    per_minute: Coins
    """The income minus the fare, from `at` on."""


class Circle(TypedDict):
    centre: LatLon
    radius_km: Km


class Side(TypedDict):
    """One side of the parallel or the meridian through a point."""

    through: LatLon
    side: Literal["north", "south", "east", "west"]


class Nearer(TypedDict):
    """The area that is nearer to `site` than to any of `others`."""

    site: LatLon
    others: list[LatLon]


class Overlay(TypedDict):
    """The hider is inside, or outside, the area that the given shapes have in common."""

    inside: bool
    circle: NotRequired[Circle]
    side: NotRequired[Side]
    nearer: NotRequired[Nearer]
    country: NotRequired[str]


class TownCircle(TypedDict):
    centre: tuple[int, int]
    radius_m: int


class TownSide(TypedDict):
    through: tuple[int, int]
    side: Literal["north", "south", "east", "west"]


class TownOverlay(TypedDict):
    """An `Overlay` in a town, whose points are metres east and north of the station."""

    inside: bool
    circle: NotRequired[TownCircle]
    side: NotRequired[TownSide]


class Photo(TypedDict):
    subject: PhotoSubject
    value: str


class AskedScene(TypedDict):
    question_id: QuestionId
    category: Category
    text: str
    status: QuestionStatus
    asked_at: Minute
    asked_from: LatLon
    asked_near: StationId
    asked_on_line: LineId | None
    moved_to: LatLon | None
    """Where a thermometer was read."""
    distance_km: Km | None
    city: str | None
    randomized: bool
    answered_at: Minute | None
    answer: str | None
    counts: bool
    """False once a Move has made it stale."""
    photo: Photo | None
    overlay: Overlay | None
    """Null where the answer has no outline, and in a Fog of War."""
    asked_in_town: tuple[int, int] | None
    """Where the seekers stood, for a question of the end game. Its candidates are spots."""
    town_overlay: TownOverlay | None
    ruled_out: list[StationId | SpotId] | None
    """The candidates that this answer struck off. Null while candidates are not shown."""
    candidates_left: int | None


class QuestionEntry(TypedDict):
    question_id: QuestionId
    category: Category
    text: str
    takes: NotRequired[Literal["distance_km", "city"]]
    """An optional field of the `ask_question` action."""
    radius_km: NotRequired[Km]


class PriceScene(TypedDict):
    draw: int
    keep: int
    tokens: int


class CategoryScene(PriceScene):
    category: Category
    left: int | None
    """How many more times it may be asked, where that is limited."""
    available: bool
    why_not: str | None
    ready_at: Minute | None
    """When the category opens, if only time is in the way."""


class QuestionsScene(TypedDict):
    catalogue: list[QuestionEntry]
    """The questions on offer. In the end game they are the town's."""
    cities: list[str]
    """The names that `city` may take."""
    categories: list[CategoryScene]
    prices: dict[QuestionId, PriceScene]
    """The prices of questions that were asked before, and so cost more than their category."""
    unavailable: dict[QuestionId, str]
    """Questions that make no sense from where the seekers are, and why."""
    log: list[AskedScene]
    visited: list[StationId]
    """Where the seekers have stood since the hider last settled."""
    hider_left: StationId
    hider_left_at: Minute
    """The start station and time, or those of the latest Move."""
    hider_settled_by: Minute


class RevealScene(TypedDict):
    station_id: StationId
    hider_track: list[Waypoint]
    hider_stations: list[StationId]
    """Where the hider got on and off, in order."""
    spot_id: SpotId | None
    """Null if there was no end game."""
    hider_walk: list[Footstep]
    hand: list[str]
    """The names of the cards held at the end."""
    trap: StationId | None
    trap_minutes: Minute
    ended_at: Minute
    candidate_counts: list[tuple[Minute, int]]
