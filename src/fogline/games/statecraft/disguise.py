"""Changes everything that is hidden from one nation, so that `fogline check` can verify that its
view stays the same."""

from itertools import combinations
from random import Random
from typing import get_args

from msgspec.structs import replace

from fogline.core import Seat
from fogline.games.statecraft.diplomacy import conduct, lies, promises, proposals
from fogline.games.statecraft.diplomacy.records import Charge, Deal
from fogline.games.statecraft.economy import cities
from fogline.games.statecraft.military import units
from fogline.games.statecraft.records import Message
from fogline.games.statecraft.state import Campaign, Nation, Plot, Proposal, Work, World
from fogline.games.statecraft.tables import DAY, SPIES_RESOURCE, TECHNOLOGIES, TERRAIN
from fogline.games.statecraft.tool_checks import SENDS_A_DAY
from fogline.games.statecraft.world.hexes import Tile
from fogline.games.statecraft.world.sight import update_sight


def disguise(world: World, seat: Seat, rng: Random) -> None:
    me = world.nations[seat]
    watched = {near for tile in me.sight for near in world.grid.within(tile, 1)}
    hidden = [tile for tile in world.grid.tiles if tile not in watched]
    _reshape_land(world, hidden, rng)
    for other in world.living():
        if other is not me:
            _change_private_state(world, other, me, rng)
            _change_forces(world, other, me, hidden, rng)
    _change_dealings(world, me, rng)
    update_sight(world)
    world.clear_cache()


def _reshape_land(world: World, hidden: list[Tile], rng: Random) -> None:
    occupied = {unit.tile for nation in world.nations for unit in nation.units.values()}
    for tile in hidden:
        plot = world.plots[tile]
        if tile not in occupied and not plot.town and rng.random() < 0.4:
            terrain = rng.choice(list(TERRAIN))
            world.plots[tile] = replace(Plot(terrain), owner=plot.owner)
    world.clear_cache()


def _change_private_state(world: World, other: Nation, me: Nation, rng: Random) -> None:
    other.money += rng.randint(1, 5000)
    other.governor, other.reserve = rng.random() < 0.5, rng.randint(0, 5000)
    other.uranium = rng.uniform(0, 100)
    other.known = [name for name in TECHNOLOGIES if rng.random() < 0.5]
    other.cables.append(Message(at=world.hour, sender=other.seat, to=other.seat, said="Secret."))
    # The audience can see how far a campaign has shifted its opinion, but not the budget.
    if all((c.audience, c.subject) != (me.seat, me.seat) for c in other.campaigns):
        other.campaigns.append(Campaign(me.seat, me.seat, "smear", budget=10))
    for campaign in other.campaigns:
        campaign.budget += rng.randint(10, 500)
    other.memories[me.seat]["Unknown to them"] = rng.uniform(-30, 30)
    for city in world.cities_of(other.seat):
        city.buildings["fortress"] = rng.randint(1, 3)
        city.peoples[other.seat] = city.peoples.get(other.seat, 0.0) + rng.uniform(1, 9)
        city.queue = [Work("spy", 250, 24)]


def _change_dealings(world: World, me: Nation, rng: Random) -> None:
    """Changes other nations' deals, unseen breaches, which reports are false, and who has lied."""
    others = [nation for nation in world.living() if nation is not me]
    for nation in world.nations:
        for report in nation.reports:
            if "forged" not in report and rng.random() < 0.5:
                nation.false_reports[report["id"]] = rng.choice([None, *(n.seat for n in others)])
    for promise in world.promises:
        if promise.giver != me.seat and not promise.seen_broken:
            promise.broken, promise.nights_there = not promise.broken, rng.randrange(3)
        if promise.holder != me.seat:
            promise.seen_broken = not promise.seen_broken
    for dispute in world.disputes:
        if dispute.accusation["accused"] != me.seat:
            dispute.guilty = not dispute.guilty
    for other in others:
        for charge in get_args(Charge):
            lies.note_offence(world, other.seat, charge, me.seat)
        lies.tell(world, other.seat, "forgery", rng.choice(others).seat, [me.seat])
        conduct.note(world, other.seat, me.seat, "broke_promise")
        other.dispatches = world.hour // DAY, SENDS_A_DAY
        other.stocks[SPIES_RESOURCE] = 0.0
    proposals.cancel(world, lambda deal: me.seat not in (deal["sender"], deal["to"]))
    for sender, to in combinations(others, 2):
        sender.deals_sent[to.seat] = sender.deals_sent.get(to.seat, 0) + 1
        deal = Deal(
            id=100 + sender.seat * 10 + to.seat,
            sender=sender.seat,
            to=to.seat,
            give={"money": rng.randint(1, 500)},
            ask={"keep_out": True},
            treaty=None,
            expires=world.hour + DAY,
            round=0,
        )
        world.proposals.append(Proposal(deal, None))
        promises.make(world, sender.seat, to.seat, {"no_spying": True})


def _change_forces(
    world: World, other: Nation, me: Nation, hidden: list[Tile], rng: Random
) -> None:
    unseen = set(hidden)
    for unit in list(other.units.values()):
        gone = (unit.kind == "spy" or unit.tile in unseen) and rng.random() < 0.5
        if gone and unit.id in other.units:
            units.remove(world, unit)
    open_land = [t for t, plot in world.plots.items() if plot.terrain != "sea" and not plot.town]
    near_me = [tile for tile in open_land if tile in me.sight]
    for tile in rng.sample(near_me, min(8, len(near_me))):
        units.create_unit(world, other.seat, "spy", tile)
    for city in world.cities_of(other.seat):
        # A garrison is hidden only while the walls stand. After that, it visibly blocks attackers.
        if city.walls > 0:
            units.create_unit(world, other.seat, "infantry", city.id)
    free = {t for t in unseen if world.plots[t].owner is None and t not in world.cache.units_at}
    if sites := [tile for tile in open_land if free.issuperset(world.grid.within(tile, 2))]:
        city = cities.found(world, other.seat, rng.choice(sites), cities.SETTLERS)
        units.create_unit(world, other.seat, "armour", city.id)
