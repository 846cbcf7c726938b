"""How well the bots play, and how long a round stays in doubt, over many seeded rounds.

python3 run.py python -m scripts.hideseek_strength [--ruleset full] [--map europe] [--rounds 200]
    [--seed 2001] [--line-ups HIDER/SEEKERS ...]
"""

import argparse
import time
from collections import Counter
from statistics import fmean, median

from fogline.core import Json
from fogline.core.play.playout import bot_match, play_out
from fogline.games.hideseek import GAME

LINE_UPS = ("bot/bot", "bot:far/bot", "bot/bot:greedy", "bot:random/bot")


def play_round(map_name: str, hider: str, seekers: str, seed: int, ruleset: str) -> dict[str, Json]:
    settings = {"map": map_name, "rounds": 1, "ruleset": ruleset}
    match = bot_match(GAME, [hider, seekers, seekers], seed, settings)
    play_out(match)
    assert match.outcome
    result: dict[str, Json] = match.outcome.details["rounds"][0]
    return result | {"score": match.outcome.scores[0]}


def summary(rounds: list[dict[str, Json]]) -> dict[str, str]:
    def total(key: str) -> float:
        return float(sum(each[key] for each in rounds))

    by_rail = [(each, each["hidden_minutes"] - each["endgame_minutes"]) for each in rounds]
    in_doubt = [each["solved_minutes"] / minutes for each, minutes in by_rail if minutes]
    over = [minutes / each["direct_minutes"] for each, minutes in by_rail if each["direct_minutes"]]
    in_town = [
        each["endgame_minutes"] / each["hidden_minutes"] for each, minutes in by_rail if minutes
    ]
    openings = Counter(
        each["questions"][0].partition("_")[0] for each in rounds if each["questions"]
    )
    return {
        "endings": str(dict(Counter(each["outcome"] for each in rounds))),
        "score, mean and median": f"{total('score') / len(rounds):.0f}, "
        f"{median(each['score'] for each in rounds):.0f}",
        "station in doubt, median share": f"{median(in_doubt):.2f}",
        "end game's share, of all minutes and median": (
            f"{total('endgame_minutes') / total('hidden_minutes'):.1%}, {median(in_town):.1%}"
        ),
        "time by rail over direct, median": f"{median(over):.2f}",
        "bonuses' share of the score": f"{total('bonus_minutes') / total('score'):.1%}",
        "questions a round": f"{fmean(len(each['questions']) for each in rounds):.1f}",
        "opening questions": ", ".join(
            f"{name} {count / len(rounds):.0%}" for name, count in openings.most_common()
        ),
        "disputes a round": f"{total('disputes') / len(rounds):.2f}",
        "candidates at the start": f"{total('candidates_at_start') / len(rounds):.0f}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", default="full")
    parser.add_argument("--map", default="europe")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2001, help="the first; tuning used lower ones")
    parser.add_argument("--line-ups", nargs="+", default=LINE_UPS)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.rounds)
    for line_up in options.line_ups:
        hider, seekers = line_up.split("/")
        started = time.process_time()
        rounds = [play_round(options.map, hider, seekers, seed, options.ruleset) for seed in seeds]
        each = (time.process_time() - started) / len(rounds)
        print(f"Hider {hider}, seekers {seekers} ({each:.2f} s a round)")
        for name, figure in summary(rounds).items():
            print(f"  {name}: {figure}", flush=True)


if __name__ == "__main__":
    main()
