"""What every player sees of the disruptions. Entries have stable keys, so that patches stay
small."""

from typing import NotRequired, TypedDict

from msgspec import Struct

from fogline.games.hideseek.disruptions.incidents import ACCIDENTS, Incident
from fogline.games.hideseek.disruptions.news import incident_news, nearby, position_at, strike_news
from fogline.games.hideseek.disruptions.strikes import Strike
from fogline.games.hideseek.disruptions.weather import SKIES, Sky, WeatherPeriod
from fogline.rail import NEVER, LineId, Minute, RailMap, RunIndex, Second, TrainId


class ZoneView(TypedDict):
    """A weather zone at the time `since`, and its rates of change per minute from then on."""

    sky: Sky
    near: str
    since: Minute
    lat: float
    lon: float
    radius_km: float
    lat_per_minute: float
    lon_per_minute: float
    radius_per_minute: float


class AccidentView(TypedDict):
    train_id: TrainId
    run: RunIndex
    lat: float
    lon: float
    since: Minute
    until: Minute
    fatal: bool
    text: str


class StrikeView(TypedDict):
    operator: str
    announced: Minute
    begins: Minute
    ends: Minute
    text: str


class RunView(TypedDict):
    """A `fogline.rail.Deviation`, in seconds."""

    holds: NotRequired[list[list[Second]]]
    ends_at: NotRequired[Second]


class DisruptionsScene(TypedDict):
    runs: dict[str, RunView]
    """Keyed by run index. A run is dropped once both its scheduled and its actual end have
    passed."""
    delayed_lines: dict[LineId, int]
    """The worst delay, in minutes, among a line's trains that are under way."""


class DisruptionsView(TypedDict):
    weather: dict[str, ZoneView]
    accidents: dict[str, AccidentView]
    strike: StrikeView | None
    scene: DisruptionsScene


class _Shown(Struct, frozen=True):
    entry: RunView
    line: LineId
    late: int
    due_to_leave: Second
    until: Second


class ViewBuilder:
    """Builds views incrementally, for times that must not decrease. Unchanged parts are shared
    between views."""

    def __init__(self, railmap: RailMap) -> None:
        self._map = railmap
        self._runs: dict[str, _Shown] = {}
        self._accidents: dict[str, AccidentView] = {}
        self._zones: dict[WeatherPeriod, ZoneView] = {}
        self._seen = 0

    def view(
        self,
        second: Second,
        known: list[Incident],
        periods: list[WeatherPeriod],
        strike: Strike | None,
    ) -> DisruptionsView:
        fresh, self._seen = known[self._seen :], len(known)
        for incident in {each.run: each for each in fresh}.values():
            self._runs[str(incident.run)] = _shown(self._map, incident)
        for incident in fresh:
            if incident.kind in ACCIDENTS and incident.second + incident.seconds > second:
                key = f"{incident.run}@{incident.second}"
                self._accidents[key] = _accident(self._map, incident)
        self._accidents = {k: a for k, a in self._accidents.items() if a["until"] > second / 60}
        self._zones = {
            period: self._zones.get(period) or _zone(self._map, period) for period in periods
        }
        if strike and not strike.announced <= second < strike.ends:
            strike = None
        return {
            "weather": {str(period.zone): zone for period, zone in self._zones.items()},
            "accidents": dict(self._accidents),
            "strike": _strike(strike) if strike else None,
            "scene": self._scene(second),
        }

    def _scene(self, second: Second) -> DisruptionsScene:
        """Build the scene, and drop the runs that are over. Keys are sorted, so that their order
        does not depend on which times were viewed before."""
        runs: dict[str, RunView] = {}
        lines: dict[LineId, int] = {}
        for key in sorted(self._runs):
            shown = self._runs[key]
            if shown.until <= second:
                del self._runs[key]
                continue
            runs[key] = shown.entry
            if shown.due_to_leave <= second and shown.late > lines.get(shown.line, 0):
                lines[shown.line] = shown.late
        return {"runs": runs, "delayed_lines": {line: lines[line] for line in sorted(lines)}}


def _shown(railmap: RailMap, incident: Incident) -> _Shown:
    table, deviation = railmap.timetable, incident.deviation
    calls = table.calls_of(incident.run)
    late = sum(hold.seconds for hold in deviation.holds)
    entry: RunView = {"holds": [list(hold) for hold in deviation.holds]} if late else {}
    until = table.arrive.item(calls.stop - 1) + late
    if deviation.ends_at != NEVER:
        entry["ends_at"] = deviation.ends_at
        late, until = 0, max(until, incident.second + incident.seconds)
    line, leaves = railmap.line_of(incident.run).id, table.depart.item(calls.start)
    return _Shown(entry, line, -(-late // 60), leaves, until)


def _accident(railmap: RailMap, incident: Incident) -> AccidentView:
    position = position_at(railmap, incident)
    return {
        "train_id": railmap.timetable.numbers[incident.run],
        "run": incident.run,
        "lat": round(position.lat, 5),
        "lon": round(position.lon, 5),
        "since": incident.second / 60,
        "until": (incident.second + incident.seconds) / 60,
        "fatal": incident.kind == "fatal",
        "text": incident_news(railmap, incident).text,
    }


def _zone(railmap: RailMap, period: WeatherPeriod) -> ZoneView:
    return {
        "sky": SKIES[period.severity],
        "near": nearby(railmap, period),
        "since": period.since / 60,
        "lat": round(period.lat, 5),
        "lon": round(period.lon, 5),
        "radius_km": round(period.radius, 3),
        "lat_per_minute": round(period.lat_rate * 60, 7),
        "lon_per_minute": round(period.lon_rate * 60, 7),
        "radius_per_minute": round(period.radius_rate * 60, 5),
    }


def _strike(strike: Strike) -> StrikeView:
    return {
        "operator": strike.operator,
        "announced": strike.announced / 60,
        "begins": strike.begins / 60,
        "ends": strike.ends / 60,
        "text": strike_news(strike).text,
    }
