"""Searches for a loop of deals that makes money from nothing, or drains a bot.

python -m scripts.statecraft_deal_search [--seeds 20] [--loops 200]

A trader meets a bot in a match that bots have played for some days, and the clock is stopped. Each
loop is a few random deals, and then those that put the bot's resources back as they were. The
trader asks for the bot's whole treasury and takes the counter-offer, so it always gets the best
price, and it repeats any loop that paid. Its promises are wiped after each loop, so that it can
sell them again, and it has no daily limit.
"""

import argparse
import sys
from contextlib import suppress
from random import Random
from typing import NamedTuple

from fogline.core import Json, Refusal
from fogline.core.play.playout import bot_match, make_bot, steps
from fogline.core.play.table import Table
from fogline.games.statecraft import GAME
from fogline.games.statecraft.bots.diplomacy.prices import INTANGIBLES_BUDGET
from fogline.games.statecraft.diplomacy.records import GOODS
from fogline.games.statecraft.state import World
from fogline.games.statecraft.tables import DAY, RESOURCES

TRADER, BOT = 0, 1

Trade = tuple[dict[str, Json], dict[str, Json]]
"""What the trader gives and asks, apart from money."""


class Findings(NamedTuple):
    deals: int
    created: float
    """The largest change in the two nations' total of any good."""
    best_goods_loop: float
    """The most that the trader made from one loop of goods alone."""
    drained: float
    """The money that profitable loops took from the bot, in days of its output."""


class Market:
    def __init__(self, seed: int, days: int) -> None:
        self.match = bot_match(GAME, ["bot"] * 3, seed, {"start": "developed"})
        for _ in steps(Table(self.match)):
            if self.match.now >= days * DAY:
                break
        self.world: World = self.match.state
        self.bot = make_bot(self.match, BOT, "bot")
        self.deals = 0
        self._take_turn()
        for proposal in list(self.world.proposals):
            self._decline(proposal.deal["sender"], proposal.deal["id"])
        trader, bot = self.world.nations[TRADER], self.world.nations[BOT]
        trader.money, bot.money = 1e9, 50_000.0
        trader.stocks = {name: 10 * row.storage for name, row in RESOURCES.items()}

    def holdings(self, seat: int) -> dict[str, float]:
        nation = self.world.nations[seat]
        return {"money": nation.money, **{str(name): n for name, n in nation.stocks.items()}}

    def trade(self, give: dict[str, Json], ask: dict[str, Json]) -> None:
        for nation in self.world.nations:
            nation.dispatches = 0, 0
        with suppress(Refusal):
            ask = {**ask, "money": int(self.world.nations[BOT].money)}
            self._propose(give, ask)
            if counter := self.match.view(TRADER)["deals"]:
                answer = {"deal_id": counter[0]["id"], "accept": True}
                self.match.call(TRADER, "answer_deal", answer)
            elif len(ask) == 1:
                self._propose(give, {})
            self.deals += self.world.nations[BOT].past_deals[-1]["status"] == "accepted"

    def loop(self, trades: list[Trade]) -> float | None:
        """Runs the trades and restores the bot's resources. Returns the money that the bot lost, or
        None if its resources could not be restored."""
        before = self.holdings(BOT)
        for give, ask in trades:
            self.trade(give, ask)
        for resource in RESOURCES:
            if surplus := round(self.holdings(BOT)[resource] - before[resource]):
                goods: dict[str, Json] = {resource: abs(surplus)}
                self.trade(goods if surplus < 0 else {}, goods if surplus > 0 else {})
        self.world.promises.clear()
        self.world.clear_cache()
        after = self.holdings(BOT)
        closed = all(abs(after[resource] - before[resource]) < 0.5 for resource in RESOURCES)
        return before["money"] - after["money"] if closed else None

    def _propose(self, give: dict[str, Json], ask: dict[str, Json]) -> None:
        self.match.call(TRADER, "propose_deal", {"nation": BOT, "give": give, "ask": ask})
        self._take_turn()

    def _decline(self, seat: int, deal_id: int) -> None:
        self.match.call(seat, "answer_deal", {"deal_id": deal_id, "accept": False})

    def _take_turn(self) -> None:
        def call(tool: str, /, **arguments: Json) -> Json:
            return self.match.call(BOT, tool, arguments)

        self.bot(self.match.view(BOT), call)


def random_trade(market: Market, rng: Random, *, intangibles: bool) -> Trade:
    give: dict[str, Json] = {}
    ask: dict[str, Json] = {}
    for name, row in RESOURCES.items():
        if rng.random() < 0.5:
            rng.choice([give, ask])[name] = 1 + int(row.storage * rng.random() ** 3)
    if intangibles:
        give |= {term: True for term in ("map", "keep_out", "no_spying") if rng.random() < 0.5}
        if rng.random() < 0.3:
            give["join_war"] = {"nation": 2, "by_day": market.world.hour // DAY + 10}
        if (reports := market.world.nations[TRADER].reports) and rng.random() < 0.5:
            give["report_id"] = rng.choice(reports)["id"]
    return give, ask


def search(seed: int, loops: int) -> Findings:
    rng = Random(seed)
    market = Market(seed, days=rng.randint(3, 14))
    output = market.match.view(BOT)["treasury"]["output"]

    def totals() -> list[float]:
        return [market.holdings(TRADER)[good] + market.holdings(BOT)[good] for good in GOODS]

    start = totals()
    best_goods_loop = drained = 0.0
    loss: float | None = None
    for _ in range(loops):
        if not loss or loss <= 0:
            intangibles = rng.random() < 0.5
            trades = [
                random_trade(market, rng, intangibles=intangibles) for _ in range(rng.randint(1, 3))
            ]
        loss = market.loop(trades)
        if loss is not None:
            best_goods_loop = max(best_goods_loop, 0.0 if intangibles else loss)
            # A trader would leave out the loops on which it loses.
            drained += max(0.0, loss)
    created = max(abs(now - then) for now, then in zip(totals(), start, strict=True))
    return Findings(market.deals, created, best_goods_loop, drained / output)


def is_sound(found: Findings) -> bool:
    return (
        found.created < 0.01 and found.best_goods_loop <= 0 and found.drained <= INTANGIBLES_BUDGET
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--loops", type=int, default=200, help="for each seed")
    options = parser.parse_args()
    found = [search(seed, options.loops) for seed in range(1, options.seeds + 1)]
    print(
        f"{sum(each.deals for each in found)} deals in {options.seeds * options.loops} loops. "
        f"Most created: {max(each.created for each in found):.2f}. "
        f"Best loop of goods: {max(each.best_goods_loop for each in found):.0f} million. "
        f"Most paid for intangibles: {max(each.drained for each in found):.2f} days of output."
    )
    if not all(map(is_sound, found)):
        sys.exit("A loop of deals makes a profit.")


if __name__ == "__main__":
    main()
