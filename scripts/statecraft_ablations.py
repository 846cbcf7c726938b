"""Plays `bot` beside bots that each lack one thing, and reports what that thing is worth.

python -m scripts.statecraft_ablations [--table bot,bot:no_deals,bot,bot:no_reports] [--matches 200]

Every map is played in every rotation of the table. The rotations share their map's luck, so they
count as one sample.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean
from typing import NamedTuple

from fogline.agents.arena.stats.intervals import Sample, fixed_margin
from fogline.core import Refusal
from fogline.core.play.playout import bot_match, play_out
from fogline.games.statecraft import GAME

FULL_BOT = "bot"
TABLES = (
    "bot,bot:no_deals,bot:faithless,bot:opportunist",
    "bot,bot:no_reports,bot,bot:no_reports",
    "bot,bot:no_sabotage,bot:no_satellites,bot:no_propaganda",
)
FIRST_SEED = 200_000
"""The bots were tuned on seeds below 10,000."""


class SeatResult(NamedTuple):
    player: str
    score: float
    won: bool
    tallies: dict[str, float]


MapResults = list[SeatResult]
"""The results of every seat in every rotation on one map."""


def rotations(table: Sequence[str]) -> list[tuple[str, ...]]:
    """Matches are deterministic, so a rotation that repeats another would be the same match."""
    return list(dict.fromkeys((*table[shift:], *table[:shift]) for shift in range(len(table))))


def play_map(table: Sequence[str], seed: int) -> MapResults:
    results = []
    for players in rotations(table):
        outcome = play_out(bot_match(GAME, players, seed)).match.outcome
        assert outcome is not None
        results += [
            SeatResult(player, outcome.scores[seat], outcome.ranks[seat] == 1, dict(tallies))
            for seat, (player, tallies) in enumerate(zip(players, outcome.tallies, strict=True))
        ]
    return results


def lead_over(baseline: str, maps: Sequence[MapResults]) -> Sample:
    """The full bot's mean score on each map, paired with the baseline's."""

    def mean_score(results: MapResults, player: str) -> float:
        return fmean(seat.score for seat in results if seat.player == player)

    return Sample.of((mean_score(each, FULL_BOT), mean_score(each, baseline)) for each in maps)


def summary(table: Sequence[str], maps: Sequence[MapResults]) -> Iterator[str]:
    yield f"{','.join(table)}: {len(maps) * len(rotations(table))} matches on {len(maps)} maps"
    for player in dict.fromkeys(table):
        seats = [seat for results in maps for seat in results if seat.player == player]
        score, wins = fmean(seat.score for seat in seats), sum(seat.won for seat in seats)
        line = f"  {player}: mean score {score:.0f}, won {wins} of {len(seats)}"
        if player != FULL_BOT:
            lead = lead_over(player, maps)
            line += f"; {FULL_BOT} leads by {lead.mean:+.0f} ({_interval(lead)})"
        yield line
        means = {name: fmean(seat.tallies[name] for seat in seats) for name in seats[0].tallies}
        yield "    " + ", ".join(f"{name} {mean:.2f}" for name, mean in means.items())


def _interval(lead: Sample) -> str:
    margin = fixed_margin(lead)
    if margin is None:
        return "too few maps for an interval"
    return f"95%: {lead.mean - margin:+.0f} to {lead.mean + margin:+.0f}"


def _table(text: str) -> list[str]:
    players = text.split(",")
    if FULL_BOT not in players or not GAME.seating.least <= len(players) <= GAME.seating.most:
        raise argparse.ArgumentTypeError(f"name 2 to 6 bots, with `{FULL_BOT}` among them")
    try:
        for player in players:
            GAME.bot_named(player)
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(refusal.message) from None
    return players


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", type=_table, action="append", help="may be given several times")
    parser.add_argument("--matches", type=int, default=200, help="for each table")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    options = parser.parse_args()
    if options.matches < 1 or options.jobs < 1:
        parser.error("--matches and --jobs must be at least 1")
    with ProcessPoolExecutor(options.jobs) as pool:
        for table in options.table or map(_table, TABLES):
            count = -(-options.matches // len(rotations(table)))
            seeds = range(options.first_seed, options.first_seed + count)
            maps: list[MapResults] = []
            for results in pool.map(play_map, [table] * count, seeds):
                maps.append(results)
                if len(maps) % 10 == 0 and len(maps) < count:
                    print("So far,", "\n".join(summary(table, maps)), file=sys.stderr)
            print("\n".join(summary(table, maps)), flush=True)


if __name__ == "__main__":
    main()
