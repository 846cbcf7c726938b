"""The bots. They know their own view, their tools and the public map, and nothing else."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from fogline.core import Bot, BotSeat, CallTool, Json, Refusal, Time
from fogline.games.hideseek.bots.hiding.hider import EasyHider, FarHider, Hider
from fogline.games.hideseek.bots.random_bot import RandomHider, RandomSeeker
from fogline.games.hideseek.bots.seeking.greedy import GreedySeeker
from fogline.games.hideseek.bots.seeking.seeker import Seeker
from fogline.games.hideseek.bots.seeking.temperaments import EASY
from fogline.games.hideseek.settings import HideSeekSettings

BotFactory: TypeAlias = Callable[[BotSeat[HideSeekSettings]], Bot]


def _in_both_roles(hider: BotFactory, seeker: BotFactory, me: BotSeat[HideSeekSettings]) -> Bot:
    """Make a bot that creates a new hider or seeker for each round, according to the seat's
    role."""
    playing: dict[int, Bot] = {}

    def act(view: Json, call: CallTool) -> Time | None:
        if view["phase"] in ("round_end", "finished"):
            playing.clear()
            if view["todo"]:
                call("next_round")
            return None
        if view["round"] not in playing:
            playing[view["round"]] = (hider if view["role"] == "hider" else seeker)(me)
        try:
            return playing[view["round"]](view, call)
        except Refusal:
            # In real time a train may leave, or a question close, while a bot thinks. Retry
            # shortly.
            return float(view["now"] + view["rules_scene"]["answer_minutes"] / 5)

    return act


BOTS: dict[str, BotFactory] = {
    "bot": partial(_in_both_roles, Hider, Seeker),
    "bot:easy": partial(_in_both_roles, EasyHider, partial(Seeker, temperament=EASY)),
    "bot:random": partial(_in_both_roles, RandomHider, RandomSeeker),
    "bot:far": partial(_in_both_roles, FarHider, Seeker),
    "bot:greedy": partial(_in_both_roles, Hider, GreedySeeker),
}
