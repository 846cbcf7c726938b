"""Railways for games: maps, timetables, delays and a journey planner. No game rule lives here.

Only the names below are public, with the members that `docs/rail-library.md` lists. A game imports
them from `fogline.rail` itself, never from its submodules. Importing this does not load Numba.
"""

from fogline.rail.builder import MapError
from fogline.rail.builtin import geography_json
from fogline.rail.caching import cache_per_map
from fogline.rail.export import map_assets
from fogline.rail.fares import ride_fare
from fogline.rail.geometry import (
    KM_PER_DEGREE,
    distance_km,
    distances_km,
    interpolate_point,
    unwrap_longitude,
)
from fogline.rail.journey import Aboard, Alighted, Journey, Leg, count_changes
from fogline.rail.library import UnknownMap, load_map, load_replaced_map, map_names
from fogline.rail.library.resource import MapResource
from fogline.rail.live import Deviation, Hold, LiveTimetable, StopTime, TrainPosition
from fogline.rail.network import Line, Place, Scale, Station
from fogline.rail.planner import earliest_arrivals, journey_options, plan_journey, warm_up_planner
from fogline.rail.planner.origins import Origin, earliest_boarding, has_transfer_rules
from fogline.rail.railmap import RailMap
from fogline.rail.search import NotFound, normalize_name
from fogline.rail.selection import Selection
from fogline.rail.timetable import Timetable
from fogline.rail.units import (
    NEVER,
    Km,
    LatLon,
    LineId,
    Minute,
    Mode,
    RunIndex,
    Second,
    StationId,
    TrainClass,
    TrainId,
    ceil_seconds,
    floor_seconds,
    format_time,
)

__all__ = [
    "KM_PER_DEGREE",
    "NEVER",
    "Aboard",
    "Alighted",
    "Deviation",
    "Hold",
    "Journey",
    "Km",
    "LatLon",
    "Leg",
    "Line",
    "LineId",
    "LiveTimetable",
    "MapError",
    "MapResource",
    "Minute",
    "Mode",
    "NotFound",
    "Origin",
    "Place",
    "RailMap",
    "RunIndex",
    "Scale",
    "Second",
    "Selection",
    "Station",
    "StationId",
    "StopTime",
    "Timetable",
    "TrainClass",
    "TrainId",
    "TrainPosition",
    "UnknownMap",
    "cache_per_map",
    "ceil_seconds",
    "count_changes",
    "distance_km",
    "distances_km",
    "earliest_arrivals",
    "earliest_boarding",
    "floor_seconds",
    "format_time",
    "geography_json",
    "has_transfer_rules",
    "interpolate_point",
    "journey_options",
    "load_map",
    "load_replaced_map",
    "map_assets",
    "map_names",
    "normalize_name",
    "plan_journey",
    "ride_fare",
    "unwrap_longitude",
    "warm_up_planner",
]
