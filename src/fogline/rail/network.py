"""The parts of a map other than its timetable: stations, places, lines and scale."""

from typing import Literal

from msgspec import Struct

from fogline.rail.units import Km, LatLon, LineId, Minute, StationId, TrainClass


class Station(Struct, frozen=True, omit_defaults=True):
    """A station and what is known about it. A fact is None where the map has no data for it."""

    id: StationId
    name: str
    lat: float
    lon: float
    hub: bool = False
    country: str | None = None  # its English name
    region: str | None = None
    elevation_m: float | None = None
    coast_km: Km | None = None
    border_km: Km | None = None
    landmass: str | None = None
    terrain: str | None = None
    setting: str | None = None  # town or country
    # What water is in sight; "none" means that there is none, not that it is unknown.
    water: str | None = None
    climate: str | None = None
    airport: str | None = None  # the id of the nearest airport in `RailMap.places`
    city: str | None = None  # the id of the nearest big city in `RailMap.places`
    aliases: tuple[str, ...] = ()  # other names that a search finds it by
    stop_ids: tuple[str, ...] = ()  # the other ids that a feed has for it and for its platforms

    @property
    def point(self) -> LatLon:
        return self.lat, self.lon


class Place(Struct, frozen=True, omit_defaults=True):
    """A landmark. A capital that is also a big city is listed once as each."""

    id: str
    kind: Literal["airport", "city", "capital"]
    name: str
    lat: float
    lon: float
    country: str | None = None

    @property
    def point(self) -> LatLon:
        return self.lat, self.lon


class Line(Struct, frozen=True, omit_defaults=True):
    id: LineId
    name: str
    operator: str
    train_class: TrainClass
    colour: str | None = None  # "#rrggbb"
    mode: str = "rail"  # or metro, tram, bus, ferry


class Scale(Struct, frozen=True):
    """How large a network is, so that a game can adapt to it. The defaults are for a continent."""

    distance: float = 1.0  # multiplies distances that were chosen for a continent
    # Multiplies durations that were chosen for a continent, and the clock's speed.
    time: float = 1.0
    start_minute: Minute = 360  # a time of day at which enough trains run
    hiding_minutes: Minute = 240  # the time to reach up to about half of the stations from a hub
    seeking_minutes: Minute = 720  # the time to search those stations after that
    par_minutes: Minute = 360  # half of that
    zone_km: Km = 0.8  # stations this close together count as one place
