"""Makes `bot:faithless` break its promises to keep out, even when it gains nothing by that."""

from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.diplomacy.borders import ARMY
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world.hexes import Tile, distance

CAMPS_WITHIN = 16 * DAY
"""The bot waits until the promise has only this long to run, to be trusted for as long as
possible."""


def camp_at_a_border(view: BotView, memory: Memory) -> None:
    due = [
        promise["holder"]
        for promise in view.diplomacy["promises"]
        if (promise["kind"], promise["giver"], promise["broken"]) == ("keep_out", view.seat, False)
        and promise["until"] - view.now <= CAMPS_WITHIN
    ]
    camp = next((site for holder in due if (site := _site(view, memory, holder))), None)
    if camp is None or len(view.soldiers) < ARMY:
        memory.campers = []
        return
    nearest = sorted(
        view.soldiers,
        key=lambda unit: (unit["id"] not in memory.campers, distance(unit["tile"], camp)),
    )[:ARMY]
    memory.campers = [unit["id"] for unit in nearest]
    if not view.send(nearest, camp):
        memory.not_before["no way to", camp] = view.now + 30 * DAY


def _site(view: BotView, memory: Memory, holder: int) -> Tile | None:
    """The nearest open ground beside that nation's land."""
    sites = {
        near
        for key, tile in view.scene["tiles"].items()
        if tile.get("owner") == holder
        for near in view.grid.around[int(key)]
        if (ground := view.tile(near))
        and "owner" not in ground
        and ground["terrain"] != "sea"
        and memory.may(("no way to", near), view.now)
    }
    return min(sorted(sites), key=view.gap, default=None)
