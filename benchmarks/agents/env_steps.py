"""The environment's steps a second and its time to reset, then Liar's Dice beside TextArena's.

python3 run.py python -m benchmarks.agents.env_steps [--seconds 5]

All times are CPU time. The comparison needs uv, which installs TextArena in a temporary folder.
"""

import argparse
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from fogline.core import Json
from fogline.core.checks.fuzz import ArgumentFuzzer
from fogline.env import Env, make
from scripts.venvs import LIARS_DICE, LIGHT, ROOT, make_venv

CASES: list[tuple[str, dict[str, Json], list[str]]] = [
    ("hideseek", {"ruleset": "simple"}, ["open", "open", "open"]),
    ("hideseek", {"ruleset": "simple"}, ["bot", "open", "bot"]),
    ("hideseek", {"ruleset": "full"}, ["open", "open", "open"]),
    ("hideseek", {"ruleset": "full"}, ["bot", "open", "bot"]),
    ("race", {}, ["open", "open", "open", "open"]),
    ("race", {}, ["open", "bot", "bot", "bot"]),
    ("statecraft", {}, ["open", "open", "open"]),
    ("statecraft", {}, ["open", "bot", "bot"]),
]
_RESETS = 30


def rates(env: Env, seconds: float, first_seed: int) -> tuple[float, float]:
    """Steps a second over whole matches, without and with a prompt for each step.

    The seats guess their calls, and wait one time in five. A refused call is left out, along with
    its time, since it is far cheaper than one that is carried out.
    """
    steps, stepping, prompting, began = 0, 0.0, 0.0, process_time()
    for seed in count(first_seed):
        step, random = env.reset(seed), Random(seed)
        while not step.done:
            tool = random.choice(step.tools)
            call = tool["name"], ArgumentFuzzer(step.view, random).guess(tool["input_schema"])
            if tool["name"] == "wait" or random.random() < 0.2:
                call = "wait", {}
            before = process_time()
            step = env.step(*call)
            stepped = process_time()
            if not step.error or call[0] == "wait":
                env.prompt()
                steps += 1
                stepping += stepped - before
                prompting += process_time() - stepped
        if process_time() - began >= seconds:
            break
    return steps / stepping, steps / (stepping + prompting)


def reset_ms(env: Env, seed: int) -> float:
    began = process_time()
    env.reset(seed)
    return 1000 * (process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="the least for each figure")
    seconds = parser.parse_args().seconds
    print("| Game | Seats | Steps a second | With `prompt()` | Reset, median | Reset, longest |")
    print("|---|---|---|---|---|---|")
    for case, (game, settings, seats) in enumerate(CASES):
        # No seed is used twice, so that no match finds its day's trains in a cache.
        env, seed = make(game, seats, settings, auto_wait=True), 100_000 * case
        rates(env, 0, seed)
        resets = [reset_ms(env, seed + 1 + n) for n in range(_RESETS)]
        plain, prompted = rates(env, seconds, seed + 1 + _RESETS)
        print(
            f"| {' '.join([game, *settings.values()])} | {','.join(seats)} | {plain:,.0f} "
            f"| {prompted:,.0f} | {median(resets):.1f} ms | {max(resets):.1f} ms |",
            flush=True,
        )
    print(flush=True)
    with tempfile.TemporaryDirectory() as folder:
        python = make_venv(Path(folder), [LIGHT, LIARS_DICE, "textarena"])
        command = [str(python), "-m", "benchmarks.agents.env_liars_dice", "--seconds", str(seconds)]
        subprocess.run(command, cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
