"""SQLite's spool, which holds the newest inputs until they are flushed to the `inputs` table."""

import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fogline.storage import inputs
from fogline.storage.copying import copy_data
from fogline.storage.database import StorageError
from fogline.storage.sqlite import Sqlite
from fogline.storage.store import Checkpoint, RoomWrite, Store

SNAPSHOT = Checkpoint(b"state", 0, b"", None)
ROOMS = ["A", "B", "C"]
FAILING = RoomWrite("X", match_id="X", checkpoint=Checkpoint(None, 0, b"", None))


@pytest.fixture(autouse=True, scope="module")
def _small_spool():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(inputs, "_MAX_SPOOLED", 4)
        yield


def write(room, lines=b"", snapshot=False):
    return RoomWrite(room, 0, None, f"match {room}", SNAPSHOT if snapshot else None, lines)


def held(store):
    return {room: match.inputs for room in ROOMS if (match := store.match(f"match {room}"))}


commits = st.dictionaries(st.sampled_from(ROOMS), st.tuples(st.binary(max_size=3), st.booleans()))


@given(st.lists(commits | st.sampled_from(["restart", "fail", "erase", "copy"]), max_size=25))
def test_a_match_has_the_inputs_since_its_snapshot_whatever_happens_meanwhile(steps):
    with tempfile.TemporaryDirectory() as folder, closing(Sqlite(Path(folder))) as database:
        store, expected = Store(database), {}
        for count, step in enumerate(steps):
            if step == "restart":
                store = Store(database)
            elif step == "fail":
                with pytest.raises(StorageError):
                    store.commit([*(write(room, b"never", True) for room in expected), FAILING])
            elif step == "erase":
                store.erase_room("A")
                expected.pop("A", None)
            elif step == "copy":
                with closing(Sqlite(Path(folder, str(count)))) as copy:
                    copy_data(database, copy, lambda *_: None)
                    assert held(Store(copy)) == expected
            else:
                writes = [write(r, new, s or r not in expected) for r, (new, s) in step.items()]
                store.commit(writes)
                for each in writes:
                    earlier = b"" if each.checkpoint else expected[each.code]
                    expected[each.code] = earlier + each.inputs
            assert held(store) == expected


def test_inputs_that_could_not_be_spooled_are_not_flushed_later(tmp_path):
    with closing(Sqlite(tmp_path)) as database:
        store = Store(database)
        store.commit([write("A", b"1", snapshot=True)])
        with database.transaction() as db:
            db.execute(
                "CREATE TRIGGER no BEFORE INSERT ON spool BEGIN SELECT RAISE(ABORT, 'full'); END"
            )
        with pytest.raises(StorageError, match="full"):
            store.commit([write("A", b"never")])
        store.erase_room("B")
        assert held(store) == held(Store(database)) == {"A": b"1"}


def test_a_damaged_row_stops_only_the_matches_that_it_names_and_is_kept(tmp_path):
    with closing(Sqlite(tmp_path)) as database:
        Store(database).commit([write("A", b"first", snapshot=True)])
        with database.transaction() as db:
            db.execute("UPDATE spool SET additions = substr(additions, 1, length(additions) - 2)")
        store = Store(database)
        for count in range(9):
            store.commit([write("B", b"%d" % count, snapshot=not count)])
        for reader in (store, Store(database)):
            assert reader.match("match B").inputs == b"012345678"
            with pytest.raises(StorageError, match="damaged"):
                reader.match("match A")
