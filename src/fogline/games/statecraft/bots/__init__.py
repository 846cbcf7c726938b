"""The bots. Each but `bot:random` is the same program with another strategy."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fogline.core import Bot, BotSeat
from fogline.games.statecraft.bots.memory import Strategy
from fogline.games.statecraft.bots.random_bot import random_bot
from fogline.games.statecraft.bots.turn import full_bot
from fogline.games.statecraft.settings import StatecraftSettings

_BALANCED = Strategy()
_BLIND = Strategy(
    uses_reports=False, uses_sabotage=False, uses_satellites=False, uses_propaganda=False
)

BOTS: dict[str, Callable[[BotSeat[StatecraftSettings]], Bot]] = {
    "bot": partial(full_bot, _BALANCED),
    "bot:easy": partial(full_bot, replace(_BALANCED, first_war=0.5, arms_share=0.15, gentle=True)),
    "bot:blind": partial(full_bot, _BLIND),
    "bot:delegate": partial(full_bot, replace(_BALANCED, delegates=True)),
    "bot:no_deals": partial(full_bot, replace(_BALANCED, makes_deals=False)),
    "bot:no_reports": partial(full_bot, replace(_BALANCED, uses_reports=False)),
    "bot:no_sabotage": partial(full_bot, replace(_BALANCED, uses_sabotage=False)),
    "bot:no_satellites": partial(full_bot, replace(_BALANCED, uses_satellites=False)),
    "bot:no_propaganda": partial(full_bot, replace(_BALANCED, uses_propaganda=False)),
    "bot:faithless": partial(
        full_bot, replace(_BALANCED, keeps_promises=False, breaks_every_promise=True)
    ),
    "bot:opportunist": partial(full_bot, replace(_BALANCED, keeps_promises=False)),
    "bot:random": random_bot,
    "bot:rush": partial(full_bot, replace(_BALANCED, first_war=0.0, arms_share=0.8, rushes=True)),
    "bot:growth": partial(full_bot, replace(_BALANCED, first_war=None, arms_share=0.0)),
}
