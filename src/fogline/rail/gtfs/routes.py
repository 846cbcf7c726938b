"""Reads agency.txt, routes.txt and trips.txt, and sorts route types into modes."""

from collections.abc import Collection
from typing import NamedTuple

from fogline.rail.gtfs import values
from fogline.rail.gtfs.problems import FeedError, shown
from fogline.rail.gtfs.table import Feed
from fogline.rail.units import Km, TrainClass

MODES = ("rail", "metro", "tram", "bus", "ferry")
_ON_RAILS = frozenset({"rail", "metro", "tram"})
_OTHER = "other"  # flights and taxis, which only `all` takes in

_BASIC_TYPES = {
    "tram": (0, 5, 6, 7),  # with cable cars, lifts and funiculars
    "metro": (1, 12),
    "rail": (2,),
    "bus": (3, 11),
    "ferry": (4,),
}
_EXTENDED_HUNDREDS = {
    "rail": (1, 3),
    "bus": (2, 7, 8),
    "metro": (4, 5, 6),
    "tram": (9, 13, 14),
    "ferry": (10, 12),
}
_CLASS_OF_TYPE: dict[int, TrainClass] = {
    101: "highspeed",
    **dict.fromkeys((102, 103, 105), "intercity"),
    **dict.fromkeys((106, 109), "regional"),
}


class Route(NamedTuple):
    short_name: str
    long_name: str
    operator: str
    route_type: int
    colour: str | None

    @property
    def mode(self) -> str:
        basic = self.route_type < 100
        table = _BASIC_TYPES if basic else _EXTENDED_HUNDREDS
        key = self.route_type if basic else self.route_type // 100
        return next((mode for mode, types in table.items() if key in types), _OTHER)

    @property
    def name(self) -> str:
        """A city's lines go by their number, a railway's by where they run."""
        return (self.mode == "rail" and self.long_name) or self.short_name or self.long_name

    def train_class(self, longest_hop: Km) -> TrainClass:
        if self.route_type in _CLASS_OF_TYPE:
            return _CLASS_OF_TYPE[self.route_type]
        if longest_hop > 300 and self.mode == "rail":
            return "highspeed"
        return "regional" if longest_hop < 100 else "intercity"


class Trip(NamedTuple):
    route: str
    service: str
    number: str
    shape: str


def read_routes(feed: Feed) -> dict[str, Route]:
    agencies: dict[str, str] = {}
    if feed.has("agency"):
        with feed.table("agency", ("agency_name",), ("agency_id",)) as rows:
            for name, agency in rows:
                agencies.setdefault(agency, values.name(name))
    only = next(iter(agencies.values())) if len(agencies) == 1 else ""
    routes: dict[str, Route] = {}
    also = ("agency_id", "route_short_name", "route_long_name", "route_color")
    with feed.table("routes", ("route_id", "route_type"), also) as rows:
        for route_id, kind, agency, short, long, colour in rows:
            route = Route(
                values.name(short if short or long else route_id),
                values.name(long),
                agencies.get(agency) or only or values.name(agency) or "Unknown operator",
                values.whole(kind, "route_type"),
                values.colour(colour),
            )
            feed.keep(routes, values.required(route_id, "route_id"), route, rows)
    if not routes:
        raise FeedError(f"{rows.name} has no rows.")
    return routes


def read_trips(feed: Feed, routes: Collection[str], services: Collection[str]) -> dict[str, Trip]:
    trips: dict[str, Trip] = {}
    also = ("trip_short_name", "trip_headsign", "shape_id")
    with feed.table("trips", ("trip_id", "route_id", "service_id"), also) as rows:
        for trip_id, route, service, number, headsign, shape in rows:
            if values.required(route, "route_id") not in routes:
                raise FeedError(f"{rows.place}: route_id {shown(route)} is not in routes.txt.")
            if values.required(service, "service_id") not in services:
                feed.dropped.add("trips whose service_id is in no calendar", rows.place)
            if values.is_missing(number):  # SNCF has its train numbers in the headsign
                number = headsign if headsign.isdigit() else ""
            trip = Trip(route, service, number, shape)
            feed.keep(trips, values.required(trip_id, "trip_id"), trip, rows)
    if not trips:
        raise FeedError(f"{rows.name} has no rows.")
    return trips


def parse_modes(text: str) -> frozenset[str]:
    """`rail,metro`, or `all`."""
    words = text.lower().replace(",", " ").split()
    if not words or not set(words) <= {*MODES, "all"}:
        raise FeedError(f"{shown(text)} is not a list of modes. Use {', '.join(MODES)} or all.")
    return frozenset((*MODES, _OTHER) if "all" in words else words)


def choose_modes(present: set[str], asked: frozenset[str] | None) -> set[str]:
    """By default what runs on rails, or everything if nothing does."""
    if asked is None:
        return present & _ON_RAILS or present
    if not present & asked:
        raise FeedError(
            f"The feed has no {' or '.join(sorted(asked))} trips, only "
            f"{', '.join(sorted(present))}. Choose other vehicles.",
            "Use --modes all, or leave --modes out.",
        )
    return present & asked
