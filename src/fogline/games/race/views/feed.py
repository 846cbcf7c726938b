"""The feed of recent events. It is part of the view, so it survives a page reload."""

from fogline.core import Seat, Time
from fogline.games.race.paces import round_time
from fogline.games.race.state import Race
from fogline.games.race.views.schema import News, NewsKind, Passenger

_KEPT = 10


def report(
    race: Race,
    now: Time,
    kind: NewsKind,
    seat: Seat | None,
    count: int = 0,
    passenger: Passenger | None = None,
) -> None:
    who = (passenger["name"], passenger["face"]) if passenger else None
    news: News = (round_time(now), kind, seat, count, who)
    race.feed = [*race.feed[1 - _KEPT :], news]
