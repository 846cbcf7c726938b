"""A stand-in's play is marked in the views, the log and the replay."""

from pathlib import Path

import msgspec

from fogline.core import Match, Player
from fogline.core.play.credits import Credit, Credits
from fogline.core.play.playout import make_bot, steps
from fogline.core.play.stand_ins import step_in
from fogline.core.play.table import Table
from fogline.core.records.inputs import Called
from fogline.core.records.log import Log, read_entries
from fogline.core.records.replay import REPLAY, Replay, encode_replay, summarise
from fogline.games import hideseek

STORED = Path(__file__).parents[1] / "stored"


def table_of_three():
    players = [Player("Ann"), Player("sage", "openai:sage"), Player("Cy")]
    return Table(Match(hideseek.GAME, players, 1, hideseek.GAME.quick_settings[0]), Log())


def test_a_replay_credits_the_bot_with_its_moves_and_its_talk():
    table = table_of_three()
    step_in(table, 1, "No credit.")
    list(steps(table, {seat: make_bot(table.match, seat, "bot") for seat in range(3)}))
    file = encode_replay(summarise(table.match, table.credits), read_entries(table.log.lines))
    replay = REPLAY.decode(file, Replay)

    moves = sum(isinstance(each, Called) and each.seat == 1 for each in table.inputs)
    assert moves > 0
    assert [seat.played_by for seat in replay.seats] == [
        [],
        [Credit("sage", "openai:sage", 0), Credit("Bot for sage", "bot", moves, "No credit.")],
        [],
    ]
    assert table.match.view(0)["players"][1]["name"] == "Bot for sage"
    talk = [each for each in replay.entries if each.type == "message"]
    marks = {(each.seat == 1, each.data["data"].get("stand_in", False)) for each in talk}
    assert marks == {(True, True), (False, False)}


def test_a_change_that_is_not_public_is_logged_and_names_the_model_to_no_seat():
    table = table_of_three()
    step_in(table, 1, "No credit.", public=False)
    *_, logged = read_entries(table.log.lines)
    assert (logged.data["data"]["reason"], logged.readers) == ("No credit.", ())
    assert "seat_changed" not in [event.kind for event in table.wakeups.take_events(0)]


def test_a_returning_player_reuses_their_credit_entry():
    credits = Credits.of([Player("Ann")])
    for _ in range(50):
        credits.switch(0, "Bot for Ann", "bot", "Silent.")
        credits.playing(0).moves += 2
        credits.switch(0, "Ann", "open")
        credits.playing(0).moves += 1
    assert [(each.name, each.moves) for each in credits.seats[0]] == [
        ("Bot for Ann", 100),
        ("Ann", 50),
    ]


def test_a_replay_of_version_1_opens_whole():
    file = (STORED / "0.1.0" / "replay.json").read_bytes()
    then = msgspec.json.decode(file)
    now = msgspec.json.decode(msgspec.json.encode(REPLAY.decode(file, Replay)))
    assert (then["version"], now) == (1, then | {"version": 3, "assets": {}})
