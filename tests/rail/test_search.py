import unicodedata

import pytest

from fogline.rail.search import NotFound
from tests.support.timetables import drawn_map

NAMES = {
    "s0": "Paris Nord",
    "s1": "Paris Est",
    "s2": "Zürich HB",
    "s3": "Łódź Fabryczna",
    "s4": "Frankfurt (Main) Hbf",
    "s5": "København H",
    "s6": "Москва",
    "s7": "Gießen",
    "s8": "Gießen West",
}
MAP = drawn_map(
    "ICE 578: " + ", ".join(f"{key} 8:0{key[1]}" for key in NAMES),
    facts={key: {"name": name} for key, name in NAMES.items()}
    | {"s5": {"name": NAMES["s5"], "aliases": ("Copenhagen",)}},
)


@pytest.mark.parametrize(
    ("text", "station_id"),
    [
        ("s1", "s1"),
        ("  PARIS   est ", "s1"),
        ("zurich", "s2"),
        ("Zuerich HB", "s2"),
        (unicodedata.normalize("NFD", "Zürich"), "s2"),
        ("lodz fabryczna", "s3"),
        ("frankfurt main", "s4"),
        ("kobenhavn", "s5"),
        ("copenhagen", "s5"),
        ("МОСКВА", "s6"),
        ("giessen", "s7"),
    ],
)
def test_a_station_is_found_by_its_id_or_its_name_as_people_type_it(text, station_id):
    assert MAP.resolve_station(text).id == station_id


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Paris", r"Nord or Paris Est\..* Paris Nord \(s0\) or Paris Est \(s1\)"),
        ("Frankfrut", r"Did you mean Frankfurt \(Main\) Hbf\? By id: .* \(s4\)"),
        ("Fabry", r"Did you mean Łódź Fabryczna"),
        ("Atlantis", r"no station 'Atlantis' on the map drawn\.$"),
        ("", r"no station '' on the map drawn\.$"),
        ("x" * 60_000, r"^There is no station 'x{80}…'"),
    ],
    ids=["ambiguous", "slip", "part", "unknown", "empty", "long"],
)
def test_an_ambiguous_or_unknown_name_is_refused_with_suggestions(text, message):
    with pytest.raises(NotFound, match=message):
        MAP.resolve_station(text)


def test_a_search_lists_the_best_matches_first():
    assert [station.id for station in MAP.find_stations("est")] == ["s1", "s8"]
    assert [station.id for station in MAP.find_stations("par", limit=1)] == ["s0"]


def test_a_train_is_found_however_its_number_is_spaced():
    assert MAP.resolve_train("ice578") == 0
    with pytest.raises(NotFound, match=r"no train 'ICE 9'.*such as 'ICE 578'"):
        MAP.resolve_train("ICE 9")
