"""Matches played straight through the environment, which each adapter must then reproduce."""

from dataclasses import dataclass
from random import Random

from fogline.core import Json
from fogline.core.checks.fuzz import ArgumentFuzzer
from fogline.env import Step
from fogline.env.adapters.solo import make_solo

SETTINGS: dict[str, dict[str, Json]] = {
    "hideseek": {"rounds": 3, "map": "classic"},
    "race": {},
    "statecraft": {"days": 30},
    "liars_dice": {},
}


@dataclass
class Played:
    game: str
    seed: int
    calls: list[tuple[str, Json]]
    last: Step
    reward: float


def play(game: str, seed: int) -> Played:
    """A seat that guesses its calls, to the end of the match."""
    env, random = make_solo(game, settings=SETTINGS[game]), Random(seed)
    step, calls = env.reset(seed), []
    while not step.done:
        tool = random.choice(step.tools[2:])
        call = tool["name"], ArgumentFuzzer(step.view, random).guess(tool["input_schema"])
        if random.random() < 0.3:
            call = "wait", {}
        calls.append(call)
        step = env.step(*call)
    assert not step.truncated, f"{game} was truncated"
    return Played(game, seed, calls, step, step.rewards[env.open_seats[0]])


def a_win() -> Played:
    """Find a winning match. Guessing nearly always loses, and a loss has a forfeit's reward."""
    matches = (play("liars_dice", seed) for seed in range(1, 1000))
    return next(played for played in matches if played.reward == 1)
