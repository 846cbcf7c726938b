"""One turn of the full bot: each part gives its orders, and then the money is spent."""

from random import Random
from typing import Any

from fogline.core import Bot, BotSeat, CallTool, Time
from fogline.games.statecraft.bots import economy
from fogline.games.statecraft.bots.diplomacy import affairs, answers, disputes, speech
from fogline.games.statecraft.bots.intelligence import propaganda, satellites, spies
from fogline.games.statecraft.bots.memory import Memory, Strategy
from fogline.games.statecraft.bots.military import army, estimates, navy, war_plans
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.settings import StatecraftSettings

REVIEW_HOURS = 16


def full_bot(strategy: Strategy, me: BotSeat[StatecraftSettings]) -> Bot:
    memory = Memory(strategy, Random(me.random.getrandbits(64)), me.random.uniform(0, 0.4))

    def take_turn(view: Any, call: CallTool) -> Time | None:
        if view["role"] != "nation":
            return None
        here = Situation(view, call)
        estimates.read_reports(here, memory)
        if answers.answer_all(here, memory) and not strategy.delegates:
            return here.now + 1
        disputes.argue(here, memory)
        speech.answer_free_text(here)
        if strategy.uses_spies:
            spies.run_spies(here, memory)
        if here.now >= memory.next_review or strategy.delegates:
            memory.next_review = here.now + REVIEW_HOURS
            _review(here, memory)
        if strategy.delegates:
            return None
        return min([memory.next_review, *spies.appointments(here, memory)])

    return take_turn


def _review(here: Situation, memory: Memory) -> None:
    economy.govern(here, memory)
    war_plans.review(here, memory)
    affairs.review(here, memory)
    navy.command(here, memory)
    army.command(here, memory)
    purchases = [
        *economy.purchases(here, memory),
        *army.purchases(here, memory),
        *navy.purchases(here, memory),
    ]
    if memory.strategy.uses_spies:
        purchases += spies.purchases(here, memory)
    if memory.strategy.uses_satellites:
        satellites.launch(here)
        purchases += satellites.purchases(here)
    if memory.strategy.uses_propaganda:
        propaganda.campaign(here, memory)
        purchases += propaganda.purchases(here)
    spend = economy.delegate if memory.strategy.delegates else economy.spend
    spend(here, memory, purchases)
