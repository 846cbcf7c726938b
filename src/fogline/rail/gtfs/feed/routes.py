"""Reads routes.txt and trips.txt."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from fogline.rail.gtfs.feed.agencies import Agency, first_zone
from fogline.rail.gtfs.feed.modes import mode_of
from fogline.rail.gtfs.files import values
from fogline.rail.gtfs.files.feed import Feed
from fogline.rail.gtfs.problems import BadRow, shown


class Route(NamedTuple):
    short_name: str
    long_name: str
    operator: str
    zone: str
    route_type: int
    mode: str
    colour: str | None

    @property
    def name(self) -> str:
        """The name to show: the long name for a railway line, and the short one for other modes."""
        return (self.mode == "rail" and self.long_name) or self.short_name or self.long_name


class Trip(NamedTuple):
    route: str
    service: str
    number: str
    shape: str
    block: str


def read_routes(feed: Feed, agencies: Mapping[str, Agency]) -> dict[str, Route]:
    routes: dict[str, Route] = {}
    only = next(iter(agencies.values())).name if len(agencies) == 1 else ""
    unlisted = Agency(only, first_zone(agencies.values()))

    def on_row(
        route_id: str, kind: str, agency_id: str, short: str, long: str, colour: str
    ) -> None:
        agency, route_type = agencies.get(agency_id, unlisted), values.whole(kind, "route_type")
        route = Route(
            values.name(short if short or long else route_id),
            values.name(long),
            agency.name or values.name(agency_id) or "Unknown operator",
            agency.zone,
            route_type,
            mode_of(route_type),
            values.colour(colour),
        )
        table.keep(routes, values.required(route_id, "route_id"), route)

    also = ("agency_id", "route_short_name", "route_long_name", "route_color")
    with feed.table("routes") as table:
        table.read(("route_id", "route_type"), also, on_row)
    if not routes:
        raise feed.too_little_data(f"{table.name} has no usable rows.")
    return routes


def read_trips(feed: Feed, routes: Collection[str], services: Collection[str]) -> dict[str, Trip]:
    trips: dict[str, Trip] = {}

    def on_row(
        trip_id: str, route: str, service: str, number: str, headsign: str, shape: str, block: str
    ) -> None:
        if values.required(route, "route_id") not in routes:
            raise BadRow(f"route_id {shown(route)} has no usable row in routes.txt")
        if values.required(service, "service_id") not in services:
            raise BadRow(f"service_id {shown(service)} is in no calendar")
        if values.is_missing(number):  # SNCF has its train numbers in the headsign
            number = headsign if headsign.isdigit() else ""
        trip = Trip(route, service, number, shape, "" if values.is_missing(block) else block)
        table.keep(trips, values.required(trip_id, "trip_id"), trip)

    also = ("trip_short_name", "trip_headsign", "shape_id", "block_id")
    with feed.table("trips") as table:
        table.read(("trip_id", "route_id", "service_id"), also, on_row)
    if not trips:
        raise feed.too_little_data(f"{table.name} has no usable rows.")
    return trips
