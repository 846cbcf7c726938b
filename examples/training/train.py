"""Trains the seeker by REINFORCE, and then tests it on seeds that it has never seen.

python3 run.py python -m examples.training.train [--updates 40] [--save FILE] [--plot FILE]
"""

import argparse
import json
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from examples.training.policy import FEATURES, Seeker, Vector
from fogline.env import Env, make

SETTINGS = {"rounds": 1}
SEEDS_AN_UPDATE = 3
TRIES_A_SEED = 4
LEARNING_RATE = 0.25
FIRST_TEST_SEED = 1_000_000


def make_env() -> Env:
    """The bot hides, and the policy takes both seekers' seats."""
    return make("hideseek", ["bot", "open", "open"], SETTINGS)


def play(env: Env, weights: Vector, seed: int, attempt: int = 0) -> tuple[float, Vector]:
    """The minutes that the hider scores, and the gradient of the choices that led there."""
    seeker = Seeker(weights, np.random.default_rng([seed, attempt]))
    step = env.reset(seed)
    while not step.done:
        step = env.step(*seeker(step))
    return step.scores[0], seeker.gradient


def train(env: Env, updates: int) -> Iterator[tuple[Vector, float]]:
    """After each update, the weights and the mean score of the hiders that it was made from."""
    weights, momentum, squares = np.zeros((3, len(FEATURES)))
    for update in range(1, updates + 1):
        gradient, conceded = np.zeros(len(FEATURES)), []
        for seed in range(update * SEEDS_AN_UPDATE, (update + 1) * SEEDS_AN_UPDATE):
            tries = [play(env, weights, seed, attempt) for attempt in range(TRIES_A_SEED)]
            minutes = np.array([score for score, _ in tries])
            # Tries on one seed face the same hiding place, so their mean is a good baseline.
            advantages = (minutes.mean() - minutes) / (minutes.std() + 1)
            gradient += advantages @ np.array([slope for _, slope in tries])
            conceded.append(minutes.mean())
        # Adam's update.
        momentum, squares = 0.8 * momentum + 0.2 * gradient, 0.99 * squares + 0.01 * gradient**2
        scale = np.sqrt(squares / (1 - 0.99**update)) + 1e-8
        weights = weights + LEARNING_RATE * momentum / (1 - 0.8**update) / scale
        yield weights, float(np.mean(conceded))


def evaluate(env: Env, weights: Vector, seeds: Sequence[int]) -> Vector:
    return np.array([play(env, weights, seed)[0] for seed in seeds])


def evaluate_bot(seeds: Sequence[int]) -> Vector:
    bots = make("hideseek", ["bot"] * 3, SETTINGS)
    return np.array([bots.reset(seed).scores[0] for seed in seeds])


def interval(values: Vector) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval by the normal approximation."""
    return float(values.mean()), float(1.96 * values.std(ddof=1) / np.sqrt(len(values)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=40)
    parser.add_argument("--tests", type=int, default=100, help="how many unseen seeds to test on")
    parser.add_argument("--save", type=Path, help="write the weights to this JSON file")
    parser.add_argument("--plot", type=Path, help="draw to this image file, with matplotlib")
    given = parser.parse_args()
    if given.updates < 1 or given.tests < 2:
        parser.error("It takes at least one update and two tests.")
    if given.plot:
        # Import this before training, so that a missing matplotlib fails at once.
        from examples.training.plot import draw

    env, curve = make_env(), []
    for weights, minutes in train(env, given.updates):  # noqa: B007
        curve.append(minutes)
        print(f"Update {len(curve)}: the hider scored {minutes:.0f} minutes", flush=True)
    matches = given.updates * SEEDS_AN_UPDATE * TRIES_A_SEED
    print(f"Trained on {matches} matches in {time.process_time():.0f} s of CPU time.")
    named = dict(zip(FEATURES, weights.round(3).tolist(), strict=True))
    print(f"Weights: {named}")
    if given.save:
        given.save.write_text(json.dumps(named, indent=2) + "\n", "utf-8")

    seeds = range(FIRST_TEST_SEED, FIRST_TEST_SEED + given.tests)
    scores = {
        "untrained": evaluate(env, np.zeros(len(FEATURES)), seeds),
        "trained": evaluate(env, weights, seeds),
        "built-in bot": evaluate_bot(seeds),
    }
    print(f"The hider's minutes on {given.tests} unseen seeds, with 95% intervals:")
    rows = scores | {
        f"trained less {other}": scores["trained"] - scores[other]
        for other in ("untrained", "built-in bot")
    }
    for name, values in rows.items():
        print("  {:<26}{:6.0f} ± {:.0f}".format(name, *interval(values)))
    print(f"It took {time.process_time():.0f} s of CPU time in all.")
    if given.plot:
        tested = {name: interval(values) for name, values in scores.items()}
        draw(given.plot, curve, SEEDS_AN_UPDATE * TRIES_A_SEED, tested, given.tests)


if __name__ == "__main__":
    main()
