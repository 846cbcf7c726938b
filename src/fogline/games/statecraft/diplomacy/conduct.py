"""What each nation has seen the others do. It holds only facts that the nation already knows."""

from fogline.core import Seat
from fogline.games.statecraft.diplomacy.records import Deed, Mark
from fogline.games.statecraft.state import World
from fogline.games.statecraft.tables import DAY, Hour

HALF_LIFE = 35 * DAY


def note(world: World, observer: Seat, subject: Seat, deed: Deed, size: float = 1.0) -> None:
    marks = world.nations[observer].conduct[subject]
    before = marks.get(deed, Mark(count=0, at=world.hour, weight=0.0))
    total = round(weight(before, world.hour) + size, 2)
    marks[deed] = Mark(count=before["count"] + 1, at=world.hour, weight=total)
    world.cache.revision += 1


def weight(mark: Mark, now: Hour) -> float:
    return mark["weight"] * faded(now - mark["at"])


def faded(hours: int) -> float:
    return float(0.5 ** (hours / HALF_LIFE))
