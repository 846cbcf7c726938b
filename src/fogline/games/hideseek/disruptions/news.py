"""Disruptions in words, for banners, toasts and the log."""

from typing import Literal

from msgspec import Struct

from fogline.games.hideseek.disruptions.incidents import Incident
from fogline.games.hideseek.disruptions.strikes import Strike
from fogline.games.hideseek.disruptions.weather import WeatherPeriod
from fogline.rail import (
    LiveTimetable,
    Minute,
    RailMap,
    RunIndex,
    Second,
    TrainPosition,
    distances_km,
    format_time,
)


class News(Struct, frozen=True):
    minute: Minute
    kind: Literal["delay", "cancelled", "accident", "strike", "storm"]
    text: str
    run: RunIndex | None = None
    fatal: bool = False


def incident_news(railmap: RailMap, incident: Incident) -> News:
    minute, run = incident.second / 60, incident.run
    table = railmap.timetable
    destination = railmap.stations[table.station.item(table.calls_of(run).stop - 1)]
    train = f"{table.numbers[run]} to {destination.name}"
    if incident.kind in ("cancelled", "struck"):
        reason = " because of the strike" if incident.kind == "struck" else ""
        return News(minute, "cancelled", f"{train} is cancelled{reason}.", run)
    position = position_at(railmap, incident)
    where = _whereabouts(railmap, position)
    if incident.kind == "fatal":
        text = f"{train} has had a serious accident {where}, and goes no further."
        return News(minute, "accident", text, run, fatal=True)
    if incident.kind == "accident":
        text = f"{train} has had an accident {where}, and stands for {_length(incident.seconds)}."
        return News(minute, "accident", text, run)
    late = _length(sum(hold.seconds for hold in incident.deviation.holds))
    if position.state == "not_started":
        return News(minute, "delay", f"{train} is expected to start {late} late.", run)
    return News(minute, "delay", f"{train} is held {where}, and is now {late} late.", run)


def strike_news(strike: Strike) -> News:
    which = f"trains on {', '.join(strike.lines)}" if strike.lines else "its trains"
    period = f"{format_time(strike.begins / 60)} and {format_time(strike.ends / 60)}"
    text = f"Strike at {strike.operator}: {which} that start between {period} are cancelled."
    return News(strike.announced / 60, "strike", text)


def storm_news(railmap: RailMap, period: WeatherPeriod) -> News:
    return News(period.since / 60, "storm", f"A storm has broken near {nearby(railmap, period)}.")


def nearby(railmap: RailMap, period: WeatherPeriod) -> str:
    """The name of the station that is nearest to a zone's centre."""
    distances = distances_km((period.lat, period.lon), railmap.lats, railmap.lons)
    return railmap.stations[int(distances.argmin())].name


def position_at(railmap: RailMap, incident: Incident) -> TrainPosition:
    live = LiveTimetable(railmap, {incident.run: incident.deviation})
    return live.position(incident.run, incident.second / 60)


def _whereabouts(railmap: RailMap, position: TrainPosition) -> str:
    last = railmap.station(position.station_id).name
    if position.state != "between" or position.next_station_id is None:
        return f"at {last}"
    return f"between {last} and {railmap.station(position.next_station_id).name}"


def _length(seconds: Second) -> str:
    return f"{max(1, round(seconds / 60))} min"
