"""Measures how fair the race is to simulated children, and prints Markdown tables.

python -m scripts.race_balance [RACES]

RACES is the sample for each figure, 400 by default. It exits with 1 if a figure misses its aim.
"""

import sys
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from statistics import mean

from fogline.core import Json, Match, Seat
from fogline.games.race.learning.facts import PAIRS, Mode
from fogline.games.race.learning.profile import stored_profile
from fogline.games.race.paces import PACES, PaceName
from fogline.games.race.state import Race
from fogline.games.race.styles.routes import CARS
from scripts.race_children import GUESSER, Child, race

Chosen = Mapping[str, Json]

RACES: dict[str, Chosen] = {
    "practice": {"style": "practice"},
    "survival": {"style": "survival"},
    "sprint": {"style": "sprint"},
    "sprint on distance": {"style": "sprint", "enable_passengers": False},
}
_NO_BOTS = {"enable_ai": False}


def win_rate(child: Child, settings: Chosen, pace: PaceName, seeds: range) -> float:
    """The child's win rate against the default two bots."""
    return mean(race([child], seed, {**settings, "timeout_setting": pace}).win(0) for seed in seeds)


def guesser_wins(settings: Chosen, pace: PaceName, seeds: range) -> float:
    """A guesser's win rate against a child who thinks, in the mode with the fewest possible
    answers."""
    chosen = {**settings, **_NO_BOTS, "timeout_setting": pace, "mode": "friends5"}
    return mean(race([GUESSER, Child()], seed, chosen).win(0) for seed in seeds)


def against(settings: Chosen, own: PaceName, other: PaceName, seeds: range) -> tuple[float, float]:
    """Races two steady children. Returns how often the first wins, and the ratio of their
    progress."""
    pair = [Child(pace=own), Child(pace=other)]
    races = [race(pair, seed, {**settings, **_NO_BOTS}) for seed in seeds]
    first, second = (sum(each.progress[seat] for each in races) for seat in (0, 1))
    return mean(each.win(0) for each in races), first / second


def weak_fact_ratio(mode: Mode, pace: PaceName, seeds: range) -> float:
    """How many times more often a weak fact (right 3 times in 10) is asked than a known one."""
    facts = PAIRS[mode]
    weak = facts[2].number, facts[2].target
    child = Child(accuracy=1, weak={weak: 0.3})
    chosen = {"style": "survival", "mode": mode, "timeout_setting": pace, **_NO_BOTS}
    counts = Counter(
        (each["number"], each["target"]) == weak
        for seed in seeds
        for each in race([child], seed, chosen).asked[0]
    )
    return counts[True] / (counts[False] / (len(facts) - 1))


def slow_child(
    pace: PaceName, seeds: range, *, returning: bool = False
) -> tuple[float, float, float]:
    """Simulates a child who needs 0.6 to 1.8 times the pace's limit. Returns their accuracy, and
    the shortest and longest time allowed as multiples of that limit. A `returning` child starts
    with the profile from an earlier race."""
    limit, interval = PACES[pace]
    child = Child(time=1.2 * limit / interval, spread=0.5, accuracy=1)
    chosen = {"style": "survival", "timeout_setting": pace, **_NO_BOTS}
    races = [race([child], seed, chosen) for seed in seeds]
    if returning:
        profiles = [stored_profile(each.match.state.racers[0].profile) for each in races]
        races = [
            race([replace(child, profile=profile)], seeds.stop + seed, chosen)
            for seed, profile in zip(seeds, profiles, strict=True)
        ]
    racers = [each.match.state.racers[0] for each in races]
    allowed = [(q["due_at"] - q["asked_at"]) / limit for each in races for q in each.asked[0]]
    accuracy = sum(racer.right for racer in racers) / sum(each.closed[0] for each in races)
    return accuracy, round(min(allowed), 2), round(max(allowed), 2)


@dataclass
class PassengerWatch:
    """Fails if a passenger changes trains, or a train holds more than its cars."""

    carriers: dict[tuple[int, int], Seat] = field(default_factory=dict)
    delivered: set[tuple[int, int]] = field(default_factory=set)

    def __call__(self, match: Match[Race]) -> None:
        railway = match.state.railway
        assert railway is not None
        aboard: Counter[Seat] = Counter()
        for index, carrier in enumerate(railway.carriers):
            passenger = railway.route["number"], index
            assert self.carriers.get(passenger, carrier) == carrier, "a passenger changed trains"
            if carrier is not None:
                self.carriers[passenger] = carrier
                if railway.delivered[index]:
                    self.delivered.add(passenger)
                else:
                    aboard[carrier] += 1
        assert max(aboard.values(), default=0) <= CARS, "a train is too full"
        deliveries = sum(racer.progress for racer in match.state.racers)
        assert deliveries <= len(self.carriers), "a passenger was delivered twice"


def seat_wins(seeds: range) -> list[float]:
    """Each seat's share of the wins among four children who answer at the very same instants."""
    children = [Child(spread=0)] * 4
    races = [race(children, seed, {"style": "sprint"}, PassengerWatch()) for seed in seeds]
    return [mean(each.win(seat) for each in races) for seat in range(4)]


def main() -> int:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 400
    seeds, few = range(count), range(max(1, count // 8))
    misses = []

    def row(title: str, figure: Callable[[PaceName], float], least: float, most: float) -> None:
        values = [figure(pace) for pace in PACES]
        print(f"| {title} |", " | ".join(f"{value:.2f}" for value in values), "|", flush=True)
        if not all(least <= value <= most for value in values):
            misses.append(title)

    def race_rows(name: str, chosen: Chosen) -> None:
        duels = {pace: against(chosen, pace, "normal", seeds) for pace in PACES}
        row(
            f"{name}: wins against two bots",
            lambda p: win_rate(Child(), chosen, p, seeds),
            0.4,
            0.6,
        )
        row(f"{name}: wins against a child at `normal`", lambda p: duels[p][0], 0.4, 0.6)
        row(f"{name}: progress beside that child's", lambda p: duels[p][1], 0.85, 1.15)
        row(f"{name}: a guesser's wins", lambda p: guesser_wins(chosen, p, few), 0, 0.05)

    def weak_row(mode: Mode) -> None:
        row(f"Weak fact to mastered, `{mode}`", lambda p: weak_fact_ratio(mode, p, few), 2, 99)

    print("| |", " | ".join(PACES), "|\n|---|" + "---|" * len(PACES))
    for name, chosen in RACES.items():
        race_rows(name.capitalize(), chosen)
    weak_row("mixed")
    weak_row("friends5")
    slow = {pace: slow_child(pace, few) for pace in PACES}
    row("Slow child: share right, first race", lambda pace: slow[pace][0], 0, 1)
    row("Slow child: second race", lambda p: slow_child(p, few, returning=True)[0], 0.75, 0.85)
    row("Slow child: least time allowed", lambda pace: slow[pace][1], 1, 1.2)
    row("Slow child: most time allowed", lambda pace: slow[pace][2], 1.6, 2)

    sprints = count * 5 // 2
    shares = seat_wins(range(sprints))
    print(f"\nWins by seat in {sprints} sprints:", ", ".join(f"{share:.3f}" for share in shares))
    if max(abs(share - 0.25) for share in shares) > 3 * (0.25 * 0.75 / sprints) ** 0.5:
        misses.append("Wins by seat")
    for title in misses:
        print(f"Missed: {title}", file=sys.stderr)
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
