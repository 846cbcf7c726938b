"""Brings the state of a match that an earlier release stored up to date."""

from fogline.core import Json


def _from_version_1(world: Json) -> Json:
    """Version 1 had no standing orders, and woke a nation for each piece of news as it came."""
    for nation in world["nations"]:
        nation |= {"research_queue": [], "governor": False, "reserve": 0, "quotas": []}
        nation |= {"woken_at": world["hour"], "has_news": True}
    return world


MIGRATIONS = {1: _from_version_1}
