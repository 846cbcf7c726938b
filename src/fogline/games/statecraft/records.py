"""What is written down once and never changed, so that the state and the views can share it."""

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
    """Counts this nation's own news, from 1."""
    at: Hour
    kind: NewsKind
    text: str
    alert: bool
    tile: Tile | None
    """Where a click leads."""
    nation: Seat | None
    """The other nation that it concerns. An `offer` is open while `offers` holds one from it."""
    suspect: Seat | None
    """Who is blamed for a sabotage, rightly or not."""
    deal_id: NotRequired[int]
    """The deal is open while `deals` holds this id."""


class Message(TypedDict):
    at: Hour
    sender: Seat
    to: Seat | None
    """None is public. A line to the sender's own nation is a note to its general staff."""
    said: str
    player: NotRequired[str]
    """Who said it, if somebody else leads the nation by now."""
    number: NotRequired[int]
    """In a chat, counts the lines that its reader has had, from 1."""


class Report(TypedDict):
    """One on a city has all but `messages`. An intercept has only those."""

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
    """What you have seen since contradicts it."""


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
    """What the spy's owner read."""
    truth: Report | None
    """What was so, if the report was false or garbled."""
    subject: NotRequired[Seat]
    """A third nation that it is about, such as the one that a campaign smears."""
    lie: NotRequired[bool]
    """Whether somebody set out to deceive, with or without success."""
