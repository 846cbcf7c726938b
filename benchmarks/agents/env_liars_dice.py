"""Liar's Dice beside TextArena's. `benchmarks.agents.env_steps` installs both and runs this.

Both play whole matches of two seats with five dice each, and make the same four bids and then a
challenge in every round. A step is one move and the next seat's observation; resets are included.
"""

import argparse
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from itertools import cycle
from statistics import median
from time import process_time

import textarena

from fogline.env import Env, make

BIDS = [(1, 2), (1, 5), (2, 5), (2, 6)]
"""Legal under both rules, down to the last two dice."""
CALLS = [*(("bid", {"count": count, "face": face}) for count, face in BIDS), ("challenge", {})]
TEXTS = [*(f"[Bid: {count}, {face}]" for count, face in BIDS), "[Call]"]
_ROUNDS = 9


def ours(env: Env, prompts: bool, seed: int) -> int:
    step, calls, steps = env.reset(seed), cycle(CALLS), 0
    while not step.done:
        if prompts:
            env.prompt()
        step = env.step(*next(calls))
        assert not step.error, step.error
        steps += 1
    return steps


def theirs(name: str, seed: int) -> int:
    # TextArena's wrapper keeps the last match's text after a reset, so create a new one each time.
    env = textarena.make(name)
    env.reset(num_players=2, seed=seed)
    done, texts, steps = False, cycle(TEXTS), 0
    while not done:
        env.get_observation()
        done, _ = env.step(next(texts))
        assert not env.state.error_count
        steps += 1
    env.close()
    return steps


def rate(play: Callable[[int], int], seconds: float) -> float:
    began, steps, seed = process_time(), 0, 0
    while (taken := process_time() - began) < seconds:
        steps += play(seed := seed + 1)
    return steps / taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="for each figure")
    seconds = parser.parse_args().seconds / _ROUNDS
    env = make("liars_dice", ["open", "open"], {"dice": 5}, auto_wait=True)
    print(f"| Liar's Dice, steps a second | Fogline | TextArena {version('textarena')} | Ratio |")
    print("|---|---|---|---|")
    for title, prompts, name in [
        ("Observations as data", False, "LiarsDice-v0-raw"),
        ("With a model's prompt", True, "LiarsDice-v0"),
    ]:
        players = partial(ours, env, prompts), partial(theirs, name)
        # Alternate between the two, so that changes in the machine's load affect both equally.
        rounds = [[rate(play, seconds) for play in players] for _ in range(_ROUNDS)]
        fogline, other = map(median, zip(*rounds, strict=True))
        print(f"| {title} | {fogline:,.0f} | {other:,.0f} | {fogline / other:.2f} |")


if __name__ == "__main__":
    main()
