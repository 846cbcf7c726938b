"""When a waiting nation is woken. An alert, a message or an idle settler wakes it at once.

Routine news, such as finished work or an arrival, is gathered for a review, since each wake costs a
model a request. Any wake-up serves as a review. People at a screen see all news as it comes.
"""

from fogline.core import Turn
from fogline.games.statecraft.state import Nation, World
from fogline.games.statecraft.tables import DAY

REVIEW_AT_WAR = DAY
REVIEW_AT_PEACE = 2 * DAY
"""Hours since the nation was last woken, after which routine news wakes it."""
REVIEW_WITHOUT_NEWS = 4 * DAY
"""Money piles up without any one event."""


def note_woken(world: World, nation: Nation) -> None:
    nation.woken_at, nation.has_news = world.hour, False


def hold_reviews(world: World, turn: Turn) -> None:
    for nation in world.living():
        pause = REVIEW_AT_WAR if "war" in nation.relations else REVIEW_AT_PEACE
        if world.hour - nation.woken_at >= (pause if nation.has_news else REVIEW_WITHOUT_NEWS):
            note_woken(world, nation)
            turn.wake(nation.seat)
