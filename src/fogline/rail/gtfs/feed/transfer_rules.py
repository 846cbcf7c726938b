"""Reads transfers.txt."""

from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

from fogline.rail.gtfs.files import values
from fogline.rail.gtfs.files.feed import Feed
from fogline.rail.gtfs.files.values import DAY
from fogline.rail.gtfs.problems import BadRow, shown
from fogline.rail.units import Second


class Kind(IntEnum):
    """The values of transfer_type."""

    RECOMMENDED = 0
    TIMED = 1
    MINIMUM_TIME = 2
    FORBIDDEN = 3
    IN_SEAT = 4
    NOT_IN_SEAT = 5


class End(NamedTuple):
    """One end of a transfer. An empty route or trip matches any."""

    stop: str
    route: str
    trip: str


class Rule(NamedTuple):
    kind: Kind
    origin: End
    to: End
    minimum: Second | None

    @property
    def ends(self) -> tuple[End, End]:
        return self.origin, self.to

    @property
    def links_trips(self) -> bool:
        """Whether it is about staying aboard, rather than about a change."""
        return self.kind in (Kind.IN_SEAT, Kind.NOT_IN_SEAT)

    @property
    def specificity(self) -> int:
        """Rank the rule as the GTFS reference does: naming one trip outranks naming two routes."""
        return sum(3 if end.trip else bool(end.route) for end in self.ends)


def read_rules(
    feed: Feed, stops: Collection[str], routes: Collection[str], trips: Collection[str]
) -> list[Rule]:
    """Read the rules. `stops` must include parent ids that stops.txt mentions but does not
    define."""
    rules: list[Rule] = []

    def on_row(transfer_type: str, time: str, *cells: str) -> None:
        kind = Kind(values.whole(transfer_type, "transfer_type", 0, max(Kind)))
        given = not values.is_missing(time)
        minimum = values.whole(time, "min_transfer_time", most=DAY) if given else None
        ids = ["" if values.is_missing(cell) and cell not in stops else cell for cell in cells]
        rule = Rule(kind, _end(*ids[:3]), _end(*ids[3:]), minimum)
        needed = "trip" if rule.links_trips else "stop"
        for side, end in zip(("from", "to"), rule.ends, strict=True):
            for field, value, known in zip(End._fields, end, (stops, routes, trips), strict=True):
                column = f"{side}_{field}_id"
                if field == needed:
                    values.required(value, column)
                if value and value not in known:
                    raise BadRow(f"{column} {shown(value)} has no usable row in {field}s.txt")
        rules.append(rule)

    ends = [f"{side}_{field}_id" for side in ("from", "to") for field in End._fields]
    with feed.optional_table("transfers") as table:
        table.read(("transfer_type",), ("min_transfer_time", *ends), on_row)
    return rules


def _end(stop: str, route: str, trip: str) -> End:
    """If both a trip and a route are given, the route is ignored."""
    return End(stop, "" if trip else route, trip)
