"""The types of deals, promises, accusations and conduct, as they appear in views."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from fogline.core import Seat
from fogline.games.statecraft.records import Report
from fogline.games.statecraft.tables import Hour, Treaty

Good: TypeAlias = Literal["money", "steel", "energy", "hightech"]
GOODS: tuple[Good, ...] = ("money", "steel", "energy", "hightech")
PromiseKind: TypeAlias = Literal["keep_out", "no_spying", "join_war"]
PROMISES: tuple[PromiseKind, ...] = ("keep_out", "no_spying", "join_war")
Charge: TypeAlias = Literal["sabotage", "forgery", "broken_promise"]


class WarPact(TypedDict):
    nation: Seat
    by_day: int


class ReportCover(TypedDict):
    """What a buyer is shown of a report."""

    kind: Literal["city", "comms"]
    name: str
    at: Hour


class Terms(TypedDict, total=False):
    """What one side of a deal gives."""

    money: int
    steel: int
    energy: int
    hightech: int
    map: bool
    report_on: Seat
    report: ReportCover
    """Absent when the report is only being asked for."""
    keep_out: bool
    no_spying: bool
    join_war: WarPact


class Deal(TypedDict):
    id: int
    sender: Seat
    to: Seat
    give: Terms
    """What the sender gives."""
    ask: Terms
    treaty: Treaty | None
    expires: Hour
    round: int
    """0 for a first offer, 1 for a counter-offer, and so on."""
    said: NotRequired[str]


DealStatus: TypeAlias = Literal["accepted", "declined", "countered", "withdrawn", "lapsed"]


class PastDeal(TypedDict):
    deal: Deal
    status: DealStatus
    at: Hour
    said: NotRequired[str]
    """The text that was sent with the answer."""


class PromiseView(TypedDict):
    kind: PromiseKind
    giver: Seat
    holder: Seat
    until: Hour
    enemy: Seat | None
    """The nation that the giver promised to attack."""
    broken: bool
    """For the giver, the truth. For the holder, what it has seen or been led to think."""


Deed: TypeAlias = Literal[
    "kept_promise",
    "broke_promise",
    "false_report",
    "sabotage",
    "caught_spying",
    "army_at_border",
    "declared_war",
    "broke_treaty",
    "deal",
    "gift",
    "we_paid",
    "gave_map",
    "gave_report",
]


class Mark(TypedDict):
    """How often a nation was seen to do one kind of thing."""

    count: int
    at: Hour
    """When it was last seen."""
    weight: float
    """The total size of these deeds at the time `at`, with older ones discounted."""


class Denial(TypedDict):
    at: Hour
    evidence: Report | None


class Accusation(TypedDict):
    id: int
    at: Hour
    accuser: Seat
    accused: Seat
    victim: Seat
    charge: Charge
    evidence: Report | None
    denial: Denial | None
    guilty: NotRequired[bool]
    """Only the accused is shown this."""
