"""What a ride costs. Fares depend on the scheduled duration, so a delay costs nothing."""

from fogline.rail.running import Running
from fogline.rail.units import Coins, Minute, RunIndex, Second, TrainClass

FARE_PER_MINUTE: dict[TrainClass, Coins] = {"highspeed": 25, "intercity": 10, "regional": 5}


def fare_for(train_class: TrainClass, seconds: Second | float) -> Coins:
    return FARE_PER_MINUTE[train_class] * seconds / 60


def fare_so_far(running: Running, run: RunIndex, board: int, alight: int, now: Minute) -> Coins:
    """Return the part of a ride's fare that is owed by `now`. At the end it equals `Leg.fare`."""
    table = running.map.timetable
    first = table.first_call.item(run)
    start, end = table.depart.item(first + board), table.arrive.item(first + alight)
    reached = running.deviation(run).own_clock(round(now * 60, 4))
    return fare_for(running.map.line_of(run).train_class, max(0, min(reached, end) - start))
