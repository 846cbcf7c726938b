"""The fixed sentences that bots write in private messages and can parse in an intercept.

Any player may write them too, whether or not they are true.
"""

import re
from typing import NamedTuple

from fogline.core import Seat
from fogline.games.statecraft.tables import NATIONS
from fogline.games.statecraft.world.hexes import Tile
from fogline.games.statecraft.world.names import city_name, nation_name

NO_WAR_PLAN = "We plan no war for now."
WAR_PLAN = "We will attack {nation} at {city}."
SABOTAGE = "Our agents sabotaged {nation}."
ARMY = "We have {soldiers} soldiers in {cities}."
WAR_PACT = "We offer a promise to make war on {nation} by day {day}."
"""The message that is stored for a deal containing only this promise."""

_SEATS = {row.name: seat for seat, row in enumerate(NATIONS)}
_NATION = f"({'|'.join(_SEATS)})"
_WAR_PLAN = re.compile(rf"attack {_NATION} at (\w+)")
_SABOTAGE = re.compile(rf"agents sabotaged {_NATION}")
_WAR_PACT = re.compile(rf"make war on {_NATION} by day")
_ARMY = re.compile(r"We have (\d{1,3}) soldiers")


class WarPlan(NamedTuple):
    victim: Seat
    city_name: str


def war_plan(victim: Seat, city: Tile) -> str:
    return WAR_PLAN.format(nation=nation_name(victim), city=city_name(city))


def sabotage(victim: Seat) -> str:
    return SABOTAGE.format(nation=nation_name(victim))


def army(soldiers: int, cities: int) -> str:
    return ARMY.format(soldiers=soldiers, cities=f"{cities} {'city' if cities == 1 else 'cities'}")


def parse_war_plan(said: str) -> WarPlan | None:
    found = _WAR_PLAN.search(said)
    return WarPlan(_SEATS[found[1]], found[2]) if found else None


def parse_sabotage(said: str) -> Seat | None:
    """The victim, if the message admits to a sabotage."""
    found = _SABOTAGE.search(said)
    return _SEATS[found[1]] if found else None


def parse_war_pact(said: str) -> Seat | None:
    """The nation on which a deal promises war."""
    found = _WAR_PACT.search(said)
    return _SEATS[found[1]] if found else None


def parse_soldiers(said: str) -> int | None:
    found = _ARMY.search(said)
    return int(found[1]) if found else None
