"""A bot's campaigns: to calm its own people, to stir unrest in a rival, and to prepare for war."""

from collections.abc import Iterator

from fogline.core import Seat
from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.economy import building_purchase
from fogline.games.statecraft.bots.memory import Memory, Purchase
from fogline.games.statecraft.bots.military import war_plans
from fogline.games.statecraft.economy.opinion import CONTENT
from fogline.games.statecraft.tables import DAY, Stance

LEAST_OUTPUT = 1200
"""A poorer nation does better to spend everything on growing."""


def campaign(view: BotView, memory: Memory) -> None:
    output, me = view.own["treasury"]["output"], view.seat
    if not memory.at_most_every(5 * DAY, "campaigns", view.now):
        return
    running = {(c["audience"], c["subject"]): c for c in view.own["campaigns"] if c["budget"]}
    wanted: dict[tuple[Seat, Seat], tuple[Stance, float]] = {}
    if output >= LEAST_OUTPUT:
        lacking = discontent(view)
        if lacking > 3:
            wanted[me, me] = "praise", min(0.06, 0.003 * lacking)
        if not memory.strategy.gentle and (enemy := war_plans.rival(view, memory)) is not None:
            wanted[enemy, enemy] = "smear", 0.04
            if memory.plan and (view.opinion(enemy) > 0 or (me, enemy) in running):
                wanted[me, enemy] = "smear", 0.015
    for audience, subject in sorted(running.keys() - wanted.keys()):
        view.attempt("stop_campaign", audience=audience, subject=subject)
    for (audience, subject), (stance, share) in wanted.items():
        budget = max(10, min(600, int(round(output * share, -1))))
        view.attempt(
            "start_campaign", audience=audience, subject=subject, stance=stance, budget=budget
        )


def discontent(view: BotView) -> int:
    """How many points below `CONTENT` the people's opinion would be without the bot's own
    campaign."""
    me = view.seat
    praise = sum(
        campaign["shift"]
        for campaign in view.own["campaigns"]
        if campaign["budget"] and campaign["audience"] == campaign["subject"] == me
    )
    return CONTENT - (view.opinion(me) - praise)


def purchases(view: BotView) -> Iterator[Purchase]:
    """A tower is worth about the budget that would buy as much reach."""
    towers = sum(city["buildings"].get("broadcast_tower", 0) for city in view.cities)
    saved = view.own["treasury"]["propaganda"] / (4 + towers + view.count("broadcast_tower"))
    for city in [city for city in view.cities if not city["queue"]][-2:]:
        yield from building_purchase(view, city, "broadcast_tower", saved)
