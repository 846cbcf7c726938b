import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import combinations_with_replacement

import pytest

from fogline.storage.copying import copy_data
from fogline.storage.database import StorageError
from fogline.storage.leases import Leases, OwnedByOtherNode
from fogline.storage.opening import open_database
from fogline.storage.resources import Pins, StoredResource
from fogline.storage.store import Checkpoint, RoomWrite, Store, StoredMatch
from tests.support.server import eventually


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, tmp_path):
    url = (
        request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None
    )
    with closing(open_database(tmp_path, url)) as database:
        store = Store(database)
        store.add_room("ROOM", b"first")
        yield store


def write(store, code="ROOM", **parts):
    return store.commit([RoomWrite(code, match_id=f"match of {code}", **parts)])


def test_a_code_or_a_document_is_added_only_once(store):
    assert not store.add_room("ROOM", b"second")
    assert (store.add_document("map", "a", b"1"), store.add_document("map", "a", b"2")) == (
        True,
        False,
    )
    assert (store.room("ROOM"), store.room("NONE"), store.document("map", "a")) == (
        b"first",
        None,
        b"1",
    )


def test_a_checkpoint_replaces_the_inputs_before_it_and_the_log_reads_across_checkpoints(store):
    write(store, checkpoint=Checkpoint(b"one", 0, b"abc", None), inputs=b"1\n")
    write(store, inputs=b"2\n")
    assert store.match("match of ROOM") == StoredMatch(b"one", b"1\n2\n")
    assert store.summary("match of ROOM") is None
    write(store, checkpoint=Checkpoint(b"two", 3, b"defg", b"over"), inputs=b"3\n")
    assert store.match("match of ROOM") == StoredMatch(b"two", b"3\n")
    assert [store.log("match of ROOM", *span) for span in [(), (2, 5), (4,)]] == [
        b"abcdefg",
        b"cde",
        b"efg",
    ]
    assert store.summary("match of ROOM") == b"over"


def test_a_commit_that_fails_changes_nothing(store):
    write(store, checkpoint=Checkpoint(b"one", 0, b"abc", None))
    with pytest.raises(StorageError):
        write(store, record=b"second", checkpoint=Checkpoint(b"two", 0, b"the same place", None))
    assert (store.room("ROOM"), store.match("match of ROOM").snapshot) == (b"first", b"one")


def test_only_rooms_that_are_old_and_unused_are_removed(store):
    for code in ("PLAYED", "OPEN"):
        store.add_room(code, b"")
    write(store, checkpoint=Checkpoint(b"one", 0, b"abc", b"over"), inputs=b"1\n")
    time.sleep(0.02)
    moment = time.time()
    write(store, "PLAYED", checkpoint=Checkpoint(b"one", 0, b"", None))
    assert store.remove_older_than(moment, in_use={"OPEN"}) == 1
    assert [store.room(code) is None for code in ("ROOM", "PLAYED", "OPEN")] == [True, False, False]
    assert (store.match("match of ROOM"), store.log("match of ROOM")) == (None, b"")


def test_a_copy_holds_everything_in_order(store, tmp_path):
    write(store, checkpoint=Checkpoint(b"one", 0, b"abc", None))
    store.commit(
        [RoomWrite("ROOM", match_id="match of ROOM", inputs=b"%d\n" % n) for n in range(450)]
    )
    with closing(open_database(tmp_path / "copy", None)) as target:
        copy_data(store.database, target, lambda *_: None)
        assert Store(target).match("match of ROOM") == store.match("match of ROOM")
        assert Store(target).log("match of ROOM") == b"abc"
        with pytest.raises(StorageError, match="already holds rooms"):
            copy_data(store.database, target, lambda *_: None)


@pytest.mark.parametrize("store", ["postgres"], indirect=True)
def test_a_write_with_a_stale_fencing_token_is_rejected(store):
    first, second = Leases(store.database), Leases(store.database)
    first.renew()
    assert second.renew() == {first.node, second.node}
    old = first.claim("ROOM")
    with pytest.raises(OwnedByOtherNode):
        second.claim("ROOM")
    assert not write(store, fence=old, record=b"in time")
    first.deregister()
    assert second.orphans(10) == ["ROOM"]
    assert second.claim("ROOM") > old
    assert write(store, fence=old, record=b"too late") == {"ROOM"}
    assert store.room("ROOM") == b"in time"


def test_swap_document_is_an_atomic_compare_and_swap(store):
    store.put_document("class", "a", b"0")
    store.put_document("class", "b", b"old")
    store.put_document("class", "b", b"new")
    assert not store.swap_document("class", "b", b"old", b"lost")
    assert not store.swap_document("class", "none", b"0", b"lost")

    def count_on(_):
        while True:
            old = store.document("class", "a")
            if store.swap_document("class", "a", old, b"%d" % (int(old) + 1)):
                return

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count_on, range(20)))
    assert store.documents("class") == {"a": b"20", "b": b"new"}
    store.remove_documents("class", ["a", "none"])
    assert store.documents("class") == {"b": b"new"}


def test_erasing_a_room_deletes_its_matches_and_no_others(store):
    store.add_room("OTHER", b"other")
    for code in ("ROOM", "OTHER"):
        write(store, code, checkpoint=Checkpoint(b"state", 0, b"log", b"summary"), inputs=b"1\n")
    store.erase_room("ROOM")
    gone = "match of ROOM"
    assert (store.room("ROOM"), store.match(gone), store.log(gone)) == (None, None, b"")
    assert store.match("match of OTHER") == StoredMatch(b"state", b"1\n")


def test_a_resource_lasts_as_long_as_any_match_on_it_while_others_are_erased(store):
    first = Checkpoint(b"snapshot", 0, b"", None, StoredResource("abc", b"a map"))

    def play_and_erase(code):
        store.add_room(code, b"record")
        write(store, code, checkpoint=first)
        kept = store.resource("abc")
        store.erase_room(code)
        return kept

    with ThreadPoolExecutor(3) as threads:
        assert set(threads.map(play_and_erase, map(str, range(45)))) == {b"a map"}
    assert store.resource("abc") is None


@pytest.mark.parametrize("store", ["postgres"], indirect=True)
def test_a_resource_survives_another_node_adding_and_freeing_it_during_a_pin(store):
    resource = StoredResource("abc", b"a map")
    first = Checkpoint(b"snapshot", 0, b"", None, resource)

    def someone_waits_for_a_lock():
        with store.database.transaction() as db:
            return db.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone()

    class Interrupted:
        """A transaction that lets the other node act before some of its statements."""

        def __init__(self, db, other_node, steps):
            self.db, self.other_node, self.steps = db, other_node, steps
            self.count, self.begun = 0, []

        def execute(self, *statement):
            for step in self.steps.get(self.count, ()):
                self.begun.append(self.other_node.submit(step))
                eventually(lambda: self.begun[-1].done() or someone_waits_for_a_lock())
            self.count += 1
            return self.db.execute(*statement)

    for starts, ends in combinations_with_replacement(range(5), 2):
        for code in ("OURS", "THEIRS"):
            store.add_room(code, b"record")
        write(store, "OURS", checkpoint=Checkpoint(b"snapshot", 0, b"", None))
        steps = {starts: [lambda: write(store, "THEIRS", checkpoint=first)]}
        steps.setdefault(ends, []).append(lambda: store.erase_room("THEIRS"))
        with ThreadPoolExecutor(1) as other_node, store.database.transaction() as db:
            ours = Interrupted(db, other_node, steps)
            Pins(shared=True).add(ours, "match of OURS", resource)
        assert [step.exception() for step in ours.begun] == [None, None]
        assert store.resource("abc") == b"a map", (starts, ends)
        store.erase_room("OURS")
        assert store.resource("abc") is None


@pytest.mark.parametrize("store", ["postgres"], indirect=True)
def test_nodes_that_start_matches_on_the_same_resources_in_opposite_orders_both_commit(store):
    def start_two(number):
        digests = "ab" if number % 2 else "ba"
        return store.commit(
            [
                RoomWrite(
                    "ROOM",
                    match_id=f"{number}{digest}",
                    checkpoint=Checkpoint(b"", 0, b"", None, StoredResource(digest, b"a map")),
                )
                for digest in digests
            ]
        )

    with ThreadPoolExecutor(2) as nodes:
        assert not any(nodes.map(start_two, range(40)))
    assert [store.pinned_digest(match_id) for match_id in ("39a", "39b")] == ["a", "b"]
