"""Makes the false reports that counter-intelligence feeds to spies. They must look like true
ones."""

from random import Random

from fogline.core import Seat
from fogline.games.statecraft.economy.cities import SIZES
from fogline.games.statecraft.military.units import SHIPS
from fogline.games.statecraft.records import Message, Report
from fogline.games.statecraft.state import World
from fogline.games.statecraft.tables import BUILDINGS

LOST_WORD = "…"
WORDS_LOST = 0.4
READDRESSED = 0.5


def falsified(world: World, truth: Report, chance: Random) -> Report:
    """Changes each count by one. Most things that the city lacks stay absent, since a fleet inland
    or a space centre in a village would reveal that the report is false."""
    report = truth.copy()
    report["population"] = _wrong_population(world, truth, chance)
    report["garrison"] = {
        kind: _off_by_one(count, 0, count + 1, chance) if count or kind == "infantry" else 0
        for kind, count in truth["garrison"].items()
    }
    making = truth["making"]
    builds_ship = making in SHIPS
    report["buildings"] = {
        kind: _off_by_one(
            level,
            int(kind == "port" and builds_ship),
            BUILDINGS[kind].levels - (kind == making),
            chance,
        )
        if level or (kind == "factory" and chance.random() < 0.5)
        else 0
        for kind, level in truth["buildings"].items()
    }
    return report


def garbled(world: World, message: Message, target: Seat, spy: Seat, chance: Random) -> Message:
    """Drops words, and may change the sender and recipient. One of the two is always `target`, and
    neither is ever `spy`, since that nation knows its own messages."""
    words = message["said"].split()
    surely = chance.randrange(len(words)) if words else 0
    said = " ".join(
        LOST_WORD if index == surely or chance.random() < WORDS_LOST else word
        for index, word in enumerate(words)
    )
    sender, to = message["sender"], message["to"]
    if chance.random() < READDRESSED:
        seats = [seat for seat in range(len(world.nations)) if seat != spy]
        pairs = [
            (a, b) for a in seats for b in seats if target in (a, b) and (a, b) != (sender, to)
        ]
        sender, to = chance.choice(pairs or [(sender, to)])
    return Message(at=message["at"], sender=sender, to=to, said=said)


def _wrong_population(world: World, truth: Report, chance: Random) -> int:
    """A wrong population that still fits the city's size, which anybody can see."""
    size, error = world.plots[truth["city_id"]].town, chance.uniform(0.1, 0.35)
    fewer, more = round(truth["population"] * (1 - error)), round(truth["population"] * (1 + error))
    ceiling = SIZES[size] if size < len(SIZES) else more + 1
    fitting = [guess for guess in (fewer, more) if SIZES[size - 1] <= guess < ceiling]
    return chance.choice(fitting or [fewer])


def _off_by_one(count: int, least: int, most: int, chance: Random) -> int:
    return chance.choice([n for n in (count - 1, count + 1) if least <= n <= most] or [count])
