"""`bot:faithless` goes out of its way to break the promises that it has had no use for breaking."""

from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.diplomacy.borders import ARMY
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world.hexes import Tile, distance

CAMPS_WITHIN = 16 * DAY
"""Of the promise's end, so that it enjoys the other side's trust for as long as it can."""


def camp_at_a_border(here: Situation, memory: Memory) -> None:
    due = [
        promise["holder"]
        for promise in here.diplomacy["promises"]
        if (promise["kind"], promise["giver"], promise["broken"]) == ("keep_out", here.seat, False)
        and promise["until"] - here.now <= CAMPS_WITHIN
    ]
    camp = next((site for holder in due if (site := _site(here, memory, holder))), None)
    if camp is None or len(here.soldiers) < ARMY:
        memory.campers = []
        return
    nearest = sorted(
        here.soldiers,
        key=lambda unit: (unit["id"] not in memory.campers, distance(unit["tile"], camp)),
    )[:ARMY]
    memory.campers = [unit["id"] for unit in nearest]
    if not here.send(nearest, camp):
        memory.not_before["no way to", camp] = here.now + 30 * DAY


def _site(here: Situation, memory: Memory, holder: int) -> Tile | None:
    """The nearest open ground beside that nation's land."""
    sites = {
        near
        for key, tile in here.scene["tiles"].items()
        if tile.get("owner") == holder
        for near in here.grid.around[int(key)]
        if (ground := here.tile(near))
        and "owner" not in ground
        and ground["terrain"] != "sea"
        and memory.may(("no way to", near), here.now)
    }
    return min(sorted(sites), key=here.gap, default=None)
