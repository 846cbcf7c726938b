"""Decides when a waiting seat is woken.

An alert, a message or an idle settler wakes it at once. Each wake-up costs a model one request, so
routine news, such as finished work or an arrival, is batched into one wake-up, called a review. Any
wake-up restarts the wait for the next review. People at a screen see all news at once.
"""

from fogline.core import Turn
from fogline.games.statecraft.state import Nation, World
from fogline.games.statecraft.tables import DAY

REVIEW_AT_WAR = DAY
REVIEW_AT_PEACE = 2 * DAY
"""The least time between a wake-up and the next review."""
REVIEW_WITHOUT_NEWS = 4 * DAY
"""A nation is woken after this long even without news, because it has money to spend by then."""


def note_woken(world: World, nation: Nation) -> None:
    nation.woken_at, nation.has_news = world.hour, False


def wake_for_reviews(world: World, turn: Turn) -> None:
    for nation in world.living():
        pause = REVIEW_AT_WAR if "war" in nation.relations else REVIEW_AT_PEACE
        if world.hour - nation.woken_at >= (pause if nation.has_news else REVIEW_WITHOUT_NEWS):
            note_woken(world, nation)
            turn.wake(nation.seat)
