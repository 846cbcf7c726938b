import random
from contextlib import closing

import pytest

from fogline.server.cluster.shared_maps import SharedMaps
from fogline.storage.sqlite import Sqlite
from fogline.storage.store import Store


@pytest.fixture
def store(tmp_path):
    with closing(Sqlite(tmp_path / "database")) as database:
        yield Store(database)


def maps_in(data):
    return {file.stem: file.read_bytes() for file in data.glob("maps/*.fogmap")}


def put(data, name, content):
    (data / "maps").mkdir(parents=True, exist_ok=True)
    (data / f"maps/{name}.fogmap").write_bytes(content)


def test_every_change_reaches_every_node_even_one_that_was_stopped(store, tmp_path):
    rng, expected = random.Random(1), {}
    folders = [tmp_path / name for name in "abc"]
    for step in range(60):
        folder, name = rng.choice(folders), rng.choice("xyz")
        SharedMaps(store, folder).sync()
        assert maps_in(folder) == expected
        if name in expected and rng.random() < 0.4:
            del expected[name]
            (folder / f"maps/{name}.fogmap").unlink()
        else:
            expected[name] = b"map %d" % step
            put(folder, name, expected[name])
        SharedMaps(store, folder).sync()
    assert store.documents("map") == {f"{name}.fogmap": data for name, data in expected.items()}
    assert not list(tmp_path.glob("*/maps/*.other"))


def test_the_later_of_two_conflicting_changes_is_kept_under_another_name(store, tmp_path):
    store.add_document("map", "town.fogmap", b"as release 0.1.0 shared it")
    nodes = {tmp_path / name: SharedMaps(store, tmp_path / name) for name in "ab"}
    for folder, node in nodes.items():
        node.sync()
        assert maps_in(folder) == {"town": b"as release 0.1.0 shared it"}
        put(folder, "town", folder.name.encode())
    for folder, node in nodes.items():
        node.sync()
        assert maps_in(folder) == {"town": b"a"}
    assert (tmp_path / "b/maps/town.other").read_bytes() == b"b"


def test_another_database_gets_the_maps_and_removes_none(store, tmp_path):
    put(tmp_path, "town", b"a map")
    SharedMaps(store, tmp_path).sync()
    with closing(Sqlite(tmp_path / "other")) as other:
        SharedMaps(Store(other), tmp_path).sync()
        assert Store(other).documents("map") == {"town.fogmap": b"a map"}
    assert maps_in(tmp_path) == {"town": b"a map"}
