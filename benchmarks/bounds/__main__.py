"""Checks that a server's memory and latency stay within their targets. Each trial has a fresh
server.

    python3 run.py python -m benchmarks.bounds [TRIAL ...] [--size 0.1]

    rooms     memory after 400 `europe` rooms have been started and left
    replay    memory during 30 downloads at once of one Statecraft replay
    log       a seat that reads timetables without end, and 30 downloads of its log
    crowd     a bystander's race while one visitor starts 280 rooms of six bots
    stuck     other rooms, and shutdown, beside bots that never return

It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import sys

from benchmarks.bounds import crowd, downloads, left_rooms, stuck_bots
from benchmarks.bounds.findings import Trial

TRIALS: dict[str, Trial] = {
    "rooms": left_rooms.trial,
    "replay": downloads.replay_trial,
    "log": downloads.log_trial,
    "crowd": crowd.trial,
    "stuck": stuck_bots.trial,
}


async def run(names: list[str], size: float) -> bool:
    all_met = True
    for name in names:
        print(name, flush=True)
        async for finding in TRIALS[name](size):
            print(f"  {finding}", flush=True)
            all_met &= finding.met
    return all_met


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("trials", nargs="*", default=list(TRIALS), metavar="TRIAL")
    parser.add_argument("--size", type=float, default=1, help="a share of the full size")
    options = parser.parse_args()
    if unknown := set(options.trials) - set(TRIALS):
        parser.error(f"there is no trial {unknown.pop()}; choose from {', '.join(TRIALS)}")
    return 0 if asyncio.run(run(options.trials, options.size)) else 1


if __name__ == "__main__":
    sys.exit(main())
