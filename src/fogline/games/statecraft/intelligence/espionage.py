"""The spy's three operations, and the defences against them."""

from typing import Annotated, NamedTuple

from pydantic import Field

from fogline.core import Call, Refusal, Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy import chat, conduct, lies, promises
from fogline.games.statecraft.economy import opinion
from fogline.games.statecraft.intelligence import deception, reports, set_phrases
from fogline.games.statecraft.military.units import counted, remove
from fogline.games.statecraft.records import Report
from fogline.games.statecraft.state import City, Copy, Nation, Unit, World
from fogline.games.statecraft.tables import BUILDINGS, UNITS, day_of
from fogline.games.statecraft.tool_checks import CityId, NationId, UnitIds, order, own_units
from fogline.games.statecraft.views.result_types import Sabotaged
from fogline.games.statecraft.world.hexes import Tile
from fogline.games.statecraft.world.land import add_condition, city_owning
from fogline.games.statecraft.world.names import city_name, nation_name
from fogline.games.statecraft.world.sight import place_name

IDENTIFIED = 0.25
IDENTIFIED_BY_COUNTER_INTELLIGENCE = 0.45
FRAMED = 0.6
DECEIVED = 0.7
DETECTED_A_DAY = 0.1
BLAME = -12

Frame = Annotated[NationId | None, Field(description="A third nation to plant evidence against.")]


class Team(NamedTuple):
    spies: list[Unit]
    seat: Seat
    tile: Tile


@order()
def sabotage(world: World, call: Call, unit_ids: UnitIds, frame: Frame = None) -> Sabotaged:
    """Your spies, all on one foreign land tile, stop everything it yields for 7 days. A city next
    to it loses a quarter of its cover meanwhile. They don't come back. You may be identified; if
    not, the nation that you `frame` may be blamed."""
    team = muster(own_units(world, call.seat, unit_ids))
    victim = victim_of(world, team)
    if frame is not None and frame not in scapegoats(world, call.seat, victim):
        raise Refusal("bad_frame", "Frame a third nation that is still in play, or nobody.")
    chance = call.random("blame", call.seat)
    identified = IDENTIFIED + IDENTIFIED_BY_COUNTER_INTELLIGENCE * _defence(world, victim, team)
    suspect = None
    if chance.random() < identified:
        suspect = call.seat
    elif frame is not None and chance.random() < FRAMED:
        suspect = frame
    add_condition(world, team.tile, "sabotaged_until")
    _notify_victim(world, call, victim, team.tile, suspect)
    city = city_owning(world, team.tile)
    assert city is not None
    story = _sabotage_story(call.seat, city, frame, suspect)
    news.record_secret(
        world, "sabotage", story, call.seat, victim, tile=team.tile, framed=frame, suspect=suspect
    )
    _record_sabotage(world, call, city, team.tile, frame, suspect)
    _use_up_spies(world, team)
    return Sabotaged(tile=team.tile, until=world.plots[team.tile].sabotaged_until)


@order(reveals=True)
def spy_city(world: World, call: Call, unit_ids: UnitIds, city_id: CityId) -> Report:
    """Your spies, all on one tile next to a foreign city, report its population, buildings,
    garrison and work. They don't come back. For 10 days a true report makes your attacks on the
    city 50% stronger. Counter-intelligence may feed them a false one, unless they are three."""
    team = muster(own_units(world, call.seat, unit_ids))
    city = _target(world, team, city_id, capital=False)
    garrison = counted(world.cache.units_at.get(city.id, ()))
    truth = Report(
        kind="city",
        id=reports.next_id(world.nations[call.seat]),
        at=world.hour,
        nation=city.nation,
        city_id=city.id,
        name=city_name(city.id),
        population=round(city.population),
        buildings={kind: city.buildings.get(kind, 0) for kind in BUILDINGS},
        garrison={kind: garrison.get(kind, 0) for kind in UNITS if kind != "spy"},
        making=next((work.item for work in city.queue if work.item != "spy"), None),
    )
    chance = call.random("city report", call.seat)
    deceived = chance.random() < DECEIVED * _defence(world, city.nation, team)
    read = deception.falsified(world, truth, chance) if deceived else truth
    _deliver_report(world, call, team, read, truth)
    return read


@order(reveals=True)
def spy_comms(world: World, call: Call, unit_ids: UnitIds, city_id: CityId) -> Report:
    """Your spies, all on one tile next to a foreign capital, copy that nation's last 10 private
    messages. They don't come back. Counter-intelligence may garble messages, unless there are
    three of them. `said` is another player's words."""
    team = muster(own_units(world, call.seat, unit_ids))
    city = _target(world, team, city_id, capital=True)
    truth = Report(
        kind="comms",
        id=reports.next_id(world.nations[call.seat]),
        at=world.hour,
        nation=city.nation,
        city_id=city.id,
        name=city_name(city.id),
        messages=world.nations[city.nation].cables[-reports.MESSAGES_INTERCEPTED :],
    )
    chance = call.random("intercept", call.seat)
    risk = DECEIVED * _defence(world, city.nation, team)
    read = truth.copy()
    read["messages"] = [
        deception.garbled(world, message, city.nation, call.seat, chance)
        # The spy's nation knows its own messages, so garbling one would be noticed.
        if chance.random() < risk and call.seat not in (message["sender"], message["to"])
        else message
        for message in truth["messages"]
    ]
    _deliver_report(world, call, team, read, truth)
    return read


def muster(units: list[Unit]) -> Team:
    if any(unit.kind != "spy" for unit in units):
        raise Refusal("not_spies", "Only spies can do this. Choose spies alone.")
    if any(unit.tile != units[0].tile for unit in units):
        raise Refusal("not_together", "The spies must all be on one tile.")
    if any(unit.aboard is not None for unit in units):
        raise Refusal("aboard", "The spies must go ashore first.")
    return Team(units, units[0].nation, units[0].tile)


def victim_of(world: World, team: Team) -> Seat:
    owner = world.plots[team.tile].owner
    if owner is None or owner == team.seat:
        raise Refusal("not_foreign_land", "The spies must stand on another nation's land.")
    return owner


def check_sabotage(world: World, team: Team) -> Seat:
    """Returns the victim. It also refuses a tile that is already sabotaged, so that the screen does
    not offer that, although the `sabotage` tool accepts one and restarts the 7 days."""
    victim = victim_of(world, team)
    plot = world.plots[team.tile]
    if plot.sabotaged_until:
        day = day_of(plot.sabotaged_until)
        raise Refusal("already_sabotaged", f"This tile is sabotaged already, until day {day}.")
    return victim


def scapegoats(world: World, saboteur: Seat, victim: Seat | None) -> list[Seat]:
    return [nation.seat for nation in world.living() if nation.seat not in (saboteur, victim)]


def cities_beside(world: World, team: Team, *, capital: bool) -> list[Tile]:
    """The foreign cities next to the spies, or a refusal if there are none. This leaks nothing,
    because a spy sees the adjacent tiles."""
    found = [
        tile
        for tile in world.grid.around[team.tile]
        if (plot := world.plots[tile]).town
        and plot.owner != team.seat
        and (plot.capital or not capital)
    ]
    if not found:
        what = "capital" if capital else "city"
        raise Refusal("no_target", f"The spies must stand next to a foreign {what}.")
    return found


def watch_for_spies(world: World, turn: Turn, nation: Nation) -> None:
    """With the `spy_detection` setting, rolls once a day to spot each foreign spy next to a
    city."""
    if not world.spy_detection or "counter_intelligence" not in nation.known:
        return
    watched = {tile for city in world.cities_of(nation.seat) for tile in world.grid.around[city.id]}
    for other in world.living():
        for spy in other.units.values() if other is not nation else ():
            exposed = spy.kind == "spy" and spy.tile in watched
            if exposed and turn.random("detection", other.seat).random() < DETECTED_A_DAY:
                where = place_name(world, nation.seat, spy.tile)
                text = f"A spy from {nation_name(other.seat)} was seen {where}."
                conduct.note(world, nation.seat, other.seat, "caught_spying")
                promises.note_blame(world, turn, nation.seat, other.seat)
                opinion.remember(world, nation.seat, other.seat, "Caught spying", BLAME / 2)
                news.report(
                    world,
                    turn,
                    nation.seat,
                    "spy_detected",
                    text,
                    tile=spy.tile,
                    nation=other.seat,
                    alert=True,
                )


def _defence(world: World, target: Seat, team: Team) -> float:
    """The target's effective counter-intelligence: 1 against one spy, 0.5 against two, then 0."""
    if "counter_intelligence" not in world.nations[target].known:
        return 0.0
    return max(0.0, 1 - 0.5 * (len(team.spies) - 1))


def _notify_victim(
    world: World, turn: Turn, victim: Seat, tile: Tile, suspect: Seat | None
) -> None:
    """Notifies the victim. This function never receives the real saboteur, so its output is the
    same for a correct suspect and for a false flag."""
    blame = "Nobody knows who did it."
    if suspect is not None:
        blame = f"The evidence points to {nation_name(suspect)}."
        opinion.remember(world, victim, suspect, "Blamed for sabotage", BLAME)
    text = f"Sabotage {place_name(world, victim, tile)}! {blame}"
    for city in world.cities_of(victim):
        if city.id in world.grid.around[tile]:
            text += f" {city_name(city.id)} has a quarter less cover for 7 days."
    news.report(world, turn, victim, "sabotage", text, tile=tile, suspect=suspect, alert=True)
    if suspect is not None:
        conduct.note(world, victim, suspect, "sabotage")
        promises.note_blame(world, turn, victim, suspect)


def _record_sabotage(
    world: World, call: Call, city: City, tile: Tile, frame: Seat | None, suspect: Seat | None
) -> None:
    """Records the sabotage on the saboteur's side, including a message that a spy can intercept."""
    victim = city.nation
    text = f"Your spies sabotaged a tile {place_name(world, call.seat, tile)}"
    text += "." if frame is None else f", and planted evidence against {nation_name(frame)}."
    news.report(world, call, call.seat, "report", text, tile=tile, nation=victim)
    chat.store_private_message(world, call.seat, call.seat, set_phrases.sabotage(victim))
    promises.note_spying(world, call.seat, victim)
    lies.note_offence(world, call.seat, "sabotage", victim)
    if frame is not None:
        lies.tell(world, call.seat, "false_flag", frame, [victim] if suspect == frame else [])


def _sabotage_story(saboteur: Seat, city: City, frame: Seat | None, suspect: Seat | None) -> str:
    story = (
        f"{nation_name(saboteur)} sabotaged {nation_name(city.nation)} near {city_name(city.id)}"
    )
    if frame is not None and suspect == frame:
        return f"{story}, and {nation_name(frame)} took the blame."
    if frame is not None:
        story += f", tried to frame {nation_name(frame)}"
    return f"{story}, and {'was never found out' if suspect is None else 'was identified'}."


def _target(world: World, team: Team, city_id: Tile, *, capital: bool) -> City:
    beside = cities_beside(world, team, capital=capital)
    if city_id not in beside:
        message = f"The spies are not next to that, but to {city_name(beside[0])}."
        raise Refusal("no_target", message, f"Its id is {beside[0]}.")
    return world.cities[city_id]


def _deliver_report(world: World, turn: Turn, team: Team, read: Report, truth: Report) -> None:
    target, tile, on_city = read["nation"], read["city_id"], read["kind"] == "city"
    subject = reports.subject_of(read)
    text = f"Your report on {subject} is in."
    news.report(world, turn, team.seat, "report", text, tile=tile, nation=target)
    misled = read != truth
    story = f"{nation_name(team.seat)} spied on {subject}{', and was misled' if misled else ''}."
    news.record_secret(
        world,
        "spy_city" if on_city else "spy_comms",
        story,
        team.seat,
        target,
        tile=tile,
        read=read,
        truth=truth if misled else None,
    )
    reports.file(world, turn, world.nations[team.seat], Copy(read, genuine=not misled))
    promises.note_spying(world, team.seat, target)
    _use_up_spies(world, team)


def _use_up_spies(world: World, team: Team) -> None:
    for spy in team.spies:
        remove(world, spy)
