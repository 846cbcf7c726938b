"""How far a bot trusts each nation."""

from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.records import Report


def believed_reports(here: Situation, memory: Memory) -> list[Report]:
    """Oldest first."""
    return [r for r in here.desk["reports"] if "forged" not in r and "disproved" not in r]
