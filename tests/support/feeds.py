"""Small GTFS feeds, written as text.

    feed("A 8:00, B -, C 8:20 no-off", "C 9:00, A 9:30", transfers="from_stop_id,...")

Each argument is a trip, t1, t2..., on route r of a rail agency, every day of 2025. A stop is
`id time`, with `-` for a blank time and `no-on` or `no-off` for a ban. Stops lie 7 km apart, so
there is no walking between them. A keyword replaces that file; None leaves it out.
"""

import io
import textwrap
import zipfile
from datetime import date
from pathlib import Path

from fogline.rail.live import LiveTimetable
from fogline.rail.planner import plan_journey
from fogline.rail.units import format_time
from tests.support.timetables import at

WEDNESDAY = date(2025, 1, 8)
CALENDAR = "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date"


def feed(*trips: str, **files: str | None) -> dict[str, str]:
    stop_times = [
        "trip_id,arrival_time,departure_time,stop_id,stop_sequence,pickup_type,drop_off_type"
    ]
    stops = {}
    for trip, text in enumerate(trips, start=1):
        for sequence, call in enumerate(text.split(", "), start=1):
            stop, time, *bans = call.split()
            stops.setdefault(stop, f"{stop},Stop {stop},48.0,{2 + len(stops) / 10}")
            time = "" if time == "-" else format_time(at(time), seconds=True)
            on, off = int("no-on" in bans), int("no-off" in bans)
            stop_times.append(f"t{trip},{time},{time},{stop},{sequence},{on},{off}")
    tables = {
        "agency": "agency_id,agency_name\na,Test Rail",
        "stops": "\n".join(["stop_id,stop_name,stop_lat,stop_lon", *stops.values()]),
        "routes": "route_id,agency_id,route_short_name,route_type\nr,a,R,2",
        "trips": "\n".join(
            ["route_id,service_id,trip_id", *(f"r,s,t{n + 1}" for n in range(len(trips)))]
        ),
        "stop_times": "\n".join(stop_times),
        "calendar": f"{CALENDAR}\ns,1,1,1,1,1,1,1,20250101,20251231",
    } | files
    return {
        f"{name}.txt": textwrap.dedent(text).strip() + "\n"
        for name, text in tables.items()
        if text is not None
    }


def zipped(files: dict[str, str | bytes], compression=zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def saved(folder: Path, files: dict[str, str | bytes]) -> Path:
    path = folder / "feed.zip"
    path.write_bytes(zipped(files))
    return path


def arrival(railmap, origin: str, destination: str, depart: str) -> str | None:
    journey = plan_journey(LiveTimetable.on_time(railmap), origin, destination, at(depart))
    return journey and format_time(journey.arrive, seconds=True).removesuffix(":00").removeprefix(
        "0"
    )
