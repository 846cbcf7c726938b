"""`bot:random`: a few orders a day, each picked at random from those that are open to it."""

from random import Random
from typing import Any, get_args

from fogline.core import Bot, BotSeat, CallTool, Json, Time
from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.diplomacy.records import Charge
from fogline.games.statecraft.settings import StatecraftSettings
from fogline.games.statecraft.tables import DAY, POLICIES, TECHNOLOGIES

TURN_HOURS = 16


def random_bot(me: BotSeat[StatecraftSettings]) -> Bot:
    rng, next_turn = me.random, 0

    def take_turn(raw_view: Any, call: CallTool) -> Time | None:
        nonlocal next_turn
        if raw_view["role"] != "nation":
            return None
        if raw_view["now"] >= next_turn:
            view = BotView(raw_view, call)
            next_turn = view.now + TURN_HOURS
            _produce(view, rng)
            _order_units(view, rng)
            _random_policy_call(view, rng)
            _bargain(view, rng)
        return next_turn

    return take_turn


def _produce(view: BotView, rng: Random) -> None:
    research = view.own["research"]
    if research["goal"] is None and research["available"]:
        view.attempt("research", technology=rng.choice(research["available"]))
    city = rng.choice(view.cities)["id"]
    tool, argument = rng.choice([("train", "unit"), ("build", "building")])
    cards = view.call("inspect_city", city_id=city)[tool]
    if items := [card["item"] for card in cards if card["why_not"] is None]:
        view.attempt(tool, city_id=city, **{argument: rng.choice(items)})


def _order_units(view: BotView, rng: Random) -> None:
    units = list(view.scene["units"].values())
    for unit in rng.sample(units, min(2, len(units))):
        ids = [unit["id"]]
        orders = view.call("list_orders", unit_ids=ids)["orders"]
        choice = rng.choice([order for order in orders if order["why_not"] is None])
        target = rng.choice(choice["targets"] or [None])
        arguments: dict[str, dict[str, Json]] = {
            "move": {"tile": rng.choice(view.grid.within(unit["tile"], 6))},
            "bombard": {"tile": target},
            "board": {"launch_id": target},
            "sabotage": {"frame": target},
            "spy_city": {"city_id": target},
            "spy_comms": {"city_id": target},
        }
        if choice["order"] != "disband" or rng.random() < 0.05:
            view.attempt(choice["order"], unit_ids=ids, **arguments.get(choice["order"], {}))


def _random_policy_call(view: BotView, rng: Random) -> None:
    other, town = rng.choice(view.others), rng.choice(list(view.scene["towns"].values()))["id"]
    pair = {"audience": other, "subject": view.seat}
    calls: list[tuple[str, dict[str, Json]]] = [
        ("declare_war", {"nation": other}),
        ("offer_treaty", {"nation": other, "treaty": rng.choice(["peace", "alliance"])}),
        ("answer_offer", {"nation": other, "accept": rng.random() < 0.5}),
        ("leave_alliance", {"nation": other}),
        ("set_policy", {"nation": other, "policy": rng.choice(list(POLICIES))}),
        ("say", {"text": "We are watching you.", "to": rng.choice([None, other])}),
        ("start_campaign", {**pair, "stance": rng.choice(["praise", "smear"]), "budget": 20}),
        ("stop_campaign", pair),
        ("launch_satellite", {"city_id": town}),
        ("cancel_production", {"city_id": town}),
        ("queue_research", {"technologies": rng.sample(list(TECHNOLOGIES), 3)}),
        ("set_governor", {"on": rng.random() < 0.3, "reserve": 500}),
        ("keep_units", {"unit": "infantry", "count": rng.randrange(4), "city_id": town}),
        ("nuclear_strike", {"city_id": town}),
    ]
    if rng.random() < 0.4:
        tool, arguments = rng.choice(calls)
        view.attempt(tool, **arguments)


def _bargain(view: BotView, rng: Random) -> None:
    other, reports = rng.choice(view.others), view.desk["reports"]
    town = rng.choice(view.rival_towns)["id"] if view.rival_towns else view.home["id"]
    report = rng.choice(reports)["id"] if reports else None
    for deal in view.own["deals"]:
        if deal["to"] == view.seat and rng.random() < 0.7:
            view.attempt("answer_deal", deal_id=deal["id"], accept=rng.random() < 0.6)
    for charge in view.desk["relations"]["accusations"]:
        if charge["accused"] == view.seat and not charge["denial"] and rng.random() < 0.3:
            view.attempt("deny", accusation_id=charge["id"], report_id=report)
    deal_terms = {
        "give": _terms(view, rng, report_id=report),
        "ask": _terms(view, rng, report_on=rng.choice(view.others)),
        "treaty": rng.choice([None, None, "peace" if other in view.enemies else "alliance"]),
    }
    line = {"to": other, "said": "We are ready."}
    calls: list[tuple[str, dict[str, Json]]] = [
        *[("propose_deal", {"nation": other, **deal_terms})] * 3,
        ("forge_report", {"city_id": town, "defences": {"infantry": rng.randrange(10)}}),
        ("forge_report", {"city_id": town, "messages": [line]}),
        ("pass_report", {"nation": other, "report_id": report or 0}),
        ("accuse", {"nation": other, "charge": rng.choice(get_args(Charge)), "report_id": report}),
    ]
    if rng.random() < 0.4:
        tool, arguments = rng.choice(calls)
        view.attempt(tool, **arguments)


def _terms(view: BotView, rng: Random, **report: int | None) -> dict[str, Json]:
    by_day = view.now // DAY + rng.randint(1, 5)
    terms: dict[str, Json] = {
        "money": rng.randint(1, 300),
        "steel": rng.randint(1, 10),
        "map": True,
        "keep_out": True,
        "no_spying": True,
        "join_war": {"nation": rng.choice(view.others), "by_day": by_day},
        **report,
    }
    return dict(rng.sample(list(terms.items()), rng.randint(1, 2)))
