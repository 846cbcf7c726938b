"""What a ride costs. Fares depend on the scheduled duration, so a delay costs nothing."""

from fogline.rail.units import Coins, Second, TrainClass

_FARE_PER_MINUTE: dict[TrainClass, Coins] = {"highspeed": 25, "intercity": 10, "regional": 5}


def ride_fare(train_class: TrainClass, seconds: Second | float) -> Coins:
    """Return the fare, in coins, for a ride of this scheduled duration."""
    return _FARE_PER_MINUTE[train_class] * seconds / 60
