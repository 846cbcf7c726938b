"""Forged reports. They have every field that a true one has, in the same order."""

import math
from random import Random
from typing import Annotated

from pydantic import Field

from fogline.core import Arguments, Call, ChatLine, Refusal, Seat
from fogline.games.statecraft import news
from fogline.games.statecraft.economy.cities import SIZES
from fogline.games.statecraft.intelligence import reports
from fogline.games.statecraft.records import Message, Report
from fogline.games.statecraft.state import Copy, Nation, World
from fogline.games.statecraft.tables import BUILDINGS, DAY, UNITS, BuildingKind, UnitKind
from fogline.games.statecraft.tool_checks import CityId, NationId, count_daily_send, order
from fogline.games.statecraft.world.hexes import Tile
from fogline.games.statecraft.world.names import city_name, nation_name

FORGERY_COST = 150
MOST_FORGED_SOLDIERS = 40
SMALLEST_TOWN = 80
BACKDATED = 4 * DAY
"""Forged messages are dated up to this many hours before the report."""

Soldiers = Annotated[int, Field(ge=0, le=MOST_FORGED_SOLDIERS)]
_USUAL_BUILDINGS: tuple[BuildingKind, ...] = ("factory", "mine", "power_plant", "laboratory")


class Defences(Arguments):
    infantry: Soldiers = 0
    armour: Soldiers = 0
    artillery: Soldiers = 0
    fortress: Annotated[int, Field(ge=0, le=BUILDINGS["fortress"].levels)] = 0


class Line(Arguments):
    to: NationId
    said: ChatLine


Lines = Annotated[list[Line], Field(min_length=1, max_length=reports.MESSAGES_INTERCEPTED)]


@order()
def forge_report(
    world: World,
    call: Call,
    city_id: CityId,
    defences: Defences | None = None,
    messages: Lines | None = None,
) -> Report:
    """For 150, forge a report on a foreign city's `defences`, or an intercept of the `messages`
    that a foreign capital sent. Nobody else can tell it from a true one until they check. Use it
    in `pass_report`, a deal or an accusation."""
    me = world.nations[call.seat]
    subject = _check(world, me, city_id, defences, messages)
    count_daily_send(world, me)
    me.money -= FORGERY_COST
    chance = call.random("forgery", call.seat)
    report = Report(
        kind="city" if defences else "comms",
        id=reports.next_id(me),
        at=world.hour,
        nation=subject,
        city_id=city_id,
        name=city_name(city_id),
    )
    if defences:
        _describe_city(world, me, report, defences, chance)
    elif messages:
        earliest = max(0, world.hour - BACKDATED)
        hours = sorted(chance.randint(earliest, world.hour) for _ in messages)
        report["messages"] = [
            Message(at=hour, sender=subject, to=line.to, said=line.said)
            for hour, line in zip(hours, messages, strict=True)
        ]
    story = f"{nation_name(call.seat)} forged a report on {reports.subject_of(report)}."
    news.record_secret(
        world, "forgery", story, call.seat, subject, tile=city_id, read=report, lie=True
    )
    held: Report = {**report, "forged": True}
    reports.file(world, call, me, Copy(held, genuine=False, forger=call.seat))
    return held


def _check(
    world: World, me: Nation, city: Tile, defences: Defences | None, messages: list[Line] | None
) -> Seat:
    """Checks the arguments against the forger's memory of the city, and returns the city's
    owner."""
    if "intelligence_agencies" not in me.known:
        raise Refusal("needs_technology", "Forging needs intelligence agencies.")
    plot = me.seen.get(city)
    if plot is None or not plot.town or plot.owner is None or plot.owner == me.seat:
        hint = "`digest.foreign_cities` lists those that you know."
        raise Refusal("no_target", "You know of no foreign city there.", hint)
    if (defences is None) == (messages is None):
        raise Refusal("bad_forgery", "Forge one thing: either defences or messages.")
    if messages and not plot.capital:
        raise Refusal("no_target", "An intercept can come only from a capital.")
    if any(line.to >= len(world.nations) for line in messages or ()):
        raise Refusal("no_such_nation", "Address each message to a nation of this match.")
    if me.money < FORGERY_COST:
        message = f"A forgery costs {FORGERY_COST} million, and you have {int(me.money)}."
        raise Refusal("cannot_afford", message)
    return plot.owner


def _describe_city(
    world: World, me: Nation, report: Report, defences: Defences, chance: Random
) -> None:
    """Fills in the details that the forger did not choose, from its last report on the city or else
    from its own city of the closest size. They must agree with what is visible from outside."""
    city, claimed = report["city_id"], defences.model_dump()
    size = me.seen[city].town
    least, most = SIZES[size - 1], SIZES[size] - 1 if size < len(SIZES) else math.inf
    last = next((r for r in me.reports[::-1] if r["kind"] == "city" and r["city_id"] == city), None)
    people = round(last["population"] * chance.uniform(1, 1.03)) if last else -1
    if not least <= people <= most:
        people = round(chance.uniform(max(least, SMALLEST_TOWN), min(most, SIZES[-1] * 1.4)))
    if last:
        known = last["buildings"]
    else:
        model = min(world.cities_of(me.seat), key=lambda own: abs(own.population - people))
        known = {kind: model.buildings.get(kind, 0) for kind in _USUAL_BUILDINGS}
    buildings = {kind: claimed.get(kind, known.get(kind, 0)) for kind in BUILDINGS}
    work: list[UnitKind | BuildingKind | None] = [None, "infantry", "settler"]
    if buildings["factory"] < BUILDINGS["factory"].levels:
        work.append("factory")
    report["population"] = people
    report["buildings"] = buildings
    report["garrison"] = {kind: claimed.get(kind, 0) for kind in UNITS if kind != "spy"}
    report["making"] = chance.choice(work)
