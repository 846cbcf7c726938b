"""Brings the state of a race that an earlier release stored up to date."""

from fogline.core import Json


def _from_version_1(race: Json) -> Json:
    """Version 1 kept news as objects, and every point of a train's path."""
    race["feed"] = list(map(_news_as_row, race["feed"]))
    for train in race["railway"]["trains"] if race["railway"] else ():
        start, first, *_, last = train["path"]
        train["path"] = [start, first, last]
    return race


def _news_as_row(news: Json) -> Json:
    passenger = news.get("passenger")
    who = [passenger["name"], passenger["face"]] if passenger else None
    return [news["at"], news["kind"], news["seat"], news["count"], who]


MIGRATIONS = {1: _from_version_1}
