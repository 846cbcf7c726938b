"""The space programme."""

from collections.abc import Iterator

from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.economy import building_purchase
from fogline.games.statecraft.bots.intelligence import propaganda
from fogline.games.statecraft.bots.memory import Purchase
from fogline.games.statecraft.economy.opinion import PER_SATELLITE, UNREST_PER_POINT

LAST_CENTRE_DAYS = 15


def launch(view: BotView) -> None:
    for site in view.desk["launch_sites"]:
        if site["why_not"] is None:
            view.attempt("launch_satellite", city_id=site["city_id"])


def purchases(view: BotView) -> Iterator[Purchase]:
    """The bot builds its first space centre for science, and later ones to reduce unrest."""
    output, under_way = view.own["treasury"]["output"], view.count("space_centre")
    if not view.desk["launch_sites"] and not under_way:
        yield from building_purchase(view, view.home, "space_centre", output / 20)
    elif view.days_left > LAST_CENTRE_DAYS and not under_way:
        calmed = min(PER_SATELLITE, max(0, propaganda.discontent(view))) * UNREST_PER_POINT
        sites = [c for c in view.cities if not c["queue"] and "space_centre" not in c["buildings"]]
        if site := min(sites, key=lambda city: city["money"], default=None):
            yield from building_purchase(view, site, "space_centre", output * calmed / 100)
