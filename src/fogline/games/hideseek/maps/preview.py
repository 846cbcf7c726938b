"""What a match would be like, for the host who is choosing its area, lines and start."""

from collections.abc import Iterator
from typing import Literal, TypedDict

import numpy as np

from fogline.games.hideseek.arrays import Flags
from fogline.games.hideseek.maps.loading import selected
from fogline.games.hideseek.rulesets import RULESETS
from fogline.games.hideseek.settings import HideSeekSettings
from fogline.games.hideseek.travel.railway import map_named, station_named
from fogline.rail import (
    LineId,
    LiveTimetable,
    Minute,
    RailMap,
    Scale,
    Selection,
    Station,
    StationId,
    cache_per_map,
    distances_km,
    earliest_arrivals,
)

# With fewer hiding places than this, two or three questions find the hider.
_FEW_HIDEOUTS = 6
_MOSTLY = 0.5


class Start(TypedDict):
    station_id: StationId
    name: str
    in_reach: int


class Caution(TypedDict):
    code: Literal["few_in_reach", "broken_up"]
    message: str


class Preview(TypedDict):
    stations: list[StationId]
    lines: list[LineId]
    lines_off: list[LineId]
    """The `lines_off` setting, resolved to line ids."""
    starts: list[Start]
    """The chosen start, or else each hub that may be drawn."""
    start_hubs: list[StationId]
    in_reach: list[StationId]
    """Where the hider may hide, from any of the starts, if the trains run on time."""
    hiding_minutes: Minute
    seeking_minutes: Minute
    scale: Scale
    warnings: list[Caution]


def preview(settings: HideSeekSettings) -> Preview:
    whole, rules = map_named(settings.map), RULESETS[settings.ruleset]
    part, typed = selected(whole, settings), settings.start_station
    starts = [station_named(part, text) for text in ([typed] if typed else part.start_hubs)]
    hiding = settings.hiding_minutes or rules.head_start(part.scale)
    hideouts = np.array([_hideouts(part, start, hiding) for start in starts])
    counts: list[int] = hideouts.sum(axis=1).tolist()
    return Preview(
        stations=list(part.index),
        lines=[line.id for line in part.lines],
        lines_off=list(Selection.parse(whole, lines_off=settings.lines_off).lines_off),
        starts=[
            Start(station_id=start.id, name=start.name, in_reach=count)
            for start, count in zip(starts, counts, strict=True)
        ],
        start_hubs=list(part.start_hubs),
        in_reach=[part.stations[n].id for n in np.flatnonzero(hideouts.any(axis=0)).tolist()],
        hiding_minutes=hiding,
        seeking_minutes=settings.seeking_minutes or rules.time_limit(part.scale),
        scale=part.scale,
        warnings=list(_warnings(part, starts[counts.index(min(counts))], min(counts))),
    )


# Cached, because everybody in a lobby asks for the same preview.
@cache_per_map(32)
def _hideouts(railmap: RailMap, start: Station, hiding: Minute) -> Flags:
    """Mark the stations that are in the hider's reach, outside the start's zone, and reachable by
    the seekers afterwards."""
    live, begins = LiveTimetable.on_time(railmap), railmap.scale.start_minute
    reached = earliest_arrivals(
        live, start.id, begins, until=begins + hiding, multiple_journeys=True
    )
    followed = earliest_arrivals(live, start.id, begins + hiding, multiple_journeys=True)
    away = distances_km(start.point, railmap.lats, railmap.lons) > railmap.scale.zone_km
    hideouts: Flags = np.isfinite(reached) & np.isfinite(followed) & away
    return hideouts


def _warnings(railmap: RailMap, start: Station, hideouts: int) -> Iterator[Caution]:
    if hideouts < _FEW_HIDEOUTS:
        places = {0: "nowhere", 1: "only 1 station"}.get(hideouts, f"only {hideouts} stations")
        yield Caution(
            code="few_in_reach",
            message=f"From {start.name} the hider has {places} to hide at, so the hunt will be "
            "short. Try a busier start, more lines or a larger area.",
        )
    arrivals = earliest_arrivals(
        LiveTimetable.on_time(railmap), start.id, railmap.scale.start_minute
    )
    if (lost := int(np.isinf(arrivals).sum())) > _MOSTLY * len(arrivals):
        yield Caution(
            code="broken_up",
            message=f"{lost:,} of the {len(arrivals):,} stations can't be reached from "
            f"{start.name} all day, so a match from there leaves them out.",
        )
