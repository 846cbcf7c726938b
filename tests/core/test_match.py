from dataclasses import replace

import pytest

from fogline.core import Match, Player, Refusal, tool
from fogline.core.play.table import Table
from fogline.core.records.formats import Unreadable
from fogline.core.records.log import Log, LogReader
from tests.support.games import VAULT

PLAYERS = [Player("Ada"), Player("Bo")]


def test_a_whole_number_may_be_written_as_a_float_but_not_as_a_boolean():
    match = Match(VAULT, PLAYERS, seed=1)
    match.call(0, "choose", {"number": 4.0})
    assert match.view(0)["number"] == 4
    with pytest.raises(Refusal, match="'number'"):
        match.call(0, "choose", {"number": True})


def test_a_call_in_the_wrong_phase_or_after_the_end_is_refused():
    match = Match(VAULT, PLAYERS, seed=1)
    match.advance(10_000)
    assert match.now == 600
    for name, arguments, code in [
        ("guess", {}, "wrong_phase"),
        ("say", {"text": "x"}, "match_over"),
    ]:
        with pytest.raises(Refusal) as refused:
            match.call(0, name, arguments)
        assert refused.value.code == code


def test_an_old_state_is_migrated_and_a_newer_one_is_refused():
    saved = Match(VAULT, PLAYERS, seed=1).snapshot()
    later = replace(VAULT, version=2, migrations={1: lambda state: state | {"dares": 5}})
    migrated = Match.restore(later, saved)
    assert migrated.view(0)["dares"] == 5
    with pytest.raises(Unreadable, match="newer Fogline"):
        Match.restore(VAULT, migrated.snapshot())


def test_stored_settings_that_lack_a_newer_field_get_its_default():
    saved = Match(VAULT, PLAYERS, seed=1).snapshot().replace(b'"goal":3,', b"", 1)
    assert Match.restore(VAULT, saved).settings.goal == 3


def test_resetting_the_clock_wakes_every_seat_and_elapsed_time_continues():
    @tool()
    def rewind(state, call):
        """Start again."""
        call.set_clock(0)

    table = Table(Match(replace(VAULT, tools=[rewind]), PLAYERS, seed=1))
    table.advance(50)
    table.call(1, "get_visible_state", {})
    assert table.call(1, "wait", {"until": 70})["woken"] == "timeout"
    table.call(0, "rewind", {})
    table.advance(10)
    assert table.call(1, "wait", {})["woken"] == "time"
    assert (table.match.copy().now, table.match.copy().elapsed) == (10, 60)


def test_declassifying_reveals_calls_but_not_results_or_views():
    @tool()
    def confess(state, call):
        """Open the log."""
        call.declassify("It is all out.")

    table = Table(Match(replace(VAULT, tools=[*VAULT.tools, confess]), PLAYERS, seed=1), Log())
    table.call(0, "peek", {})
    assert list(LogReader(1).read(table.log.lines)) == []
    table.call(0, "confess", {})
    opened = LogReader(1).read(table.log.lines)
    assert [entry.type for entry in opened] == ["game_event", "tool_call", "tool_call"]


def test_a_wait_for_an_absurdly_late_time_never_moves_the_clock():
    table = Table(Match(replace(VAULT, next_due=lambda state: None), PLAYERS, seed=1))
    table.call(0, "get_visible_state", {})
    table.call(0, "wait", {"until": 1e308})
    assert 0 in table.wakeups.waiting
    assert table.wakeups.next_stop() is None
