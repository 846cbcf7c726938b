"""Who has lied, and whether anybody acted on it. No nation sees this until the match ends."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from fogline.core import Seat
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy.records import Charge
from fogline.games.statecraft.state import Lie, LieKind, World
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world.names import listed, nation_name

BELIEVED_WITHIN = 15 * DAY
GUILT_LASTS = 30 * DAY
"""A charge is true if the accused committed that offence against that victim within this time."""

_NAMES: dict[LieKind, tuple[str, str]] = {
    "false_flag": ("false flag", "false flags"),
    "forgery": ("forgery", "forgeries"),
    "accusation": ("false charge", "false charges"),
    "denial": ("denial", "denials"),
}


def tell(world: World, teller: Seat, kind: LieKind, about: Seat, hearers: Iterable[Seat]) -> None:
    """`about` is the nation that the lie blames or describes. A denial is about its teller."""
    world.nations[teller].count("lies_told")
    world.lies = [*_fresh(world), Lie(kind, teller, about, list(hearers), world.hour)]


def note_hostile_act(world: World, seat: Seat, victim: Seat) -> None:
    """Call this when `seat` declares war on `victim`, leaves their alliance or accuses it."""
    _believe(world, seat, victim, ("false_flag", "forgery", "accusation"))


def note_passed_on(world: World, seat: Seat, about: Seat) -> None:
    _believe(world, seat, about, ("forgery",))


def note_agreement(world: World, seat: Seat, other: Seat) -> None:
    """Call this when two nations make a deal or a treaty."""
    _believe(world, seat, other, ("denial",))
    _believe(world, other, seat, ("denial",))


def note_exposed(world: World, seat: Seat, forger: Seat) -> None:
    """Call this when `seat` disproves a report by `forger`, or accuses it of forgery. Its later
    actions no longer count as believing the forgery."""
    for lie in world.lies:
        if (lie.kind, lie.teller) == ("forgery", forger) and seat in lie.hearers:
            lie.hearers.remove(seat)


def note_offence(world: World, seat: Seat, charge: Charge, victim: Seat) -> None:
    world.nations[seat].guilt[f"{charge}:{victim}"] = world.hour


def is_guilty(world: World, seat: Seat, charge: Charge, victim: Seat) -> bool:
    done = world.nations[seat].guilt.get(f"{charge}:{victim}")
    return done is not None and world.hour - done <= GUILT_LASTS


def _believe(world: World, hearer: Seat, about: Seat, kinds: tuple[LieKind, ...]) -> None:
    """Marks the matching lies as believed. Each counts in the tallies, but each liar gets only one
    timeline entry."""
    waiting, believed = [], defaultdict[Seat, Counter[LieKind]](Counter)
    for lie in _fresh(world):
        if lie.kind in kinds and lie.about == about and hearer in lie.hearers:
            world.nations[lie.teller].count("lies_believed")
            believed[lie.teller][lie.kind] += 1
        else:
            waiting.append(lie)
    world.lies = waiting
    for teller, counts in believed.items():
        what = listed(_NAMES[kind][count > 1] for kind, count in counts.items())
        text = f"{nation_name(hearer)} acted on {nation_name(teller)}'s {what}."
        news.record_secret(world, "believed", text, teller, hearer, subject=about, lie=True)


def _fresh(world: World) -> list[Lie]:
    return [lie for lie in world.lies if world.hour - lie.at <= BELIEVED_WITHIN]
