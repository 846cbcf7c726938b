"""A feed as agencies and people really pack it imports like a clean one."""

import re

import pytest

from fogline.rail.export import map_json
from fogline.rail.gtfs import read_feed
from tests.support.feeds import WEDNESDAY, feed, zipped

CLEAN = feed(
    "1 8:00, 2 -, 3 13:20 no-on",
    "3 14:00, 1 14:30",
    stops="""
        stop_id,stop_name,stop_lat,stop_lon,parent_station
        1,Orléans,47.9,1.9,
        2,Besançon,47.2,6.0,
        3,Zürich 1,47.4,8.5,4
        4,Zürich,47.4,8.5,
    """,
)


def each(change):
    return {name: change(text) for name, text in CLEAN.items()}


def renamed(pattern):
    return {pattern(name): text for name, text in CLEAN.items()}


def header(change):
    return each(lambda text: change(text[: text.index("\n")]) + text[text.index("\n") :])


def twelve_hours(found):
    hour = int(found[1])
    return f"{(hour - 1) % 12 + 1}{found[2]} {'PM' if hour >= 12 else 'AM'}"


def quoted(text):
    return "".join('"' + line.replace(",", '","') + '"\n' for line in text.splitlines())


VARIANTS = {
    "byte-order marks": each(lambda text: text.encode("utf-8-sig")),
    "a mark before a quoted header": each(lambda text: quoted(text).encode("utf-8-sig")),
    "utf-16": each(lambda text: text.encode("utf-16")),
    "utf-16 with no mark": each(lambda text: text.encode("utf-16-le")),
    "windows-1252": each(lambda text: text.encode("cp1252")),
    "crlf": each(lambda text: text.replace("\n", "\r\n")),
    "cr": each(lambda text: text.replace("\n", "\r")),
    "doubled cr": each(lambda text: text.replace("\n", "\r\r\n")),
    "no last line end": each(str.strip),
    "spaces": each(lambda text: text.replace(",", " , ")),
    "tabs": each(lambda text: text.replace(",", "\t")),
    "semicolons and decimal commas": each(lambda text: text.replace(",", ";").replace(".", ",")),
    "a sep= line": each(lambda text: "sep=;\n" + text.replace(",", ";")),
    "a title": each(lambda text: "Timetable 2025\n\n" + text),
    "upper-case headers": header(str.upper),
    "spaced headers": header(lambda line: line.replace("_", " ").title()),
    "empty rows and columns": each(lambda text: text.replace("\n", ",,\n,,,\n\n")),
    "short rows": each(lambda text: re.sub(",+\n", "\n", text)),
    "files joined to themselves": each(lambda text: text + text),
    "times with no seconds": each(lambda text: re.sub(r"0?(\d+:\d\d):00", r"\1", text)),
    "a twelve-hour clock": each(lambda text: re.sub(r"(\d\d)(:\d\d:00)", twelve_hours, text)),
    "dashed dates": each(lambda text: re.sub(r"2025(\d\d)(\d\d)", r"2025-\1-\2", text)),
    "NA for blanks": each(lambda text: re.sub(r",(?=[,\n])", ",NA", text)),
    "ids saved as floats": each(lambda text: text.replace("8.5,4", "8.5,4.0")),
    "exponents": each(lambda text: text.replace("3,3,1,0", "3,1e+05,1.0,0")),
    "a folder": renamed("gtfs/2025/{}".format),
    "backslashes": renamed("gtfs\\{}".format),
    "upper-case names": renamed(str.upper),
    "csv names": renamed(lambda name: name.replace(".txt", ".csv")),
    "doubled extensions": renamed("{}.txt".format),
    "macOS litter": renamed("gtfs/{}".format) | {"__MACOSX/stops.txt": "", "._stops.txt": "\0"},
    "a zip in a zip": {"readme.txt": "Hello", "data/google_transit.zip": zipped(CLEAN)},
    "an old copy in a subfolder": CLEAN | {"old/stops.txt": "broken"},
    "empty optional files": CLEAN | {"transfers.txt": "", "shapes.txt": "\n"},
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_feed_imports_like_a_clean_one(read, variant):
    assert map_json(read(VARIANTS[variant])[0]) == map_json(read(CLEAN)[0])


@pytest.mark.parametrize("inside", [".", "gtfs"])
def test_a_folder_imports_like_its_zip(read, tmp_path, inside):
    (folder := tmp_path / "unpacked" / inside).mkdir(parents=True)
    for name, text in CLEAN.items():
        (folder / name).write_text(text, encoding="utf-8")
    railmap, _ = read_feed(tmp_path / "unpacked", "test", WEDNESDAY)
    assert map_json(railmap) == map_json(read(CLEAN)[0])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Orléans Hôtel de Ville", "cp1252"), ("Москва Казанская", "cp1251"), ("東京駅まえ", "cp932")],
)
def test_a_guessed_encoding_is_reported(read, name, encoding):
    stops = CLEAN["stops.txt"].replace("ç", "c").replace("ü", "u").replace("Orléans", name)
    railmap, summary = read(CLEAN | {"stops.txt": stops.encode(encoding)})
    assert railmap.station("1").name == name
    assert summary.mended == [
        f"files not in UTF-8, read as {encoding} by a guess: 1 (first at stops.txt)"
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("ascii_bytes", [2**18 - 54, 2**18 - 53, 2**18 - 52, 2**20])
def test_the_first_accent_may_come_late(read, encoding, ascii_bytes):
    stops = CLEAN["stops.txt"].replace("\n", "\n" * ascii_bytes, 1)
    assert read(CLEAN | {"stops.txt": stops.encode(encoding)})[0].station("1").name == "Orléans"


def test_a_late_byte_that_is_not_utf_8_spoils_only_its_own_letter(read):
    stops = (CLEAN["stops.txt"] + "\n" * 2**19).encode() + b"5,N\xeemes,43.8,4.4,\n"
    railmap, summary = read(CLEAN | {"stops.txt": stops})
    assert railmap.station("1").name == "Orléans"
    assert summary.mended == ["unreadable characters: 1 (first at stops.txt)"]


def test_a_name_is_one_line_with_no_control_characters(read):
    stops = CLEAN["stops.txt"].replace("Orléans", '"Orle\u0301ans,\n\x1bCentre"')
    assert read(CLEAN | {"stops.txt": stops})[0].station("1").name == "Orléans, Centre"
