"""What goods are worth to a bot, and how much it will pay for words."""

import math

from fogline.games.statecraft.bots.diplomacy.trust import seen
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.diplomacy.records import Terms
from fogline.games.statecraft.tables import RESOURCES, Resource

USUAL_PRICE: dict[Resource, float] = {"steel": 9.0, "energy": 0.006, "hightech": 12.0}
"""Millions for one unit: about what a building that yields it costs over 40 days."""
DAYS_AHEAD = 15
HIGHEST, LOWEST = 2.0, 0.3
"""Shares of the usual price: the most that it pays, and the least that it sells for."""
WORDS_BUDGET = 2.0
"""Days of output that it may have paid lately, to all nations together, before it pays no more
for anything but goods. However a deal is dressed up, this bounds what the bot can lose."""
TRIBUTE_BUDGET = 5.0


def outlook(here: Situation, resource: Resource) -> float:
    """The stock that it expects to have, which is negative if it will run out."""
    stock = here.own["resources"][resource]
    return stock["stock"] + min(DAYS_AHEAD, here.days_left) * (stock["made"] - stock["upkeep"])


def resource_worth(here: Situation, resource: Resource, change: float) -> float:
    """Of gaining so much, or of losing it if negative. Each further unit is worth less than the
    last, so to buy and sell the same goods again can never pay."""
    scale, now = RESOURCES[resource].storage / 5, outlook(here, resource)

    def total(amount: float) -> float:
        return HIGHEST * (amount if amount < 0 else scale * (1 - math.exp(-amount / scale)))

    return USUAL_PRICE[resource] * (total(now + change) - total(now))


def goods_gain(here: Situation, gets: Terms, gives: Terms, margin: float) -> float:
    gain = float(gets.get("money", 0) - gives.get("money", 0))
    for resource in RESOURCES:
        change = gets.get(resource, 0) - gives.get(resource, 0)
        worth = resource_worth(here, resource, change)
        if change < 0:
            worth = margin * min(worth, LOWEST * USUAL_PRICE[resource] * change)
        gain += worth
    return gain


def budget(here: Situation, days: float = WORDS_BUDGET) -> float:
    """What it has left for promises, treaties, maps and reports."""
    paid = sum(seen(here, nation, "we_paid") for nation in range(len(here.relations)))
    return max(0.0, days * here.income - paid)
