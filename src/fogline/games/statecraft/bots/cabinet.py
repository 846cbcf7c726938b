"""One turn of the full bot: each minister acts, and then the treasury hears their wishes."""

from random import Random
from typing import Any

from fogline.core import Bot, BotSeat, CallTool, Time
from fogline.games.statecraft.bots import admiral, envoy, general, propagandist, spymaster, steward
from fogline.games.statecraft.bots.mind import Doctrine, Mind
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.settings import StatecraftSettings

COUNCIL_HOURS = 16


def cabinet(doctrine: Doctrine, me: BotSeat[StatecraftSettings]) -> Bot:
    mind = Mind(doctrine, Random(me.random.getrandbits(64)), me.random.uniform(0, 0.4))

    def take_turn(view: Any, call: CallTool) -> Time | None:
        if view["role"] != "nation":
            return None
        here = Situation(view, call)
        envoy.answer_offers(here, mind)
        if doctrine.uses_intelligence:
            spymaster.run_spies(here, mind)
        if here.now >= mind.next_council or doctrine.delegates:
            mind.next_council = here.now + COUNCIL_HOURS
            _hold_council(here, mind)
        if doctrine.delegates:
            return None
        return min([mind.next_council, *spymaster.appointments(here)])

    return take_turn


def _hold_council(here: Situation, mind: Mind) -> None:
    steward.govern(here, mind)
    envoy.conduct_affairs(here, mind)
    admiral.command(here, mind)
    general.command(here, mind)
    wishes = [*steward.wishes(here, mind), *general.wishes(here, mind), *admiral.wishes(here, mind)]
    if mind.doctrine.uses_intelligence:
        propagandist.campaign(here, mind)
        wishes += [*spymaster.wishes(here, mind), *propagandist.wishes(here)]
    spend = steward.delegate if mind.doctrine.delegates else steward.spend
    spend(here, mind, wishes)
