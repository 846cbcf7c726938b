"""How well the bot seekers do against each kind of hider, over many seeded rounds.

python -m scripts.hideseek_strength [--map NAME ...] [--rounds 200] [--hiders bot,bot:random]
"""

import argparse
import time
from collections import Counter
from statistics import fmean, median

from fogline.core import Json
from fogline.core.playout import bot_match, play_out
from fogline.games.hideseek import GAME


def play_round(map_name: str, hider: str, seekers: str, seed: int) -> dict[str, Json]:
    match = bot_match(GAME, [hider, seekers, seekers], seed, {"map": map_name, "rounds": 1})
    play_out(match)
    assert match.outcome
    result: dict[str, Json] = match.outcome.details["rounds"][0]
    return result | {"score": match.outcome.scores[0], "questions": len(match.state.round.asked)}


def summary(rounds: list[dict[str, Json]]) -> str:
    endings = Counter(each["outcome"] for each in rounds)
    scores = [each["score"] for each in rounds]
    ratios = [
        each["hidden_minutes"] / each["direct_minutes"] for each in rounds if each["direct_minutes"]
    ]
    figures = {
        "found": f"{endings['found'] / len(rounds):.1%}",
        "mean score": f"{fmean(scores):.0f}",
        "median score": f"{median(scores):.0f}",
        "median time over direct": f"{median(ratios):.2f}",
        "bonus share": f"{sum(each['bonus_minutes'] for each in rounds) / sum(scores):.1%}",
        "questions": f"{fmean(each['questions'] for each in rounds):.1f}",
        "candidates": f"{fmean(each['candidates_at_start'] for each in rounds):.0f}",
    }
    return ", ".join(f"{name} {value}" for name, value in figures.items()) + f" {dict(endings)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--map", nargs="+", default=["europe"])
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--hiders", default="bot:random,bot")
    parser.add_argument("--seekers", default="bot")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.rounds)
    for map_name in options.map:
        for hider in options.hiders.split(","):
            started = time.process_time()
            rounds = [play_round(map_name, hider, options.seekers, seed) for seed in seeds]
            each = (time.process_time() - started) / len(rounds)
            print(
                f"{map_name}, hider {hider}: {summary(rounds)} ({each:.2f} s a round)", flush=True
            )


if __name__ == "__main__":
    main()
