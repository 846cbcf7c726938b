"""`fogline maps`: list the maps, import a timetable as one, and plan a journey on one."""

import datetime
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
import typer

if TYPE_CHECKING:
    from fogline.rail.journey import Leg
    from fogline.rail.railmap import RailMap

app = typer.Typer(help="List, import and try out railway maps.", no_args_is_help=True)

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


@app.command("list")
def list_(as_json: AsJson = False) -> None:
    """Show the built-in and the imported maps."""
    from fogline.rail.library import list_maps

    maps = list_maps()
    if as_json:
        _print_json(maps)
        return
    width = max(len(info.name) for info in maps)
    print(f"{'map':{width}}  stations  lines    trips  source")
    for info in maps:
        sizes = f"{info.stations:8,}  {info.lines:5,}  {info.runs:7,}"
        print(f"{info.name:{width}}  {sizes}  {'imported' if info.imported else 'built in'}")


@app.command("import")
def import_(
    feed: Annotated[Path, typer.Argument(help="A GTFS zip or folder.")],
    name: Annotated[str, typer.Option(help="The new map's name.")],
    date: Annotated[
        str | None,
        typer.Option(metavar="YYYY-MM-DD", help="The service day. Default: a typical weekday."),
    ] = None,
    modes: Annotated[
        str | None,
        typer.Option(
            help="Some of rail,metro,tram,bus,ferry, or all. "
            "Default: what runs on rails, or everything if nothing does."
        ),
    ] = None,
    as_json: AsJson = False,
    json_errors: Annotated[bool, typer.Option(hidden=True)] = False,
) -> None:
    """Make a map from one day of a GTFS feed."""
    from fogline.rail.gtfs import FeedError, import_feed

    try:
        day = None if date is None else _day(date)
        with _progress() as progress:
            summary = import_feed(feed.expanduser(), name, day, modes, progress)
    except FeedError as error:
        if not json_errors:
            raise
        # The server runs this command for an upload, and needs the message and the hint apart.
        _print_json({"message": error.message, "hint": error.hint})
        raise typer.Exit(2) from None
    if as_json:
        _print_json(summary)
    else:
        print("\n".join(summary.lines()))


@app.command()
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
    from fogline.rail import library, planner, running, search
    from fogline.rail.units import clock

    depart, railmap = _minute(at), library.load_map(map_name)
    try:
        start, end = (search.resolve_station(railmap, text) for text in (origin, destination))
    except search.NotFound as unknown:
        raise ValueError(str(unknown)) from None
    trains = running.on_time(railmap)
    journey = planner.plan(trains, start.id, end.id, depart, change_minutes=change_minutes)
    if journey is None:
        print(f"There is no journey from {start.name} to {end.name} after {at}.", file=sys.stderr)
        raise typer.Exit(1)
    arrive = clock(journey.arrive, seconds=True)
    legs = [_leg_record(railmap, leg) for leg in journey.legs]
    if as_json:
        _print_json({"arrive": arrive, "changes": journey.changes, "legs": legs})
        return
    for leg in legs:
        way = leg.get("train_id", "walk")
        print(f"{leg['depart']}-{leg['arrive']}  {leg['from_name']} to {leg['to_name']}  ({way})")
    print(f"Arrive at {end.name} at {arrive}.")


def _leg_record(railmap: "RailMap", leg: "Leg") -> dict[str, Any]:
    from fogline.rail.units import clock

    record = {
        "mode": leg.mode,
        "from": leg.from_station,
        "from_name": railmap.station(leg.from_station).name,
        "to": leg.to_station,
        "to_name": railmap.station(leg.to_station).name,
        "depart": clock(leg.depart, seconds=True),
        "arrive": clock(leg.arrive, seconds=True),
        "train_id": leg.train_id,
        "line_id": leg.line_id,
        "operator": leg.operator,
        "platform": leg.platform,
    }
    return {key: value for key, value in record.items() if value}


def _day(text: str) -> datetime.date:
    from fogline.rail.gtfs import FeedError

    try:
        return datetime.date.fromisoformat(text.strip())
    except ValueError:
        hint = f"--date is {text!r}, not a date like 2025-01-31."
        raise FeedError("That day is not a date.", hint) from None


def _minute(text: str) -> float:
    found = re.fullmatch(r"([0-4]?\d):([0-5]\d)(?::([0-5]\d))?", text.strip())
    if not found:
        raise ValueError(f"--at is {text!r}, not a time like 08:30.")
    return int(found[1]) * 60 + int(found[2]) + int(found[3] or 0) / 60


def _print_json(value: object) -> None:
    print(json.dumps(msgspec.to_builtins(value)))


@contextmanager
def _progress() -> Iterator[Callable[[str, float], None]]:
    """A bar on a terminal. Elsewhere a line for each stage, and for each tenth of a long one."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Opening the feed", total=1)
            yield lambda stage, share: bar.update(task, description=stage, completed=share)
        return
    said: set[tuple[str, int]] = set()

    def say(stage: str, share: float) -> None:
        if (step := (stage, int(share * 10))) not in said:
            said.add(step)
            print(f"{share:4.0%} {stage}", file=sys.stderr)

    yield say
