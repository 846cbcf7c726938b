"""Every game passes `fogline check`, and the checks catch faults planted in a test game."""

import itertools
import math
from dataclasses import replace

import pytest

from fogline.core import Limit, Refusal, tool
from fogline.core.checks.conformance import check_game
from fogline.core.registry import find_game, game_ids
from tests.support import games
from tests.support.games import VAULT


def faults(game):
    return {finding.check: finding.fault for finding in check_game(game) if finding.fault}


def with_tool(extra):
    return replace(VAULT, tools=[*VAULT.tools, extra])


@pytest.mark.parametrize("game_id", game_ids())
def test_every_registered_game_passes_the_checks(game_id):
    assert faults(find_game(game_id)) == {}


def test_the_test_game_passes_when_no_fault_is_planted():
    assert faults(VAULT) == {}


def test_a_secret_in_a_view_is_caught():
    leaky = replace(VAULT, seat_view=lambda state, seat: {"total": sum(state.secrets)})
    assert list(faults(leaky)) == ["non-interference"]
    assert "view.total" in faults(leaky)["non-interference"]


def test_a_secret_in_a_refusal_is_caught():
    @tool()
    def knock(state, call):
        """Knock."""
        raise Refusal("shut", f"Shut, {'oddly' if state.secrets[1] % 2 else 'evenly'}.")

    assert "knock" in faults(with_tool(knock))["non-interference"]


def test_a_secret_in_who_is_woken_is_caught():
    @tool()
    def knock(state, call):
        """Knock."""
        call.tell("knock", "A knock.", wake=[0] if state.secrets[1] % 2 else [])

    assert "events" in faults(with_tool(knock))["non-interference"]


def with_clock(**rules):
    return replace(VAULT, clock=replace(VAULT.clock, **rules))


@pytest.mark.parametrize("who", ["waiting", "bots", "away"])
def test_a_secret_in_the_clocks_speed_is_caught(who):
    def speed(state, attention):
        return state.secrets[1] if getattr(attention, who) else 1

    found = faults(with_clock(speed=speed))
    assert list(found) == ["non-interference"]
    assert "seat 0 sees a secret, at clock." in found["non-interference"]
    assert ".speed" in found["non-interference"]


def test_a_speed_that_a_seat_is_not_sent_may_depend_on_a_secret():
    def frozen_at(state, seat):
        return None if seat == 1 else 0.0

    frozen = with_clock(speed=lambda state, _: state.secrets[1], frozen_at=frozen_at)
    jumping = with_clock(speed=lambda state, _: math.inf if state.secrets[1] % 2 else 0)
    assert faults(frozen) == faults(jumping) == {}


def test_a_secret_in_a_limit_is_caught_unless_only_its_owner_is_shown_it():
    def shown_to(seat):
        return with_clock(limits=lambda state, _: [Limit("fuse", state.secrets[1], (seat,))])

    assert ".limits" in faults(shown_to(0))["non-interference"]
    assert faults(shown_to(1)) == {}


@pytest.mark.parametrize("seats", [2, 6])
def test_a_secret_that_shows_only_with_the_least_or_the_most_seats_is_caught(seats):
    def seat_view(state, seat):
        return {"total": sum(state.secrets) if len(state.secrets) == seats else None}

    seating = replace(VAULT.seating, default=lambda settings: ["open"] * 3)
    leaky = replace(VAULT, seating=seating, seat_view=seat_view, quick_settings=[{"crowd": True}])
    assert "view.total" in faults(leaky)["non-interference"]


def test_a_disguise_that_changes_nothing_is_caught():
    idle = replace(VAULT, disguise=lambda state, seat, rng: None)
    assert "never changed" in faults(idle)["non-interference"]


def test_a_game_that_depends_on_the_step_size_is_caught():
    def advance(state, turn):
        state.dares += 1
        games.advance(state, turn)

    assert "dares" in faults(replace(VAULT, advance=advance))["step size"]


def test_randomness_from_outside_the_seed_is_caught():
    counter = itertools.count()

    def setup(start, turn):
        state = games.setup(start, turn)
        state.dares = next(counter)
        return state

    assert "same seed, same match" in faults(replace(VAULT, setup=setup))


def test_state_that_a_save_loses_is_caught():
    class Forgetful(games.Vault, dict=True):
        pass

    def setup(start, turn):
        plain = games.setup(start, turn)
        state = Forgetful(*(getattr(plain, name) for name in plain.__struct_fields__))
        state.unsaved = 7
        return state

    def seat_view(state, seat):
        return {"unsaved": getattr(state, "unsaved", None)}

    forgetful = replace(VAULT, state=Forgetful, setup=setup, seat_view=seat_view)
    assert "unsaved" in faults(forgetful)["save and load"]


def test_a_refusal_that_changes_the_state_is_caught():
    @tool()
    def fumble(state, call):
        """Fumble."""
        state.dares += 1
        raise Refusal("no", "No.")

    assert "fumble" in faults(with_tool(fumble))["random play"]


def test_a_view_that_shares_a_list_with_the_state_is_caught():
    def shared_view(state):
        return games.shared_view(state) | {"points": state.points}

    assert "handed out" in faults(replace(VAULT, shared_view=shared_view))["random play"]


def test_a_match_that_can_never_end_is_caught():
    assert "stuck" in faults(replace(VAULT, next_due=lambda state: None))["random play"]
