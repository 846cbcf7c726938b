"""The page translates the English that the rules send, so it must know every line of it."""

import re

from fogline.games.race.bots.speech import LINES
from fogline.games.race.styles.routes import _TOWNS
from tests.support.server import ROOT

SOURCE = (ROOT / "web/src/games/race/scenes/serverStrings.ts").read_text(encoding="utf-8")


def messages(context):
    return set(re.findall(rf'message: "([^"]+)",\s+context: "{context}"', SOURCE))


def test_the_page_knows_every_speech_bubble():
    said = {line for occasions in LINES.values() for lines in occasions.values() for line in lines}
    assert messages("robot's speech bubble") == said


def test_the_page_knows_every_station():
    assert messages("short station name") == set(_TOWNS)
