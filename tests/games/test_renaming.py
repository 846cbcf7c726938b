import msgspec
import pytest

from fogline.core import Match, Player
from fogline.core.play.playout import make_bot, steps
from fogline.core.play.table import Table
from fogline.core.play.views import ViewTracker
from fogline.core.records.patches import patched
from fogline.games import hideseek, race, statecraft

LEAVER, NEWCOMER = "Wilhelmina", "Bartholomew"


def unsigned(text):
    """Remove the speaker's name that earlier chat lines keep, which test_speakers.py checks."""
    return text.replace(f',"player":"{LEAVER}"}}', "}")


def as_text(value):
    return unsigned(msgspec.json.encode(value).decode())


def all_that_is_shown(table):
    match, secret_view = table.match, table.match.game.secret_view
    views = [match.view(seat) for seat in match.seats]
    return as_text([views, secret_view and secret_view(match.state), match.outcome])


def under_way(game):
    players = [Player("Ann"), Player(LEAVER), Player("Cy")]
    table = Table(Match(game, players, 1, game.quick_settings[0]))
    playing = steps(table, {seat: make_bot(table.match, seat, "bot") for seat in range(3)})
    for _ in range(20):
        next(playing)
    return table, playing


@pytest.mark.parametrize("game", [race.GAME, hideseek.GAME, statecraft.GAME], ids=lambda g: g.id)
def test_a_new_player_changes_the_name_and_nothing_else(game):
    (table, playing), (untouched, playing_untouched) = under_way(game), under_way(game)
    tracker = ViewTracker(table)
    before = tracker.shared
    assert LEAVER in as_text(before)

    table.match.replace_player(1, NEWCOMER, "open")

    assert NEWCOMER not in as_text(before)
    assert NEWCOMER in as_text(patched(before, tracker.refresh().shared))
    assert all_that_is_shown(table) == all_that_is_shown(untouched).replace(LEAVER, NEWCOMER)

    table.events.clear()
    list(playing), list(playing_untouched)
    assert LEAVER not in as_text([event.to_json() for event in table.events])
    assert all_that_is_shown(table) == all_that_is_shown(untouched).replace(LEAVER, NEWCOMER)
    assert unsigned(table.match.snapshot().decode()) == (
        untouched.match.snapshot().decode().replace(LEAVER, NEWCOMER)
    )
