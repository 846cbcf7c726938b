"""The space programme."""

from collections.abc import Iterator

from fogline.games.statecraft.bots.economy import building_purchase
from fogline.games.statecraft.bots.memory import Memory, Purchase
from fogline.games.statecraft.bots.situation import Situation


def command(here: Situation, memory: Memory) -> None:
    for site in here.desk["launch_sites"]:
        if site["why_not"] is None:
            here.attempt("launch_satellite", city_id=site["city_id"])


def purchases(here: Situation) -> Iterator[Purchase]:
    if not here.desk["launch_sites"] and not here.count("space_centre"):
        earned = here.own["treasury"]["output"] / 20
        yield from building_purchase(here, here.home, "space_centre", earned)
