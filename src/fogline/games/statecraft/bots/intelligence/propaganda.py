"""Campaigns: calm at home, unrest at the rival's, and a people made ready for war."""

from collections.abc import Iterator

from fogline.core import Seat
from fogline.games.statecraft.bots.economy import building_purchase
from fogline.games.statecraft.bots.memory import Memory, Purchase
from fogline.games.statecraft.bots.military import war_plans
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.economy.opinion import CONTENT
from fogline.games.statecraft.tables import DAY, Stance

LEAST_OUTPUT = 1200
"""A poorer nation does better to spend everything on growing."""


def campaign(here: Situation, memory: Memory) -> None:
    output, me = here.own["treasury"]["output"], here.seat
    if not memory.once_in(5 * DAY, "campaigns", here.now):
        return
    running = {(c["audience"], c["subject"]): c for c in here.own["campaigns"] if c["budget"]}
    wanted: dict[tuple[Seat, Seat], tuple[Stance, float]] = {}
    if output >= LEAST_OUTPUT:
        lacking = discontent(here)
        if lacking > 3:
            wanted[me, me] = "praise", min(0.06, 0.003 * lacking)
        if not memory.strategy.gentle and (enemy := war_plans.rival(here, memory)) is not None:
            wanted[enemy, enemy] = "smear", 0.04
            if memory.plan and (here.opinion(enemy) > 0 or (me, enemy) in running):
                wanted[me, enemy] = "smear", 0.015
    for audience, subject in sorted(running.keys() - wanted.keys()):
        here.attempt("stop_campaign", audience=audience, subject=subject)
    for (audience, subject), (stance, share) in wanted.items():
        budget = max(10, min(600, int(round(output * share, -1))))
        here.attempt(
            "start_campaign", audience=audience, subject=subject, stance=stance, budget=budget
        )


def discontent(here: Situation) -> int:
    """The points of opinion that its people would be short of content, without its own praise."""
    me = here.seat
    praise = sum(
        campaign["shift"]
        for campaign in here.own["campaigns"]
        if campaign["budget"] and campaign["audience"] == campaign["subject"] == me
    )
    return CONTENT - (here.opinion(me) - praise)


def purchases(here: Situation) -> Iterator[Purchase]:
    """A tower is worth about the budget that would buy as much reach."""
    towers = sum(city["buildings"].get("broadcast_tower", 0) for city in here.cities)
    saved = here.own["treasury"]["propaganda"] / (4 + towers + here.count("broadcast_tower"))
    for city in [city for city in here.cities if not city["queue"]][-2:]:
        yield from building_purchase(here, city, "broadcast_tower", saved)
