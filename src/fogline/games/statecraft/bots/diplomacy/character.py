"""A bot's personality, which affects its prices, its honesty and its phrases."""

from dataclasses import dataclass
from functools import cache
from random import Random

from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.memory import Memory


@dataclass(frozen=True)
class Character:
    name: str
    first_trust: float
    grudge: float
    """Multiplies every loss of trust."""
    greed: float
    """Multiplies the trust gained from gifts."""
    margin: float
    """The value that the bot demands for each million's worth that it gives."""
    betrays: bool
    """Whether it breaks a promise to a nation that leads, or is busy with another war."""
    lies: bool
    """Whether it denies a true charge."""
    forges: bool
    yes: str
    no: str
    thanks: str


# fmt: off
CHARACTERS = (
    Character(
        "honest", first_trust=8, grudge=1.0, greed=0.7, margin=1.15,
        betrays=False, lies=False, forges=False,
        yes="Agreed, and you have our word.", no="We must say no.",
        thanks="Thank you. It will be remembered."),
    Character(
        "merchant", first_trust=4, grudge=0.8, greed=1.5, margin=1.1,
        betrays=False, lies=True, forges=False,
        yes="Done. That is good business.", no="No sale.",
        thanks="A handsome gift. It will be entered in our books."),
    Character(
        "wary", first_trust=-5, grudge=1.3, greed=0.7, margin=1.4,
        betrays=False, lies=False, forges=False,
        yes="Very well. We will be watching.", no="No.",
        thanks="We accept, and wonder what you want for it."),
    Character(
        "schemer", first_trust=0, grudge=1.0, greed=1.0, margin=1.2,
        betrays=True, lies=True, forges=True,
        yes="With pleasure, dear friends.", no="Alas, dear friends, no.",
        thanks="How very kind, dear friends."),
)
# fmt: on


@cache
def character_at(seat: int, capital: int) -> Character:
    return Random(seat * 10_000 + capital).choice(CHARACTERS)


def character(view: BotView, memory: Memory) -> Character:
    """Derived from the seat and the capital's tile, so that a restarted bot has the same
    character."""
    if memory.first_home is None:
        memory.first_home = view.home["id"]
    return character_at(view.seat, memory.first_home)
