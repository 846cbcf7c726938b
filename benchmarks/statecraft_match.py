"""How fast bots play Statecraft, how long the longest step takes, and how large updates are.

python -m benchmarks.statecraft_match [--matches 5]
"""

import argparse
import gc
import statistics
import time

import msgspec

from fogline.core.play.builtin_tools import shown
from fogline.core.play.playout import bot_match, play_out, steps
from fogline.core.play.table import Table
from fogline.core.play.views import ViewTracker
from fogline.games.statecraft import GAME


def match_seconds(nations: int, seed: int) -> tuple[float, int]:
    """CPU time, map and all, and the days that the match lasted."""
    began = time.process_time()
    match = play_out(bot_match(GAME, ["bot"] * nations, seed)).match
    return time.process_time() - began, match.state.hour // 24


def served(nations: int, seed: int) -> str:
    """One match as a server runs it, with every view rebuilt and compared after each hour."""
    table = Table(bot_match(GAME, ["bot"] * nations, seed))
    tracker, world = ViewTracker(table), table.match.state
    turns, ticks, refreshes, sizes, prompts = [], [], [], [], []
    hour, began = 0, time.process_time()
    for _ in steps(table):
        took = time.process_time() - began
        if world.hour == hour:
            turns.append(took)
        else:
            hour, began = world.hour, time.process_time()
            changes = tracker.refresh()
            refreshes.append(time.process_time() - began)
            ticks.append(took)
            sizes += [len(msgspec.json.encode(changes.shared + own)) for own in changes.seats]
            if hour % 24 == 0:
                views = [shown(tracker.view(seat), scene=False) for seat in range(nations)]
                prompts += [len(msgspec.json.encode(view)) for view in views]
        # A server does not keep these, and the collector's pauses grow with what is kept.
        table.inputs.clear()
        table.events.clear()
        began = time.process_time()
    whole = max(len(msgspec.json.encode(tracker.view(seat))) for seat in range(nations))
    return (
        f"{nations} nations, {world.width} x {world.height} tiles\n"
        f"  longest bot turn {max(turns) * 1000:.0f} ms, longest tick {max(ticks) * 1000:.0f} ms\n"
        f"  all views built and compared in {statistics.mean(refreshes) * 1000:.2f} ms a tick\n"
        f"  a nation's update: median {statistics.median(sizes):.0f} bytes, "
        f"mean {statistics.mean(sizes):.0f}; its whole view at the end: {whole:,}\n"
        f"  longest view without scenes: {max(prompts):,} characters"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5)
    matches = parser.parse_args().matches
    gc.freeze()
    timed = sorted(match_seconds(2, seed) for seed in range(1, matches + 1))
    seconds, days = timed[len(timed) // 2]
    print(
        f"2 nations, {matches} matches: median {seconds:.2f} s of CPU ({days} days), "
        f"longest {timed[-1][0]:.2f} s"
    )
    for nations in (2, 6):
        print(served(nations, seed=1))


if __name__ == "__main__":
    main()
