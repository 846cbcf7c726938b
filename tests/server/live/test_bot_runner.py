import asyncio
import threading
import time
from dataclasses import replace

from fogline.core import Match, Player, Refusal
from fogline.core.play.table import Table
from fogline.server.live.bot_runner import BotRunner
from fogline.server.live.scheduling import CpuBudget, TurnQueue
from tests.support.games import VAULT


class Host:
    def __init__(self, bot):
        game = replace(VAULT, bots={"bot": lambda me: bot})
        self.table = Table(Match(game, [Player("Ada"), Player("Bo")], seed=1))
        self.call, self.sleep = self.table.call, self.table.wakeups.sleep
        self.turns, self.faults = TurnQueue(1), []
        self.fail = self.faults.append

    def look(self, seat):
        return self.table.call(seat, "get_visible_state", {})


def test_a_bot_retakes_a_turn_that_a_short_pause_interrupted():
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
        host, runner = Host(bot), BotRunner(60)
        runner.assign({0: "bot"}, 0)
        runner.play_if_awake(host)
        await asyncio.to_thread(thinking.wait, 60)
        runner.assign({0: "bot"}, 0, stopped=True)
        paused.set()
        await asyncio.to_thread(refused.wait, 60)
        runner.assign({0: "bot"}, 0)
        resumed.set()
        await runner.task
        assert ([made.tool for made in host.table.inputs], host.faults) == (["choose"], [])

    asyncio.run(run())


def test_a_bot_takes_no_turn_in_a_pause_and_keeps_its_memory_through_it():
    turns = []

    def with_memory(me):
        memory = []
        return lambda view, call: turns.append(memory.append(view) or len(memory))

    async def run():
        host, runner = Host(None), BotRunner(60)
        host.table.match.game.bots["bot"] = with_memory
        for stopped in (False, True, False):
            runner.assign({0: "bot"}, 0, stopped=stopped)
            host.table.wakeups.waiting.pop(0, None)
            runner.play_if_awake(host)
            assert (runner.task is None) == stopped
            await (runner.task or asyncio.sleep(0))
        assert (turns, host.faults) == ([1, 2], [])

    asyncio.run(run())


def test_a_bot_does_not_pause_while_the_other_players_clock_is_frozen():
    async def run():
        host = Host(lambda view, call: call("choose", number=5) and None)
        match = host.table.match
        hidden = replace(match.game.clock, frozen_at=lambda state, seat: None if seat == 0 else 0)
        match.game = replace(match.game, clock=hidden)
        runner = BotRunner(60)
        runner.assign({0: "bot"}, 10**6)
        runner.play_if_awake(host)
        await runner.task
        return [made.tool for made in host.table.inputs]

    assert asyncio.run(asyncio.wait_for(run(), 60)) == ["choose"]


def test_a_bot_in_an_endless_loop_is_ended_however_short_its_limit():
    ended = threading.Event()

    def bot(view, call):
        try:
            while True:
                pass
        finally:
            ended.set()

    async def run():
        host, runner = Host(bot), BotRunner(0.01)
        runner.assign({0: "bot"}, 0)
        runner.play_if_awake(host)
        await runner.task
        return host.faults

    (fault,) = asyncio.run(asyncio.wait_for(run(), 60))
    assert str(fault) == "bot in seat 0 thought for 0.01 s"
    assert ended.wait(60)


def test_a_cpu_budget_throttles_to_its_share_once_its_credit_is_used(monkeypatch):
    now, slept = [0.0], []

    async def sleep(seconds):
        slept.append(seconds)
        now[0] += seconds

    async def run():
        with monkeypatch.context() as patch:
            patch.setattr(time, "monotonic", lambda: now[0])
            patch.setattr(time, "process_time", lambda: now[0] - sum(slept))
            patch.setattr(asyncio, "sleep", sleep)
            budget = CpuBudget(0.25)
            for _ in range(1000):
                async with budget.turn():
                    now[0] += 1

    asyncio.run(run())
    assert slept[:3] == [0, 0, 0]
    assert round(1000 / now[0], 2) == 0.25
