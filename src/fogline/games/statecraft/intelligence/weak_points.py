"""A recent, true report on a city shows its holder where the defences are weak."""

from fogline.games.statecraft.intelligence.reports import is_genuine
from fogline.games.statecraft.state import City, Nation, World
from fogline.games.statecraft.tables import DAY

WEAK_POINTS_HOURS = 10 * DAY
WEAK_POINTS_DAMAGE = 1.5


def damage_factor(world: World, attacker: Nation, city: City) -> float:
    """The attacker's damage multiplier. No view shows it, since that would reveal whether a report
    is true before the attack."""
    informed = any(
        report["kind"] == "city"
        and (report["city_id"], report["nation"]) == (city.id, city.nation)
        and world.hour - report["at"] < WEAK_POINTS_HOURS
        and is_genuine(attacker, report)
        for report in attacker.reports
    )
    return WEAK_POINTS_DAMAGE if informed else 1.0
