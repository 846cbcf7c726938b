"""What the server adds to a match: three bots on `europe` in lockstep, with and without it.

    python3 run.py python -m benchmarks.server.server_match [--matches 8] [--ruleset full]

Without it, the match is played as `fogline simulate` plays it. Both play the same seeds, in turn,
after a match that warms them up. Bots that are awake together go in another order on the server,
so the matches differ: take several. The server's wall time includes its waits for CPU budget.
"""

import argparse
import asyncio
import time
from dataclasses import dataclass

from benchmarks.servers import fresh_server
from fogline.core import Json
from fogline.core.play.playout import bot_match, play_out
from fogline.games.hideseek import GAME
from scripts.local_server import LocalServer
from scripts.players.api import Api

BOTS = ["bot"] * 3
TARGET = 3


@dataclass(frozen=True)
class Played:
    cpu_s: float
    wall_s: float


def simulated(settings: Json, seed: int) -> Played:
    cpu, began = time.process_time(), time.monotonic()
    play_out(bot_match(GAME, BOTS, seed, settings))
    return Played(time.process_time() - cpu, time.monotonic() - began)


async def served(server: LocalServer, settings: Json, seed: int) -> Played:
    wanted = {"game": GAME.id, "settings": settings, "seats": BOTS, "clock": "lockstep"}
    async with Api(server.url) as api:
        cpu, began = server.cpu_seconds(), time.monotonic()
        await api.result(await api.start(wanted | {"seed": seed}))
        took = time.monotonic() - began
    return Played(server.cpu_seconds() - cpu, took)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--matches", type=int, default=8)
    parser.add_argument("--ruleset", choices=["simple", "full"], default="simple")
    options = parser.parse_args()
    settings = {"map": "europe", "ruleset": options.ruleset}
    with fresh_server() as server:
        _warm_up, *pairs = [
            (asyncio.run(served(server, settings, seed)), simulated(settings, seed))
            for seed in range(options.matches + 1)
        ]
    for label, seconds in [
        ("CPU", [(ours.cpu_s, bare.cpu_s) for ours, bare in pairs]),
        ("wall", [(ours.wall_s, bare.wall_s) for ours, bare in pairs]),
    ]:
        on_server, alone = (sum(column) / len(pairs) for column in zip(*seconds, strict=True))
        print(
            f"{label} time of a match: {on_server:.2f} s on the server, {alone:.2f} s simulated:",
            f"{on_server / alone:.1f} times" + (f" (target: {TARGET})" if label == "CPU" else ""),
        )


if __name__ == "__main__":
    main()
