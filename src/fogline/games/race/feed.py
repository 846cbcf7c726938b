"""The last few things worth telling. They are part of the view, so a reload keeps them."""

from fogline.core import Seat, Time
from fogline.games.race.paces import shown
from fogline.games.race.shapes import News, NewsKind, Passenger
from fogline.games.race.state import Race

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
    news: News = (shown(now), kind, seat, count, who)
    race.feed = [*race.feed[1 - _KEPT :], news]
