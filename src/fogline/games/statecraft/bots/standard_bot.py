"""The standard bot's turn: each module gives its orders, and then the purchases are paid for."""

from random import Random
from typing import Any

from fogline.core import Bot, BotSeat, CallTool, Time
from fogline.games.statecraft.bots import economy
from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy import answers, disputes, foreign_policy, speech
from fogline.games.statecraft.bots.intelligence import propaganda, satellites, spies
from fogline.games.statecraft.bots.memory import Memory, Strategy
from fogline.games.statecraft.bots.military import army, estimates, navy, war_plans
from fogline.games.statecraft.settings import StatecraftSettings

REVIEW_HOURS = 16


def standard_bot(strategy: Strategy, me: BotSeat[StatecraftSettings]) -> Bot:
    memory = Memory(strategy, Random(me.random.getrandbits(64)), me.random.uniform(0, 0.4))

    def take_turn(raw_view: Any, call: CallTool) -> Time | None:
        if raw_view["role"] != "nation":
            return None
        view = BotView(raw_view, call)
        estimates.read_reports(view, memory)
        if answers.answer_all(view, memory) and not strategy.delegates:
            return view.now + 1
        disputes.argue(view, memory)
        speech.answer_free_text(view)
        if strategy.uses_spies:
            spies.run_spies(view, memory)
        if view.now >= memory.next_review or strategy.delegates:
            memory.next_review = view.now + REVIEW_HOURS
            _review(view, memory)
        if strategy.delegates:
            return None
        return min([memory.next_review, *spies.next_events(view, memory)])

    return take_turn


def _review(view: BotView, memory: Memory) -> None:
    economy.govern(view, memory)
    war_plans.review(view, memory)
    foreign_policy.review(view, memory)
    navy.command(view, memory)
    army.command(view, memory)
    purchases = [
        *economy.purchases(view, memory),
        *army.purchases(view, memory),
        *navy.purchases(view, memory),
    ]
    if memory.strategy.uses_spies:
        purchases += spies.purchases(view, memory)
    if memory.strategy.uses_satellites:
        satellites.launch(view)
        purchases += satellites.purchases(view)
    if memory.strategy.uses_propaganda:
        propaganda.campaign(view, memory)
        purchases += propaganda.purchases(view)
    spend = economy.delegate if memory.strategy.delegates else economy.spend
    spend(view, memory, purchases)
