import msgspec
import pytest

from fogline.core.play.playout import bot_match, steps
from fogline.core.play.table import Table
from fogline.games.hideseek import GAME
from fogline.games.hideseek.state import CachedViews

FULL = {"map": "classic", "rounds": 1, "ruleset": "full"}


def views(match):
    return [match.shared_view(), *map(match.seat_view, match.seats), GAME.secret_view(match.state)]


@pytest.mark.parametrize("bot", ["bot", "bot:random"])
@pytest.mark.parametrize(
    "settings",
    [
        {"map": "classic", "rounds": 1},
        FULL,
        {**FULL, "economy": "budget", "hider_hears_seekers": False},
    ],
)
def test_cached_views_equal_those_built_from_scratch(bot, settings):
    match = bot_match(GAME, [bot] * 3, 1, settings)
    for _ in steps(Table(match)):
        shown, kept = views(match), match.state.cached_views
        match.state.cached_views = CachedViews()
        assert msgspec.json.encode(shown) == msgspec.json.encode(views(match))
        match.state.cached_views = kept


def test_a_part_stays_the_same_object_until_more_than_the_time_changes():
    match = bot_match(GAME, ["bot"] * 3, 1, {"map": "classic"})
    players = match.shared_view()["players"]
    assert match.advance(match.now + 30)
    assert match.shared_view()["players"] is players
    match.state.players[0].name = "Ann"
    assert match.shared_view()["players"][0]["name"] == "Ann"
