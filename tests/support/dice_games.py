"""Liar's Dice as three installed games: with its table, with no screen, and with a screen file
that a test writes."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from examples.liars_dice.liars_dice import GAME
from fogline.core import Arguments, Seat, tool
from tests.support.server import ROOT, Server

_ENTRY_POINTS = f"""[fogline.games]
liars_dice = examples.liars_dice.liars_dice:GAME
plain_dice = {__name__}:PLAIN
custom_dice = {__name__}:CUSTOM
"""


class Drink(Arguments):
    name: str
    host_seat: Seat


@tool()
def toast(table, call, guest_seats: list[Seat], drink: Drink):
    """Raise a glass to `guest_seats`."""
    call.tell("toast", f"{drink.name} from {drink.host_seat} for {guest_seats}.", wake=[])


PLAIN = replace(GAME, id="plain_dice", screen=None, tools=[*GAME.tools, toast])
CUSTOM = replace(GAME, id="custom_dice", screen=Path(os.getenv("FOGLINE_DATA", "")) / "custom.js")


@pytest.fixture(scope="module")
def dice_server(tmp_path_factory):
    """The screen of `custom_dice` is the file custom.js in its data folder."""
    site = tmp_path_factory.mktemp("site")
    (package := site / "dice_games-0.dist-info").mkdir()
    (package / "METADATA").write_text("Name: dice-games\nVersion: 0\n")
    (package / "entry_points.txt").write_text(_ENTRY_POINTS)
    env = {"PYTHONPATH": os.pathsep.join([str(ROOT), str(site)])}
    with Server(tmp_path_factory.mktemp("dice"), env=env) as running:
        yield running
