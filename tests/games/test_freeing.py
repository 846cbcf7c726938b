"""A finished match leaves no reference cycles, so its memory is freed at once."""

import gc

import pytest

from fogline.core.play.playout import bot_match, steps
from fogline.core.play.table import Table
from fogline.core.play.views import ViewTracker
from fogline.core.records.log import Log
from fogline.games import hideseek, race, statecraft

CASES = [
    (game, settings, bot)
    for game in (race.GAME, hideseek.GAME, statecraft.GAME)
    for settings in game.quick_settings
    for bot in ("bot", "bot:random")
]


def play(game, settings, bot):
    _, most = game.seating.limits_for(game.parse_settings(settings))
    table = Table(bot_match(game, [bot] * min(3, most), 1, settings), Log())
    tracker = ViewTracker(table)
    for count, _ in enumerate(steps(table)):
        if count % 10 == 0:
            tracker.refresh()


@pytest.fixture(scope="module", autouse=True)
def _ignore_older_objects():
    """Scanning everything that earlier tests left in memory would take longer than the matches."""
    gc.collect()
    gc.freeze()
    yield
    gc.unfreeze()


def leaves_cycles(game, settings, bot):
    gc.collect()
    gc.disable()
    try:
        play(game, settings, bot)
        return gc.collect() > 0
    finally:
        gc.enable()


@pytest.mark.parametrize(("game", "settings", "bot"), CASES, ids=lambda x: getattr(x, "id", None))
def test_a_match_and_its_bots_are_freed_without_the_cycle_collector(game, settings, bot):
    # Loading code and maps also leaves cycles, but only the first time.
    if leaves_cycles(game, settings, bot):
        assert not leaves_cycles(game, settings, bot)
