"""Which map a match is on, and for how long that is kept."""

import gc
import io
import json
import weakref
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest
from typer.testing import CliRunner

import fogline.env
from fogline.cli import app
from fogline.core import Match, Player, Refusal
from fogline.core.play.playout import bot_match, play_out
from fogline.core.records import replay
from fogline.games.hideseek import GAME
from fogline.games.hideseek.maps import loading
from fogline.rail import builtin, library
from fogline.rail.library.resource import MapResource
from fogline.rail.mapfile import decode_map
from fogline.server.persistence.journal import Journal
from fogline.server.persistence.resource_backfill import backfill_resources
from fogline.server.persistence.room_record import RoomRecord
from fogline.storage.migrations import MARK_UNPINNED
from fogline.storage.sqlite import Sqlite
from fogline.storage.store import RoomWrite, Store
from tests.support.map_files import EAST, TOWN, WEST, put_town, stations_in, town_file

BOTS = ["bot", "bot", "bot:random"]
PLAYERS = [Player(name) for name in "ABC"]


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("FOGLINE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def store(data):
    with closing(Sqlite(data)) as database:
        yield Store(database)


def stored_match(store, code, settings=TOWN):
    record = RoomRecord(
        game=GAME.id,
        settings=settings,
        clock="lockstep",
        seed=None,
        host_token_hash=None,
        seats=[],
    )
    store.add_room(code, record.encode())
    journal = Journal.begin(GAME, PLAYERS, "1", settings)
    store.commit([RoomWrite(code, match_id=journal.match_id, checkpoint=journal.take_checkpoint())])
    return journal.match_id


def stored_digests(store):
    with store.database.reading() as db:
        return {digest for (digest,) in db.execute("SELECT digest FROM resources").fetchall()}


def as_version_2(snapshot):
    saved = json.loads(snapshot) | {"state_version": 2}
    for field in ("map_digest", "play_area", "lines_are_off"):
        del saved["state"]["rules"][field]
    return json.dumps(saved).encode()


def run(*arguments):
    ran = CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False)
    assert ran.exit_code == 0, ran.output
    return ran.stdout


def test_a_resource_decodes_to_its_map_and_its_digest_follows_the_content():
    classic = MapResource.of(library.load_map("classic"))
    read = decode_map(classic.data)
    assert (read.name, read.imported) == ("classic", False)
    assert MapResource.of(builtin.build_map("classic")) is classic
    assert MapResource.of(replace(classic.railmap, credit="Somebody else")).digest != classic.digest


def test_a_map_is_stored_once_and_deleted_with_its_last_match(data, store):
    put_town(data, "west")
    first, _ = stored_match(store, "FIRST"), stored_match(store, "SECOND")
    put_town(data, "east")
    west, east = store.pinned_digest(first), store.pinned_digest(stored_match(store, "THIRD"))
    left = []
    for code in ("FIRST", "SECOND", "THIRD"):
        store.erase_room(code)
        left.append(stored_digests(store))
    assert left == [{west, east}, {east}, set()]


def test_replaced_maps_leave_memory_without_the_cycle_collector(data):
    gc.disable()
    try:
        played_on = []
        for week in range(12):
            put_town(data, "west", credit=f"Week {week}")
            match = bot_match(GAME, BOTS, week, TOWN | {"ruleset": "full", "disruptions": True})
            play_out(match)
            played_on.append(weakref.ref(match.resource.railmap))
        assert [week for week, railmap in enumerate(played_on[:6]) if railmap()] == []
    finally:
        gc.enable()


def test_a_match_from_0_1_0_gets_its_map_stored_when_the_server_starts(data, store):
    put_town(data, "west")
    match_id = stored_match(store, "ROOM")
    digest = store.pinned_digest(match_id)
    with store.database.transaction() as db:
        for statement in ("DELETE FROM pins", "DELETE FROM resources", MARK_UNPINNED):
            db.execute(statement)
    backfill_resources(store)
    assert (store.unpinned_matches(), stored_digests(store)) == ([], {digest})


def test_a_map_from_0_1_0_that_is_replaced_before_the_first_start_is_still_found(data):
    file = put_town(data, "west")
    with zipfile.ZipFile(io.BytesIO(town_file("west"))) as new, zipfile.ZipFile(file, "w") as old:
        for name in new.namelist():
            entry = new.read(name)
            if name == "info.json":
                entry = json.dumps(json.loads(entry) | {"version": 1})
            old.writestr(name, entry)
    match = Match(GAME, PLAYERS, 1, TOWN)
    for _ in range(2):
        library.store_map(replace(decode_map(town_file("east")), name="town"), replace=True)
    assert Match.restore(GAME, as_version_2(match.snapshot())).view(0) == match.view(0)
    assert len(list(data.glob("maps/**/*.fogmap"))) == 2


def test_a_match_from_0_1_0_is_not_restored_onto_a_different_timetable(data):
    file = put_town(data, "west")
    match = Match(GAME, PLAYERS, 1, TOWN | {"start_station": "paris"})
    match.call(0, "travel", {"destination_id": "lyon-part-dieu"})
    railmap = match.resource.railmap
    renumbered = replace(railmap.timetable, numbers=railmap.timetable.numbers[::-1])
    file.unlink()
    library.store_map(replace(railmap, timetable=renumbered))
    with pytest.raises(Refusal, match="replaced by another of that name"):
        Match.restore(GAME, as_version_2(match.snapshot()))


def test_play_areas_in_memory_are_limited_but_whole_maps_are_not(monkeypatch):
    monkeypatch.setattr(loading, "MAX_MAPS_IN_MEMORY", 0)
    with pytest.raises(Refusal, match="as many play areas"):
        Match(GAME, PLAYERS, 1, {"map": "classic", "play_area": [*WEST, [42.5, 0.123]]})
    assert Match(GAME, PLAYERS, 1, {"map": "classic"}).view(0)["part_of_map"] is False


def test_an_environment_keeps_its_map_and_a_model_is_told_of_the_area(data):
    put_town(data, "west")
    env = fogline.env.make("hideseek", settings=TOWN | {"lines_off": ["operator:Eurostar"]})
    put_town(data, "east")
    env.reset(1)
    assert "paris" in env.resource.railmap.index
    assert "narrowed the map" in env.prompt()["messages"][0]["content"]


def test_an_unreadable_map_file_hides_no_other_map_from_the_screen(data, caplog):
    put_town(data, "west").with_stem("cut").write_bytes(town_file("west")[:200])
    listed = [each["name"] for each in json.loads(GAME.assets("maps"))]
    assert listed == ["europe", "classic", "town"]
    assert "cut.fogmap is damaged" in caplog.text


def test_simulate_takes_a_play_area():
    area = f"play_area={json.dumps(EAST)}"
    sets = [f"--set={each}" for each in ("map=classic", "rounds=1", "seeking_minutes=30", area)]
    assert json.loads(run("simulate", "hideseek", *sets, "--json"))
    with pytest.raises(Refusal, match="outside the play area"):
        run("simulate", "hideseek", *sets, "--set=start_station=paris")


def test_a_tournament_goes_on_with_the_map_that_it_began_on(data, tmp_path):
    settings = TOWN | {"lines_off": ["operator:Eurostar"]}
    sets = [f"--set={key}={json.dumps(value).strip(chr(34))}" for key, value in settings.items()]
    command = (
        "arena",
        "hideseek",
        "--players=bot",
        *sets,
        "--no-trajectories",
        "--out",
        tmp_path / "a",
    )
    file = put_town(data, "west")
    run(*command, "--matches=1")
    file.unlink()
    run(*command, "--matches=2")
    first, second = (json.loads(each.read_bytes()) for each in tmp_path.glob("a/replays/*.json"))
    assert first["assets"] == second["assets"]
    played_on = second["assets"]["map"]
    assert "paris" in stations_in(played_on)
    assert "Eurostar" not in {line["operator"] for line in played_on["lines"]}


def test_a_replay_omits_assets_that_are_too_large(monkeypatch):
    match = bot_match(GAME, BOTS, 1, TOWN | {"map": "classic"})
    play_out(match)
    monkeypatch.setattr(replay, "MAX_ASSET_BYTES", 1000)
    file = replay.encode_replay(replay.summarise(match), [], match.resource)
    assert json.loads(file)["assets"] == {}
