"""`fogline maps route`: the earliest arrival on a map."""

import re
import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fogline.cli.maps.output import AsJson, print_json

if TYPE_CHECKING:
    from fogline.rail.journey import Leg
    from fogline.rail.railmap import RailMap


def route(
    map_name: Annotated[str, typer.Argument(metavar="MAP")],
    origin: Annotated[str, typer.Argument(metavar="FROM", help="A station's id or name.")],
    destination: Annotated[str, typer.Argument(metavar="TO", help="A station's id or name.")],
    at: Annotated[str, typer.Option(metavar="HH:MM", help="The earliest time to leave.")],
    change_minutes: Annotated[
        float | None, typer.Option(help="The time for a change within any station.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find the earliest arrival, with no disruptions. Exits with 1 if there is none."""
    from fogline.rail import LiveTimetable, format_time, library, planner, search

    depart, railmap = _minute(at), library.load_map(map_name)
    try:
        start, end = (railmap.resolve_station(text) for text in (origin, destination))
    except search.NotFound as unknown:
        raise ValueError(str(unknown)) from None
    trains = LiveTimetable.on_time(railmap)
    journey = planner.plan_journey(trains, start.id, end.id, depart, change_minutes=change_minutes)
    if journey is None:
        print(f"There is no journey from {start.name} to {end.name} after {at}.", file=sys.stderr)
        raise typer.Exit(1)
    arrive = format_time(journey.arrive, seconds=True)
    legs = [_leg_record(railmap, leg) for leg in journey.legs]
    if as_json:
        print_json({"arrive": arrive, "changes": journey.changes, "legs": legs})
        return
    for leg in legs:
        way = leg.get("train_id", "walk") + (", stay aboard" if leg.get("stay_aboard") else "")
        print(f"{leg['depart']}-{leg['arrive']}  {leg['from_name']} to {leg['to_name']}  ({way})")
    print(f"Arrive at {end.name} at {arrive}.")


def _leg_record(railmap: "RailMap", leg: "Leg") -> dict[str, Any]:
    from fogline.rail import format_time

    record = {
        "mode": leg.mode,
        "from": leg.from_station,
        "from_name": railmap.station(leg.from_station).name,
        "to": leg.to_station,
        "to_name": railmap.station(leg.to_station).name,
        "depart": format_time(leg.depart, seconds=True),
        "arrive": format_time(leg.arrive, seconds=True),
        "train_id": leg.train_id,
        "line_id": leg.line_id,
        "operator": leg.operator,
        "platform": leg.platform,
        "stay_aboard": leg.stay_aboard,
    }
    return {key: value for key, value in record.items() if value}


def _minute(text: str) -> float:
    found = re.fullmatch(r"([0-4]?\d):([0-5]\d)(?::([0-5]\d))?", text.strip())
    if not found:
        raise ValueError(f"--at is {text!r}, not a time like 08:30.")
    return int(found[1]) * 60 + int(found[2]) + int(found[3] or 0) / 60
