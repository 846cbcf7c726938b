"""The bots' speech bubbles. A bot celebrates or encourages the child, and never mocks."""

from typing import Literal

from fogline.core import Turn
from fogline.games.race.paces import Seconds
from fogline.games.race.state import Race, Racer
from fogline.games.race.styles.motion import position_at
from fogline.games.race.views.schema import Personality

Occasion = Literal["leading", "trailing", "overtaking", "lapping"]

LINES: dict[Personality, dict[Occasion, tuple[str, ...]]] = {
    "speedy": {
        "leading": ("Zoom zoom!", "Race with me!", "I love this wind!"),
        "trailing": ("Wow, you're quick!", "Wait for me!", "What a zoomer!"),
        "overtaking": ("Beep beep!", "Whoosh! Come on!", "Your turn next!"),
        "lapping": ("Hello again!", "Let's zoom together!"),
    },
    "steady": {
        "leading": ("One step at a time.", "Tick, tock, on we go.", "You can do it."),
        "trailing": ("Good thinking!", "You know your numbers!", "Nicely done."),
        "overtaking": ("Pardon me!", "Side by side!", "Keep going, friend."),
        "lapping": ("Nice to see you!", "Take your time."),
    },
    "chaotic": {
        "leading": ("Am I in front? Wow!", "Wheee!", "Boing boing!"),
        "trailing": ("Ooh, a butterfly!", "You're a star!", "My wheels are dizzy!"),
        "overtaking": ("Wibble wobble!", "Oops, coming through!", "Follow my bubbles!"),
        "lapping": ("Round and round!", "Peekaboo!"),
    },
}

_QUIET_BEFORE_NEWS: Seconds = 5.0
_QUIET_BEFORE_CHAT: Seconds = 12.0


def remark(race: Race, turn: Turn, bot: Racer) -> None:
    """Let a bot that has just answered say something, if it has been quiet for long enough."""
    personality = race.entrants[bot.seat]["bot"]
    if personality is None or personality not in LINES:
        return
    places = [
        position_at(racer.motion, turn.now) if race.railway else racer.progress
        for racer in race.racers
    ]
    own = places[bot.seat]
    leads = [own - places[person.seat] for person in race.people if person is not bot]
    passed = sum(lead > 0 for lead in leads)
    lapped = sum(int(lead) for lead in leads if lead > 0 and race.course["measure"] == "laps")

    occasion: Occasion | None = None
    quiet = turn.now - (race.bubble["at"] if race.bubble else 0.0)
    if lapped > bot.lapped:
        occasion = "lapping"
    elif passed > bot.passed and quiet > _QUIET_BEFORE_NEWS:
        occasion = "overtaking"
    elif quiet > _QUIET_BEFORE_CHAT and leads:
        occasion = "trailing" if min(leads) < 0 else "leading" if own == max(places) else None
    bot.passed, bot.lapped = passed, max(lapped, bot.lapped)
    if occasion:
        text = turn.random("speech").choice(LINES[personality][occasion])
        race.bubble = {"at": round(turn.now, 2), "seat": bot.seat, "text": text}
