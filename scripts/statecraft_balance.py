"""Plays `bot` against each other strategy, every map from both seats, and checks the targets.

python -m scripts.statecraft_balance [--matches 100] [--against bot:blind,bot]
"""

import argparse
import sys
from collections.abc import Sequence

from fogline.core import Outcome
from fogline.core.play.playout import bot_match, play_out
from fogline.games.statecraft import GAME

LEAST_WINS = {"bot:blind": 0.65, "bot:random": 0.95, "bot:rush": 0.4, "bot:growth": 0.4}
DEEDS = ("sabotage", "spy_city", "spy_comms", "campaign", "satellite", "war", "capture", "bomb")


def play(players: Sequence[str], seed: int) -> Outcome:
    outcome = play_out(bot_match(GAME, players, seed)).match.outcome
    assert outcome is not None
    return outcome


def series(rival: str, matches: int) -> list[tuple[int, Outcome]]:
    """For each match, the seat that `bot` had and the outcome. Against itself, each has a new
    map."""
    results = []
    for number in range(matches):
        seat, seed = (0, 1 + number) if rival == "bot" else (number % 2, 1 + number // 2)
        results.append((seat, play(["bot", rival] if seat == 0 else [rival, "bot"], seed)))
        if len(results) % 10 == 0:
            wins = sum(won(*result) for result in results)
            print(f"{rival}: {wins} won of {len(results)} so far", file=sys.stderr)
    return results


def won(seat: int, outcome: Outcome) -> bool:
    return outcome.ranks[seat] < outcome.ranks[1 - seat]


def judge(rival: str, results: list[tuple[int, Outcome]]) -> bool:
    count = len(results)
    wins = sum(won(seat, outcome) for seat, outcome in results)
    first = sum(won(0, outcome) for _, outcome in results)
    conquests = sum(outcome.details["reason"] == "conquest" for _, outcome in results)
    print(f"bot against {rival}: won {wins} of {count}; seat 0 won {first}; {conquests} conquests")
    seen = {
        deed: sum(any(tally[deed] for tally in outcome.tallies) for _, outcome in results)
        for deed in DEEDS
    }
    print(
        "  matches with", ", ".join(f"{deed} {times}" for deed, times in seen.items()), flush=True
    )
    if rival == "bot":
        # Two standard deviations of a fair coin.
        return bool(abs(first - count / 2) <= count**0.5)
    return wins >= LEAST_WINS.get(rival, 0) * count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--against", default=",".join([*LEAST_WINS, "bot"]))
    options = parser.parse_args()
    rivals = options.against.split(",")
    if missed := [rival for rival in rivals if not judge(rival, series(rival, options.matches))]:
        sys.exit(f"Missed the target against {', '.join(missed)}.")


if __name__ == "__main__":
    main()
