"""Sorts route types into modes, and chooses the modes that a map keeps."""

from collections.abc import Mapping
from contextlib import suppress

from fogline.rail.gtfs.feed.stops import FeedStop
from fogline.rail.gtfs.files.feed import Feed
from fogline.rail.gtfs.problems import FeedError, shown
from fogline.rail.units import MODES

OTHER = "other"  # flights and taxis, which only `--modes all` includes

_ON_RAILS = frozenset({"rail", "metro", "tram"})
# Rail, metro and tram form a playable network alone if they serve this many stations, or this share
# of all stations.
_ENOUGH_STATIONS, _ENOUGH_SHARE = 100, 0.25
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


class _Enough(Exception):
    """Raised to stop counting stations once there are enough."""


def mode_of(route_type: int) -> str:
    basic = route_type < 100
    table, key = (_BASIC_TYPES, route_type) if basic else (_EXTENDED_HUNDREDS, route_type // 100)
    return next((mode for mode, types in table.items() if key in types), OTHER)


def parse_modes(text: str) -> frozenset[str]:
    """Parse a list of modes such as `rail,metro`, or `all`."""
    words = text.lower().replace(",", " ").split()
    if not words or not set(words) <= {*MODES, "all"}:
        raise FeedError(f"{shown(text)} is not a list of modes. Use {', '.join(MODES)} or all.")
    return frozenset((*MODES, OTHER) if "all" in words else words)


def choose_modes(
    feed: Feed,
    stops: Mapping[str, FeedStop],
    trip_modes: Mapping[str, str],
    asked: frozenset[str] | None,
) -> set[str]:
    """Choose the modes to import. The default is rail, metro and tram, or all modes if those are
    only a small part of the network."""
    present = set(trip_modes.values())
    if asked is None:
        mixed = present & _ON_RAILS and present - _ON_RAILS
        return (
            present & _ON_RAILS if mixed and _has_enough_rail(feed, stops, trip_modes) else present
        )
    if not present & asked:
        raise FeedError(
            f"The feed has no {' or '.join(sorted(asked))} trips, only "
            f"{', '.join(sorted(present))}. Choose other vehicles.",
            "Use --modes all, or leave --modes out.",
        )
    return present & asked


def _has_enough_rail(
    feed: Feed, stops: Mapping[str, FeedStop], trip_modes: Mapping[str, str]
) -> bool:
    """Whether rail, metro and tram serve enough stations. This makes a separate, cheap pass over
    stop_times.txt, since a whole country's buses would not fit in memory."""
    served: set[str] = set()
    on_rails: set[str] = set()

    def on_row(trip: str, stop_id: str) -> None:
        if trip in trip_modes and (stop := stops.get(stop_id)):
            station = stop.parent or stop.name or stop_id
            served.add(station)
            if trip_modes[trip] in _ON_RAILS:
                on_rails.add(station)
                if len(on_rails) == _ENOUGH_STATIONS:
                    raise _Enough

    with suppress(_Enough), feed.unrecorded().table("stop_times") as table:
        table.read(("trip_id", "stop_id"), (), on_row)
    return len(on_rails) >= min(_ENOUGH_STATIONS, _ENOUGH_SHARE * len(served))
