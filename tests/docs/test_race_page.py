import re
from pathlib import Path

import pytest

from fogline.games.race import GAME
from fogline.games.race.paces import PACES

MANUAL = (Path(__file__).parents[2] / "docs/race.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("clock", ["lockstep", "realtime"])
def test_the_program_in_the_manual_beats_the_bots(server, clock):
    example = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], example)
    settings = {"race_goal": 2, "timeout_setting": "preschool", "mode": "times"}
    _, player = server.match("race", ["open"], clock=clock, settings=settings)
    assert example["race"](player.call) == 1


def test_the_manual_has_every_default_and_pace_right():
    for name, default in GAME.parse_settings({}).model_dump().items():
        assert re.search(
            rf"^\| `{name}` \|.*\| `{re.escape(str(default).lower())}` \|$", MANUAL, re.MULTILINE
        )
    for name, pace in PACES.items():
        assert f"| `{name}` | {pace.limit:g} s | {pace.interval:g} s |" in MANUAL
