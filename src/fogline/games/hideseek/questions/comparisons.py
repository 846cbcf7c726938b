"""Matching and Relative: questions that compare the hider's station with the seekers' position."""

from collections.abc import Callable, Iterator
from operator import attrgetter

import numpy as np

from fogline.games.hideseek.questions.facts import fact
from fogline.games.hideseek.questions.question import SIDES, Question, Split, either
from fogline.games.hideseek.questions.sites import Sites, places
from fogline.games.hideseek.state import Ask
from fogline.games.hideseek.views.scene_types import Overlay
from fogline.rail import LatLon, LineId, RailMap, Station, unwrap_longitude


def matching(railmap: RailMap) -> Iterator[Question]:
    yield from _same_nearest(railmap, "airport", "airport")
    yield from _same(railmap, "country", "Are you in the same country", attrgetter("country"))
    yield from _same(railmap, "region", "Are you in the same region", attrgetter("region"))
    yield from _same_nearest(railmap, "city", "big city")
    if len(railmap.lines) > 1:
        yield _same_line(railmap)
    yield from _same(railmap, "landmass", "Are you on the same landmass", attrgetter("landmass"))
    same_length = "Are you at a station with the same length of name"
    yield from _same(railmap, "name_length", same_length, _letters)


def relative(railmap: RailMap) -> Iterator[Question]:
    for axis, (more, less) in enumerate(SIDES):
        text = f"Are you {more} or {less} of us?"
        split, overlay = _sides(railmap, axis, lambda ask: ask.standpoint.point)
        yield Question(f"relative_{more}_{less}", "relative", text, split, overlay=overlay)
    higher = "Are you higher or lower than us?"
    yield from _more(railmap, "elevation", higher, "elevation_m", "m", ("higher", "lower or level"))
    nearer = "Are you nearer the coast than us?"
    yield from _more(railmap, "coast", nearer, "coast_km", "km", ("no", "yes"), ties=True)
    if cities := places(railmap, "city"):
        yield from (_beside_city(railmap, axis, cities) for axis in (0, 1))


def _letters(station: Station) -> str:
    return f"{sum(map(str.isalnum, station.name))} letters"


def _same(
    railmap: RailMap, name: str, opening: str, value: Callable[[Station], str | None]
) -> Iterator[Question]:
    values = fact(railmap, value)
    if values is None:
        return

    def ours(ask: Ask) -> int:
        return railmap.index[ask.standpoint.station_id]

    def overlay(ask: Ask, answer: str) -> Overlay | None:
        country = values.answer_at(ours(ask))
        return {"inside": answer == "yes", "country": country} if name == "country" else None

    yield Question(
        f"matching_{name}",
        "matching",
        f"{opening} as us?",
        lambda ask: either(values.codes == values.codes[ours(ask)]),
        lambda ask: f"{opening} as us ({values.answer_at(ours(ask))})?",
        overlay,
    )


def _same_nearest(railmap: RailMap, kind: str, noun: str) -> Iterator[Question]:
    sites = places(railmap, kind)
    if len(sites) < 2:
        return
    everyone = range(len(sites))
    nearest = sites.nearest_of(everyone, railmap.lats, railmap.lons)

    def ours(ask: Ask) -> int:
        return sites.nearest(ask.standpoint.point)

    yield Question(
        f"matching_{kind}",
        "matching",
        f"Is your nearest {noun} the same as ours?",
        lambda ask: either(nearest == ours(ask)),
        lambda ask: f"Is your nearest {noun} the same as ours ({sites.names[ours(ask)]})?",
        lambda ask, answer: {"inside": answer == "yes", "nearer": sites.cell(ours(ask), everyone)},
    )


def _same_line(railmap: RailMap) -> Question:
    served: dict[LineId, list[int]] = {line.id: [] for line in railmap.lines}
    names = {line.id: line.name for line in railmap.lines}
    for index, station in enumerate(railmap.stations):
        for line in railmap.lines_at(station.id):
            served[line.id].append(index)

    def split(ask: Ask) -> Split:
        riding, here = ask.standpoint.line_id, ask.standpoint.station_id
        on_it = np.zeros(len(railmap.stations), dtype=np.bool_)
        for line_id in [riding] if riding else [line.id for line in railmap.lines_at(here)]:
            on_it[served[line_id]] = True
        return either(on_it)

    def wording(ask: Ask) -> str:
        if riding := ask.standpoint.line_id:
            return f"Are you on our line ({names[riding]})?"
        return f"Are you on a line through {railmap.station(ask.standpoint.station_id).name}?"

    return Question("matching_line", "matching", "Are you on the same line as us?", split, wording)


def _sides(
    railmap: RailMap, axis: int, through: Callable[[Ask], LatLon]
) -> tuple[Callable[[Ask], Split], Callable[[Ask, str], Overlay]]:
    more, less = SIDES[axis]

    def split(ask: Ask) -> Split:
        lat, lon = through(ask)
        beyond = unwrap_longitude(railmap.lons, lon) > lon if axis else railmap.lats > lat
        return either(beyond, more, less)

    def overlay(ask: Ask, answer: str) -> Overlay:
        side = more if answer == more else less
        return {"inside": True, "side": {"through": through(ask), "side": side}}

    return split, overlay


def _beside_city(railmap: RailMap, axis: int, cities: Sites) -> Question:
    def city(ask: Ask) -> int:
        return cities.names.index(ask.city) if ask.city else cities.nearest(ask.standpoint.point)

    more, less = SIDES[axis]
    split, overlay = _sides(railmap, axis, lambda ask: cities.points[city(ask)])
    return Question(
        f"relative_{more}_of_city",
        "relative",
        f"Are you {more} or {less} of a city we name?",
        split,
        lambda ask: f"Are you {more} or {less} of {cities.names[city(ask)]}?",
        overlay,
        takes="city",
    )


def _more(
    railmap: RailMap,
    name: str,
    text: str,
    field: str,
    unit: str,
    answers: tuple[str, str],
    *,
    ties: bool = False,
) -> Iterator[Question]:
    """Yield a question that compares a number. The first answer means that the hider's is greater
    than the seekers', or with `ties` at least equal."""
    known = [getattr(station, field) for station in railmap.stations]
    if None in known or len(set(known)) < 2:
        return
    values = np.array(known, dtype=np.float64)
    exceeds = np.greater_equal if ties else np.greater

    def ours(ask: Ask) -> float:
        return float(values[railmap.index[ask.standpoint.station_id]])

    yield Question(
        f"relative_{name}",
        "relative",
        text,
        lambda ask: either(exceeds(values, ours(ask)), *answers),
        lambda ask: f"{text[:-1]} ({ours(ask):.0f} {unit})?",
    )
