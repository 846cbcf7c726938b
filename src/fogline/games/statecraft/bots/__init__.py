"""The bots. All except `bot:random` are the same program with different `Strategy` values."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fogline.core import Bot, BotSeat
from fogline.games.statecraft.bots.memory import Strategy
from fogline.games.statecraft.bots.random_bot import random_bot
from fogline.games.statecraft.bots.standard_bot import standard_bot
from fogline.games.statecraft.settings import StatecraftSettings

_BALANCED = Strategy()
_BLIND = Strategy(
    uses_reports=False, uses_sabotage=False, uses_satellites=False, uses_propaganda=False
)

BOTS: dict[str, Callable[[BotSeat[StatecraftSettings]], Bot]] = {
    "bot": partial(standard_bot, _BALANCED),
    "bot:easy": partial(
        standard_bot, replace(_BALANCED, first_war=0.5, arms_share=0.15, gentle=True)
    ),
    "bot:blind": partial(standard_bot, _BLIND),
    "bot:delegate": partial(standard_bot, replace(_BALANCED, delegates=True)),
    "bot:no_deals": partial(standard_bot, replace(_BALANCED, makes_deals=False)),
    "bot:no_reports": partial(standard_bot, replace(_BALANCED, uses_reports=False)),
    "bot:no_sabotage": partial(standard_bot, replace(_BALANCED, uses_sabotage=False)),
    "bot:no_satellites": partial(standard_bot, replace(_BALANCED, uses_satellites=False)),
    "bot:no_propaganda": partial(standard_bot, replace(_BALANCED, uses_propaganda=False)),
    "bot:faithless": partial(
        standard_bot, replace(_BALANCED, keeps_promises=False, breaks_every_promise=True)
    ),
    "bot:opportunist": partial(standard_bot, replace(_BALANCED, keeps_promises=False)),
    "bot:random": random_bot,
    "bot:rush": partial(
        standard_bot, replace(_BALANCED, first_war=0.0, arms_share=0.8, rushes=True)
    ),
    "bot:growth": partial(standard_bot, replace(_BALANCED, first_war=None, arms_share=0.0)),
}
