"""What goods are worth to a bot, and its budget for intangibles: promises, treaties, maps and
reports."""

import math

from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy.trust import seen
from fogline.games.statecraft.diplomacy.records import Terms
from fogline.games.statecraft.tables import RESOURCES, Resource

USUAL_PRICE: dict[Resource, float] = {"steel": 9.0, "energy": 0.006, "hightech": 12.0}
"""The price of one unit in millions: about the cost of its building, divided by 40 days' yield."""
DAYS_AHEAD = 15
HIGHEST, LOWEST = 2.0, 0.3
"""The highest buying price and the lowest selling price, as multiples of the usual price."""
INTANGIBLES_BUDGET = 2.0
"""The bot stops paying for intangibles once its recent payments to all nations reach this many days
of output. This limits what any series of deals can cost it."""
TRIBUTE_BUDGET = 5.0


def outlook(view: BotView, resource: Resource) -> float:
    """The stock that the bot expects in `DAYS_AHEAD` days. It is negative if it will run out."""
    stock = view.own["resources"][resource]
    return stock["stock"] + min(DAYS_AHEAD, view.days_left) * (stock["made"] - stock["upkeep"])


def resource_worth(view: BotView, resource: Resource, change: float) -> float:
    """The value of changing the stock by `change`. Each further unit is worth less than the last,
    so nobody can profit by buying and selling the same goods repeatedly."""
    scale, now = RESOURCES[resource].storage / 5, outlook(view, resource)

    def total(amount: float) -> float:
        return HIGHEST * (amount if amount < 0 else scale * (1 - math.exp(-amount / scale)))

    return USUAL_PRICE[resource] * (total(now + change) - total(now))


def goods_gain(view: BotView, gets: Terms, gives: Terms, margin: float) -> float:
    gain = float(gets.get("money", 0) - gives.get("money", 0))
    for resource in RESOURCES:
        change = gets.get(resource, 0) - gives.get(resource, 0)
        worth = resource_worth(view, resource, change)
        if change < 0:
            worth = margin * min(worth, LOWEST * USUAL_PRICE[resource] * change)
        gain += worth
    return gain


def budget(view: BotView, days: float = INTANGIBLES_BUDGET) -> float:
    """The money that the bot may still spend on intangibles."""
    paid = sum(seen(view, nation, "we_paid") for nation in range(len(view.relations)))
    return max(0.0, days * view.income - paid)
