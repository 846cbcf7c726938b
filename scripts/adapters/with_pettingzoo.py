"""PettingZoo's own API and seed tests, for every installed game with all its seats open."""

from functools import partial
from importlib.metadata import version

from pettingzoo.test import api_test, seed_test

from fogline.core.registry import game_ids
from fogline.env import make
from fogline.env.adapters.pettingzoo import env

if __name__ == "__main__":
    for game in game_ids():
        for seats in (None, ["open"] * len(make(game).seats)):
            api_test(env(game, seats), num_cycles=1000)
            seed_test(partial(env, game, seats), num_cycles=500)
        print(f"{game} passes the API and seed tests of pettingzoo {version('pettingzoo')}")
