"""What the host may choose."""

from typing import Literal

from pydantic import Field

from fogline.core import Settings
from fogline.games.statecraft.mission.records import NATIONS_IN_MISSION

DEVELOPED_DAYS = 60


class StatecraftSettings(Settings):
    start: Literal["standard", "developed", "mission"] = Field(
        "standard",
        title="Start",
        description="Standard: one city, and a world to find. Developed: three cities, most "
        f"technology, a small map and at most {DEVELOPED_DAYS} days. Mission: a five-minute "
        "lesson in spies and deals, for one player and two bots.",
    )
    days: int = Field(
        150,
        ge=5,
        le=300,
        title="Days",
        description="The longest that the match can last. Five days take a minute.",
    )
    research_pace: float = Field(
        1.0, ge=0.25, le=10, title="Research pace", description="Multiplies all science."
    )
    spy_detection: bool = Field(
        False,
        title="Spy detection",
        description="Counter-intelligence may spot a spy who lingers next to a city.",
    )

    @property
    def last_day(self) -> int:
        return min(self.days, DEVELOPED_DAYS) if self.start == "developed" else self.days

    def usual_seats(self) -> list[str]:
        bot = "bot:easy" if self.start == "mission" else "bot"
        return ["open", bot, bot]

    def seat_limits(self) -> tuple[int, int]:
        return (NATIONS_IN_MISSION, NATIONS_IN_MISSION) if self.start == "mission" else (2, 6)
