"""Plays bot rounds of Hide & Seek on GTFS feeds, with questions and without, as a Markdown table.

    python3 run.py python -m scripts.maps.feed_matches FEED.zip... [--merge FEED.zip...]
        [--rounds 100]

Each feed is a map of its own, and those after `--merge` are one map together.
The settings are the full rules' defaults, so a round that ends in an accident counts as a miss.
"""

import argparse
import math
import os
import tempfile
from pathlib import Path
from statistics import median

from fogline.core import Bot, CallTool, Json, Time
from fogline.core.play.playout import bot_match, make_bot, steps
from fogline.core.play.table import Table
from fogline.games.hideseek import GAME
from fogline.games.hideseek.rulesets import FULL
from fogline.rail.gtfs import import_feeds


def never_asking(bot: Bot) -> Bot:
    """Wrap a bot so that its view offers no questions."""

    def act(view: Json, call: CallTool) -> Time | None:
        if view["role"] != "hider" and (scene := view.get("questions_scene")):
            view = view | {"questions_scene": scene | {"categories": []}}
        return bot(view, call)

    return act


def play_round(map_name: str, hider: str, seed: int, *, questions: bool = True) -> Json:
    settings = {"map": map_name, "rounds": 1, "ruleset": "full"}
    match = bot_match(GAME, [hider, "bot", "bot"], seed, settings)
    bots = {seat: make_bot(match, seat, match.players[seat].kind) for seat in match.seats}
    if not questions:
        bots = {seat: never_asking(bot) for seat, bot in bots.items()}
    for _ in steps(Table(match), bots):
        pass
    assert match.outcome
    return match.outcome.details["rounds"][0]


def _result(played: list[Json]) -> str:
    found = sum(each["outcome"] == "found" for each in played)
    return f"{found} of {len(played)}, {median(each['hidden_minutes'] for each in played):.0f} min"


def main() -> None:
    parser = argparse.ArgumentParser(description="Play bot rounds on GTFS feeds.")
    parser.add_argument("feeds", type=Path, nargs="*")
    parser.add_argument("--merge", type=Path, nargs="+", action="append", default=[])
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--silent-rounds", type=int, default=10, help="those with no questions")
    parser.add_argument("--seed", type=int, default=1001, help="the first seed")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.rounds)
    silent_seeds = seeds[:: math.ceil(arguments.rounds / arguments.silent_rounds)]
    maps = [[feed] for feed in arguments.feeds] + arguments.merge
    if not maps:
        parser.error("name at least one feed")
    print("| Feed | Stations | Candidates | Head start | `bot` | `bot:random` | No questions |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as data:
        os.environ["FOGLINE_DATA"] = data
        for number, feeds in enumerate(maps):
            name = f"feed-{number}"
            summary = import_feeds(feeds, name)
            chased = [play_round(name, "bot", seed) for seed in seeds]
            cells = (
                " + ".join(feed.stem for feed in feeds),
                str(summary.stations),
                f"{median(each['candidates_at_start'] for each in chased):.0f}",
                f"{FULL.head_start(summary.scale):.0f} min",
                _result(chased),
                _result([play_round(name, "bot:random", seed) for seed in seeds]),
                _result([play_round(name, "bot", seed, questions=False) for seed in silent_seeds]),
            )
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
