"""News, messages, reports and timeline entries. They are never mutated, so the state and the views
can share them."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from fogline.core import Seat
from fogline.games.statecraft.tables import BuildingKind, Hour, UnitKind
from fogline.games.statecraft.world.hexes import Tile

NewsKind: TypeAlias = Literal[
    "city",
    "production",
    "research",
    "arrival",
    "ruins",
    "shortage",
    "battle",
    "pillage",
    "capture",
    "war",
    "treaty",
    "offer",
    "defeat",
    "sabotage",
    "report",
    "spy_detected",
    "satellite",
    "uranium",
    "bomb",
    "deal",
    "promise",
    "accusation",
    "border",
    "mission",
]


class News(TypedDict):
    id: int
    """Numbered from 1 for each nation."""
    at: Hour
    kind: NewsKind
    text: str
    alert: bool
    tile: Tile | None
    """The tile that the map shows when the news item is clicked."""
    nation: Seat | None
    """The other nation involved. An `offer` is open while `offers` has one from this nation."""
    suspect: Seat | None
    """Who is blamed for a sabotage, rightly or not."""
    deal_id: NotRequired[int]
    """The deal is open while `deals` holds this id."""


class Message(TypedDict):
    at: Hour
    sender: Seat
    to: Seat | None
    """None for a public message. A message to the sender's own nation is a note to its staff."""
    said: str
    player: NotRequired[str]
    """The name of the player who wrote it. Set only after the seat has changed hands."""
    number: NotRequired[int]
    """The message's position in its reader's chat, from 1."""


class Report(TypedDict):
    """A spy's report. An intercept has `messages`, and a city report has the city's details."""

    kind: Literal["city", "comms"]
    id: int
    at: Hour
    nation: Seat
    city_id: Tile
    name: str
    population: NotRequired[int]
    buildings: NotRequired[dict[BuildingKind, int]]
    garrison: NotRequired[dict[UnitKind, int]]
    making: NotRequired[UnitKind | BuildingKind | None]
    messages: NotRequired[list[Message]]
    source: NotRequired[Seat]
    """The nation that gave it to you, if your own spies did not."""
    forged: NotRequired[bool]
    """You forged it yourself. Nobody else's copy says so."""
    disproved: NotRequired[bool]
    """Something that you saw later contradicts the report."""


SecretKind: TypeAlias = Literal[
    "sabotage",
    "spy_city",
    "spy_comms",
    "campaign",
    "satellite",
    "uranium",
    "bomb",
    "war",
    "treaty",
    "capture",
    "defeat",
    "deal",
    "promise",
    "breach",
    "forgery",
    "report_passed",
    "exposed",
    "accusation",
    "denial",
    "believed",
]


class Secret(TypedDict):
    """A line of the declassified timeline."""

    at: Hour
    kind: SecretKind
    text: str
    actor: Seat
    target: Seat | None
    tile: Tile | None
    framed: Seat | None
    """Whom the saboteur tried to frame."""
    suspect: Seat | None
    """Whom the victim blamed."""
    report: Report | None
    """The report as the spy's nation received it."""
    truth: Report | None
    """The accurate report, if the one received was false or garbled."""
    subject: NotRequired[Seat]
    """A third nation involved, such as the one that a campaign smears."""
    lie: NotRequired[bool]
    """Whether somebody set out to deceive, with or without success."""
