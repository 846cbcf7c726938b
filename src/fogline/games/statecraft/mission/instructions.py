"""The mission's next instruction. It is recomputed from what the player knows, so it stays valid
whatever they have done."""

from collections.abc import Sequence
from typing import NamedTuple

from fogline.core import Seat
from fogline.games.statecraft.diplomacy import promises, wording
from fogline.games.statecraft.diplomacy.proposals import holding
from fogline.games.statecraft.diplomacy.records import GOODS
from fogline.games.statecraft.economy.production import LONGEST_QUEUE
from fogline.games.statecraft.mission import progress
from fogline.games.statecraft.mission.records import Mission, SuggestedArguments, SuggestedCall
from fogline.games.statecraft.state import Nation, Unit, World
from fogline.games.statecraft.tables import UNITS
from fogline.games.statecraft.views.relations import open_deals
from fogline.games.statecraft.world.hexes import Tile, distance
from fogline.games.statecraft.world.names import city_name, nation_name
from fogline.games.statecraft.world.sight import known_towns

REPORT_PRICE = 100
PROMISE_PRICE = 400


class Instruction(NamedTuple):
    text: str
    call: SuggestedCall | None = None


class Offer(NamedTuple):
    to: Seat
    words: str
    terms: SuggestedArguments


def next_instruction(world: World, mission: Mission) -> Instruction:
    if world.result or mission.ends_at is not None:
        return Instruction("The mission is over. Every secret is declassified as the match ends.")
    if mission.current == "spy":
        return _to_spy(world, mission)
    if mission.current == "false_flag":
        return _to_plant_evidence(world, mission)
    return _to_deal(world, mission)


def _to_spy(world: World, mission: Mission) -> Instruction:
    player = world.nations[mission.player]
    city = _best_known_city(world, player, mission.rival)
    if city is None:
        return Instruction(f"Explore until you find a city of {nation_name(mission.rival)}.")
    posts = [tile for tile in world.grid.around[city] if _is_open_land(player, tile)]
    if spy := _spy_on(player, posts):
        call = SuggestedCall(tool="spy_city", arguments={"unit_ids": [spy.id], "city_id": city})
        return Instruction(f"Your spy is in place. Spy on {city_name(city)}.", call)
    return _to_send_spy(world, player, posts, f"next to {city_name(city)}")


def _to_plant_evidence(world: World, mission: Mission) -> Instruction:
    player, victim = world.nations[mission.player], nation_name(mission.neighbour)
    if charge := progress.charge_on_scapegoat(world, mission):
        accuser, accused = nation_name(charge["accuser"]), nation_name(charge["accused"])
        return Instruction(f"{accuser} accuses {accused}! Wait to see what comes of it.")
    if unjudged := progress.sabotages(world, mission)[mission.sabotages_judged :]:
        return Instruction(f"Wait to hear whom {nation_name(unjudged[-1].victim)} blames.")
    posts = [
        tile
        for tile, plot in sorted(player.seen.items())
        if plot.owner == mission.neighbour
        and _is_open_land(player, tile)
        and plot.sabotaged_until <= world.hour
    ]
    if spy := _spy_on(player, posts):
        arguments = SuggestedArguments(unit_ids=[spy.id], frame=mission.rival)
        text = f"Sabotage the tile under your spy, and blame {nation_name(mission.rival)}."
        return Instruction(text, SuggestedCall(tool="sabotage", arguments=arguments))
    # The first attempt goes to farmland, to teach where sabotage hurts most. Retries go to the
    # nearest tile.
    farms = [tile for tile in posts if player.seen[tile].feature == "farmland"]
    if mission.sabotages_judged:
        farms = []
    where = f"onto {victim}'s {'farmland' if farms else 'land'}"
    return _to_send_spy(world, player, posts, where, farms)


def _to_send_spy(
    world: World, player: Nation, posts: Sequence[Tile], where: str, best: Sequence[Tile] = ()
) -> Instruction:
    spies = _spies(player)
    if not spies:
        return _to_train_spy(world, player)
    if any(spy.route and spy.route["tiles"][-1] in posts for spy in spies):
        return Instruction("Your spy is on the way. Nobody else can see it.")
    if not posts:
        return Instruction(f"Explore until a spy can get {where}.")
    trips = [(distance(spy.tile, post), spy.id, post) for spy in spies for post in best or posts]
    _, spy_id, post = min(trips)
    call = SuggestedCall(tool="move", arguments={"unit_ids": [spy_id], "tile": post})
    return Instruction(f"Move a spy {where}.", call)


def _to_train_spy(world: World, player: Nation) -> Instruction:
    cities = world.cities_of(player.seat)
    if any(work.item == "spy" for city in cities for work in city.queue):
        return Instruction("Wait for your new spy. Cancel any work ahead of it to have it sooner.")
    city, cost = min(cities, key=lambda city: len(city.queue)), UNITS["spy"].cost
    if len(city.queue) >= LONGEST_QUEUE or player.money < cost:
        return Instruction(f"You have no spy left. One takes {cost} million and room in a queue.")
    call = SuggestedCall(tool="train", arguments={"city_id": city.id, "unit": "spy"})
    return Instruction(f"You have no spy left. Train one in {city_name(city.id)}.", call)


def _to_deal(world: World, mission: Mission) -> Instruction:
    player = world.nations[mission.player]
    for deal in open_deals(world, player.seat):
        if not progress.is_bargain(mission, deal):
            continue
        if deal["sender"] == player.seat:
            return Instruction(f"Wait for {nation_name(deal['to'])}'s answer.")
        if all(deal["ask"].get(good, 0) <= holding(player, good) for good in GOODS):
            verb = "counters with" if deal["round"] else "offers you"
            text = f"{nation_name(deal['sender'])} {verb} {wording.deal(deal)}."
            answer = SuggestedArguments(deal_id=deal["id"], accept=True)
            call = SuggestedCall(tool="answer_deal", arguments=answer)
            return Instruction(f"{text} Accept, or bargain on.", call)
    offers = _offers(world, mission)
    if not offers:
        return Instruction("Propose any deal that gains you something.")
    to, words, terms = offers[len(mission.refused_deals) % len(offers)]
    call = SuggestedCall(tool="propose_deal", arguments={"nation": to, **terms})
    return Instruction(f"Offer {nation_name(to)} {words}.", call)


def _offers(world: World, mission: Mission) -> list[Offer]:
    """The offers that the rules allow now, in the order in which to suggest them."""
    player, rival, neighbour = world.nations[mission.player], mission.rival, mission.neighbour
    report, found = progress.report_on_rival(world, mission), []
    if (
        report
        and player.relations[neighbour] == world.nations[rival].relations[neighbour] == "peace"
    ):
        words = f"your report on {report['name']}, and an alliance"
        found.append(
            Offer(neighbour, words, {"give": {"report_id": report["id"]}, "treaty": "alliance"})
        )
    if player.money >= PROMISE_PRICE and not promises.find(world, rival, player.seat, "keep_out"):
        words = f"{PROMISE_PRICE} million for a promise to keep out"
        found.append(
            Offer(rival, words, {"give": {"money": PROMISE_PRICE}, "ask": {"keep_out": True}})
        )
    if report:
        words = f"your report on {report['name']} for {REPORT_PRICE} million"
        found.append(
            Offer(
                neighbour,
                words,
                {"give": {"report_id": report["id"]}, "ask": {"money": REPORT_PRICE}},
            )
        )
    enemies = [seat for seat in (rival, neighbour) if player.relations[seat] == "war"]
    found = [each for each in found if world.nations[each.to].alive and each.to not in enemies]
    return [*found, *(Offer(enemy, "peace", {"treaty": "peace"}) for enemy in enemies)]


def _best_known_city(world: World, player: Nation, owner: Seat) -> Tile | None:
    towns = [town for town in known_towns(world, player.seat) if player.seen[town].owner == owner]
    return max(towns, key=lambda town: player.seen[town].capital, default=None)


def _is_open_land(player: Nation, tile: Tile) -> bool:
    plot = player.seen.get(tile)
    return plot is not None and plot.terrain != "sea" and not plot.town


def _spies(player: Nation) -> list[Unit]:
    return [unit for unit in player.units.values() if unit.kind == "spy" and unit.aboard is None]


def _spy_on(player: Nation, posts: Sequence[Tile]) -> Unit | None:
    """A spy that has stopped on one of the tiles. A moving spy could leave before the order
    arrives."""
    return next((spy for spy in _spies(player) if spy.tile in posts and not spy.route), None)
