"""Measures how often saboteurs are blamed and spies misled, by calling the real tools.

python -m scripts.statecraft_rates [--trials 4000]
"""

import argparse
from collections import Counter
from typing import Any

from fogline.core import Json, Match, Turn
from fogline.core.play.playout import bot_match
from fogline.games.statecraft import GAME
from fogline.games.statecraft.economy.production import produce
from fogline.games.statecraft.military.units import create_unit
from fogline.games.statecraft.state import Work, World

SPY, TARGET, SCAPEGOAT = 0, 1, 2
EFFECTIVE = {1: 1.0, 2: 0.5, 3: 0.0}


def expected_rates(team: int, defended: bool) -> dict[str, float]:
    """The rates that the rules specify. `framed` is a share of the unidentified sabotages."""
    c = EFFECTIVE[team] * defended
    return {"identified": 0.25 + 0.45 * c, "framed": 0.6, "false": 0.7 * c, "garbled": 0.7 * c}


def measured(team: int, defended: bool, trials: int) -> dict[str, float]:
    match = bot_match(GAME, ["bot"] * 3, seed=team * 2 + defended)
    world: World = match.state
    capital = world.cities_of(TARGET)[0]
    post = world.grid.around[capital.id][0]
    if defended:
        world.nations[TARGET].known.append("counter_intelligence")
    secret = "We attack at dawn"
    match.call(TARGET, "say", {"text": secret, "to": SCAPEGOAT})

    def operate(operation: str, **arguments: Json) -> Json:
        spies = [create_unit(world, SPY, "spy", post).id for _ in range(team)]
        return match.call(SPY, operation, {"unit_ids": spies, **arguments})

    seen: Counter[object] = Counter()
    for _ in range(trials):
        operate("sabotage", frame=SCAPEGOAT)
        seen[world.nations[TARGET].news[-1]["suspect"]] += 1
        report = operate("spy_city", city_id=capital.id)
        seen["false"] += report["population"] != round(capital.population)
        seen["garbled"] += operate("spy_comms", city_id=capital.id)["messages"][0]["said"] != secret
    return {
        "identified": seen[SPY] / trials,
        "framed": seen[SCAPEGOAT] / (trials - seen[SPY]),
        "false": seen["false"] / trials,
        "garbled": seen["garbled"] / trials,
    }


def warning_rate(trials: int) -> float:
    """Of first enrichment centres, the share that another nation hears of."""
    match: Match[Any] = bot_match(GAME, ["bot"] * 2, seed=1)
    builder = match.state.nations[SPY]
    city = match.state.cities_of(SPY)[0]
    draws: dict[str, int] = {}
    warnings = 0
    for _ in range(trials):
        builder.has_enriched = False
        city.buildings.pop("enrichment_centre", None)
        city.queue = [Work("enrichment_centre", cost=0, hours=0)]
        match.events.clear()
        produce(match.state, Turn(match.now, match.seed, draws, match.events))
        warnings += any(e.kind == "uranium" and e.reaches(TARGET) for e in match.events)
    return warnings / trials


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=4000)
    trials = parser.parse_args().trials
    for defended in (False, True):
        for team in EFFECTIVE:
            rules, rates = expected_rates(team, defended), measured(team, defended, trials)
            figures = ", ".join(f"{name} {rates[name]:.3f} ({rules[name]:.3f})" for name in rules)
            print(f"team of {team}, {'with' if defended else 'no'} counter-intelligence: {figures}")
    print(f"uranium warning {warning_rate(trials):.3f} (0.500)")


if __name__ == "__main__":
    main()
