import asyncio
import threading
from dataclasses import replace

from fogline.core import Match, Player, Refusal
from fogline.core.table import Table
from fogline.server.live.bot_runner import BotRunner
from tests.support.games import VAULT


class Host:
    def __init__(self, bot):
        game = replace(VAULT, bots={"bot": lambda me: bot})
        self.table = Table(Match(game, [Player("Ada"), Player("Bo")], seed=1))
        self.act, self.rest = self.table.call, self.table.wakeups.sleep

    def look(self, seat):
        return self.table.call(seat, "get_visible_state", {})


def test_a_bot_whose_turn_a_short_pause_cut_off_takes_it_again():
    thinking, paused, refused, resumed = (threading.Event() for _ in range(4))

    def bot(view, call):
        thinking.set()
        paused.wait(60)
        try:
            call("choose", number=5)
        except Refusal:
            refused.set()
            resumed.wait(60)

    async def run():
        host, faults = Host(bot), []
        runner = BotRunner(host, faults.append)
        runner.assign({0: "bot"}, 0)
        runner.nudge()
        await asyncio.to_thread(thinking.wait, 60)
        runner.assign({}, 0)
        paused.set()
        await asyncio.to_thread(refused.wait, 60)
        runner.assign({0: "bot"}, 0)
        resumed.set()
        await runner.stopped()
        assert ([made.tool for made in host.table.inputs], faults) == (["choose"], [])

    asyncio.run(run())


def test_a_bot_does_not_pause_where_nobody_can_follow_it():
    async def run():
        host = Host(lambda view, call: call("choose", number=5) and None)
        match = host.table.match
        hidden = replace(match.game.clock, frozen_at=lambda state, seat: None if seat == 0 else 0)
        match.game = replace(match.game, clock=hidden)
        runner = BotRunner(host, print)
        runner.assign({0: "bot"}, 10**6)
        runner.nudge()
        await runner.stopped()
        return [made.tool for made in host.table.inputs]

    assert asyncio.run(asyncio.wait_for(run(), 60)) == ["choose"]
