import dataclasses
import json
import zipfile

import pytest

from fogline.rail import library
from fogline.rail.builder import MapError
from fogline.rail.export import map_json
from fogline.rail.network import Place, Scale
from tests.support.feeds import arrival
from tests.support.timetables import drawn_map


@pytest.fixture(autouse=True)
def maps(tmp_path, monkeypatch):
    monkeypatch.setenv("FOGLINE_DATA", str(tmp_path))
    return tmp_path / "maps"


def small(name="town"):
    railmap = drawn_map(
        "RE 1: a 8:00, b 8:30 no-off, c 9:00\nwalk c d 10\nchange b 2",
        name=name,
        places=[Place("x", "airport", "X", 1, 2)],
        scale=Scale(distance=0.1),
        imported=True,
    )
    return dataclasses.replace(railmap, shapes={(0, 1): ((48.1, 2.2),)})


def test_a_stored_map_loads_as_it_was_and_is_shared(maps):
    library.store_map(small())
    loaded = library.load_map("town")
    assert json.loads(map_json(loaded)) == json.loads(map_json(small()))
    assert (loaded.scale, loaded.places) == (small().scale, small().places)
    assert (arrival(loaded, "a", "b", "8:00"), arrival(loaded, "a", "d", "8:00")) == (None, "9:10")
    assert library.load_map("town") is loaded
    assert [path.name for path in maps.iterdir()] == ["town.fogmap"]


def test_the_list_has_the_default_map_first_and_imported_ones_last():
    library.store_map(small())
    listed = [(info.name, info.imported) for info in library.list_maps()]
    assert listed == [("europe", False), ("classic", False), ("town", True)]


@pytest.mark.parametrize("name", ["town", "TOWN", "classic"])
def test_a_name_that_exists_is_refused(name):
    library.store_map(small())
    with pytest.raises(MapError, match="already a map"):
        library.store_map(small(name))


@pytest.mark.parametrize("name", ["", "../up", "a/b", "a b", ".hidden", "x" * 41, "town\n", "AUX"])
def test_a_name_that_is_no_plain_word_is_refused(name, maps):
    with pytest.raises(MapError, match="can't be a map's name"):
        library.store_map(small(name))
    with pytest.raises(library.UnknownMap, match="The maps are: europe, classic"):
        library.load_map(name)
    assert not maps.exists()


def test_a_failed_write_leaves_nothing(maps, monkeypatch):
    def full_disk(descriptor):
        raise OSError("No space left on device")

    monkeypatch.setattr(library.os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        library.store_map(small())
    assert list(maps.iterdir()) == []


def test_a_damaged_or_newer_file_says_so_and_hides_no_other_map(maps):
    whole = library.store_map(small()).read_bytes()
    (maps / "cut.fogmap").write_bytes(whole[:200])
    with zipfile.ZipFile(maps / "newer.fogmap", "w") as archive:
        archive.writestr("info.json", json.dumps({"version": 99}))
    with pytest.raises(MapError, match=r"^The map file cut\.fogmap is damaged"):
        library.load_map("cut")
    with pytest.raises(MapError, match="format 99"):
        library.load_map("newer")
    assert [info.name for info in library.list_maps() if info.imported] == ["town"]
