"""What trust and promises mean for the bot's army and spies."""

from fogline.core import Seat
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.situation import Situation

GRUDGE = -15


def hostility(here: Situation, memory: Memory, nation: Seat) -> float:
    """How many tiles further it would march to strike this nation than one it is neutral to."""
    relations = here.shared["nations"][nation]["relations"]
    return 6 * any(relations[ally] == "war" for ally in here.allies) - here.opinion(nation) / 6


def is_provoked(here: Situation, memory: Memory, nation: Seat) -> bool:
    """Whether it will not wait for its usual time to plan a war."""
    return here.opinion(nation) <= GRUDGE and here.progress > 0.3 and not memory.strategy.gentle


def spares(here: Situation, memory: Memory, nation: Seat) -> bool:
    """Whether it will not plan an attack on the nation."""
    return nation in here.allies


def calls_off(here: Situation, memory: Memory, enemy: Seat) -> bool:
    """Whether a plan against that nation has to give way."""
    return spares(here, memory, enemy)


def may_spy_on(here: Situation, memory: Memory, nation: Seat) -> bool:
    """Asked before a spy is sent, and again before each operation."""
    return nation not in here.allies
