"""The bots. Each is one cabinet of ministers under a doctrine, except `bot:random`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fogline.core import Bot, BotSeat
from fogline.games.statecraft.bots.cabinet import cabinet
from fogline.games.statecraft.bots.mind import Doctrine
from fogline.games.statecraft.bots.whim import whim
from fogline.games.statecraft.settings import StatecraftSettings

_BALANCED = Doctrine()

BOTS: dict[str, Callable[[BotSeat[StatecraftSettings]], Bot]] = {
    "bot": partial(cabinet, _BALANCED),
    "bot:easy": partial(cabinet, replace(_BALANCED, first_war=0.5, arms_share=0.15, gentle=True)),
    "bot:blind": partial(cabinet, replace(_BALANCED, uses_intelligence=False)),
    "bot:delegate": partial(cabinet, replace(_BALANCED, delegates=True)),
    "bot:random": whim,
    "bot:rush": partial(cabinet, replace(_BALANCED, first_war=0.0, arms_share=0.8, rushes=True)),
    "bot:growth": partial(cabinet, replace(_BALANCED, first_war=None, arms_share=0.0)),
}
