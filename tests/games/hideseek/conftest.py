import itertools

import pytest

from fogline.games.hideseek.travel import railway
from fogline.rail.library import load_map
from tests.support.hideseek import VALLEY, Stage

# Days are cached by their seed, so one that a test tampers with needs a seed of its own.
_unused_seeds = itertools.count(1000)


@pytest.fixture(autouse=True)
def drawn_maps(monkeypatch):
    """The drawn maps that a match may use besides the library's, by name."""
    maps = {"valley": VALLEY}
    monkeypatch.setattr(railway, "load_map", lambda name: maps.get(name) or load_map(name))
    return maps


@pytest.fixture
def stage(drawn_maps):
    """At 06:00, with all three at a."""
    return Stage(next(_unused_seeds))


@pytest.fixture
def seeking(stage):
    """At 10:00, with the seekers at a and the hider at f."""
    return stage.hide("f")


@pytest.fixture
def full(drawn_maps):
    """The same, under the full rules."""
    return Stage(next(_unused_seeds), ruleset="full").hide("f")
