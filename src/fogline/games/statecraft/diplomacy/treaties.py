"""War, peace and alliance. Offers are private, but the relations between nations are public."""

from fogline.core import Call, Refusal, Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy import conduct, lies, promises, proposals
from fogline.games.statecraft.diplomacy.wording import TREATY_WORDS
from fogline.games.statecraft.economy import opinion
from fogline.games.statecraft.military.units import cease_fire, clear_trespassers
from fogline.games.statecraft.state import World
from fogline.games.statecraft.tables import DAY, Hour, Relation, Treaty
from fogline.games.statecraft.tool_checks import NationId, order, other_nation
from fogline.games.statecraft.views.view_types import Offer
from fogline.games.statecraft.world.names import nation_name

OFFER_DAYS = 8
TREATY_DAYS = 15
"""To end a treaty sooner than this is to break it, and every people holds that against you."""

_FOLLOWS: dict[Treaty, Relation] = {"peace": "war", "alliance": "peace"}


@order(examples=[{"nation": 1}])
def declare_war(world: World, call: Call, nation: NationId) -> None:
    """Open that nation's border to your soldiers, and yours to theirs. A war on a nation that
    your people like causes unrest."""
    relation = other_nation(world, call.seat, nation).relations[call.seat]
    if relation == "war":
        raise Refusal("already_at_war", f"You are at war with {nation_name(nation)} already.")
    if relation == "alliance":
        raise Refusal("allied", f"{nation_name(nation)} is your ally. Leave the alliance first.")
    go_to_war(world, call, call.seat, nation)


@order(examples=[{"nation": 1, "treaty": "alliance"}])
def offer_treaty(world: World, call: Call, nation: NationId, treaty: Treaty) -> None:
    """Offer peace to an enemy, or an alliance, which opens borders, to a nation at peace with
    you. If they have offered the same, it is signed."""
    check_treaty(world, call.seat, nation, treaty)
    if _offer(world, nation, call.seat):
        sign(world, call, call.seat, nation, treaty)
        return
    if _offer(world, call.seat, nation):
        raise Refusal("already_offered", "Your offer stands. Wait for their answer.")
    expires = world.hour + OFFER_DAYS * DAY
    world.offers.append(Offer(sender=call.seat, to=nation, treaty=treaty, expires=expires))
    text = f"{nation_name(call.seat)} offers you {TREATY_WORDS[treaty]}."
    news.report(world, call, nation, "offer", text, nation=call.seat, alert=True)


@order()
def answer_offer(world: World, call: Call, nation: NationId, accept: bool) -> None:
    """Accept or decline the treaty that a nation has offered you."""
    offer = _offer(world, nation, call.seat)
    if offer is None:
        raise Refusal("no_such_offer", "That nation has no offer open.", "`offers` lists them.")
    if accept:
        sign(world, call, call.seat, nation, offer["treaty"])
    else:
        world.offers.remove(offer)
        text = f"{nation_name(call.seat)} declined {TREATY_WORDS[offer['treaty']]}."
        news.report(world, call, nation, "treaty", text, nation=call.seat, review=True)


@order()
def leave_alliance(world: World, call: Call, nation: NationId) -> None:
    """End an alliance. Each side's units are sent out of the other's land."""
    if other_nation(world, call.seat, nation).relations[call.seat] != "alliance":
        raise Refusal("not_allied", f"You have no alliance with {nation_name(nation)}.")
    _penalise_broken_treaty(world, call.seat, nation)
    lies.note_hostile_act(world, call.seat, nation)
    opinion.remember(world, nation, call.seat, "Left our alliance", -15)
    _set_relation(world, call.seat, nation, "peace")
    text = f"{nation_name(call.seat)} left its alliance with {nation_name(nation)}."
    news.record_secret(world, "treaty", text, call.seat, nation)
    news.announce(world, call, "treaty", text, call.seat, alerts=(nation,))


def check_treaty(world: World, seat: Seat, nation: Seat, treaty: Treaty) -> None:
    relation = other_nation(world, seat, nation).relations[seat]
    if relation != _FOLLOWS[treaty]:
        message = (
            f"You can offer {TREATY_WORDS[treaty]} only during {_FOLLOWS[treaty]}, and with "
            f"{nation_name(nation)} you have {relation}."
        )
        raise Refusal("wrong_relation", message)


def go_to_war(world: World, turn: Turn, attacker: Seat, victim: Seat) -> None:
    _penalise_broken_treaty(world, attacker, victim)
    opinion.remember(world, victim, attacker, "Attacked us", -50)
    _set_relation(world, attacker, victim, "war")
    text = f"{nation_name(attacker)} declared war on {nation_name(victim)}."
    news.record_secret(world, "war", text, attacker, victim)
    allies = [n.seat for n in world.nations if n.relations[victim] == "alliance"]
    for ally in allies:
        opinion.remember(world, ally, attacker, "Attacked our ally", -35)
    news.announce(world, turn, "war", text, attacker, alerts=(victim, *allies))
    conduct.note(world, victim, attacker, "declared_war")
    lies.note_hostile_act(world, attacker, victim)
    promises.note_war(world, turn, attacker, victim)


def binding_until(world: World, seat: Seat) -> list[Hour | None]:
    """For each nation, the hour before which to end the treaty with it is to break it."""
    signed = [world.treaties_at.get(_pair(seat, other.seat)) for other in world.nations]
    return [None if hour is None else hour + TREATY_DAYS * DAY for hour in signed]


def expire_offers(world: World) -> None:
    if any(offer["expires"] <= world.hour for offer in world.offers):
        world.offers = [offer for offer in world.offers if offer["expires"] > world.hour]
        world.cache.revision += 1


def sign(world: World, turn: Turn, seat: Seat, other: Seat, treaty: Treaty) -> None:
    _set_relation(world, seat, other, treaty)
    lies.note_agreement(world, seat, other)
    world.treaties_at[_pair(seat, other)] = world.hour
    text = f"{nation_name(other)} and {nation_name(seat)} signed {TREATY_WORDS[treaty]}."
    news.record_secret(world, "treaty", text, seat, other)
    news.announce(world, turn, "treaty", text, seat, alerts=(other,))


def _set_relation(world: World, seat: Seat, other: Seat, relation: Relation) -> None:
    pair = {seat, other}
    world.offers = [offer for offer in world.offers if {offer["sender"], offer["to"]} != pair]
    proposals.cancel(world, lambda deal: {deal["sender"], deal["to"]} == pair)
    for one, two in ((seat, other), (other, seat)):
        nation = world.nations[one]
        nation.relations[two] = relation
        cease_fire(nation)
    clear_trespassers(world)


def _penalise_broken_treaty(world: World, seat: Seat, other: Seat) -> None:
    signed = world.treaties_at.pop(_pair(seat, other), None)
    if signed is not None and world.hour - signed < TREATY_DAYS * DAY:
        for nation in world.living():
            opinion.remember(world, nation.seat, seat, "Broke a treaty", -15)
            if nation.seat != seat:
                conduct.note(world, nation.seat, seat, "broke_treaty")


def _offer(world: World, sender: Seat, to: Seat) -> Offer | None:
    return next((o for o in world.offers if o["sender"] == sender and o["to"] == to), None)


def _pair(seat: Seat, other: Seat) -> str:
    return f"{min(seat, other)}-{max(seat, other)}"
