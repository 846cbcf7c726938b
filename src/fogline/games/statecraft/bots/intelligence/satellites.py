"""The space programme."""

from collections.abc import Iterator

from fogline.games.statecraft.bots.economy import building_purchase
from fogline.games.statecraft.bots.intelligence import propaganda
from fogline.games.statecraft.bots.memory import Purchase
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.economy.opinion import PER_SATELLITE, UNREST_PER_POINT

LAST_CENTRE_DAYS = 15


def launch(here: Situation) -> None:
    for site in here.desk["launch_sites"]:
        if site["why_not"] is None:
            here.attempt("launch_satellite", city_id=site["city_id"])


def purchases(here: Situation) -> Iterator[Purchase]:
    """The first centre is for its science. More are for the pride that calms a large realm."""
    output, under_way = here.own["treasury"]["output"], here.count("space_centre")
    if not here.desk["launch_sites"] and not under_way:
        yield from building_purchase(here, here.home, "space_centre", output / 20)
    elif here.days_left > LAST_CENTRE_DAYS and not under_way:
        calmed = min(PER_SATELLITE, max(0, propaganda.discontent(here))) * UNREST_PER_POINT
        sites = [c for c in here.cities if not c["queue"] and "space_centre" not in c["buildings"]]
        if site := min(sites, key=lambda city: city["money"], default=None):
            yield from building_purchase(here, site, "space_centre", output * calmed / 100)
