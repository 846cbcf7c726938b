"""What the host chooses for the room, and what each player chooses for themselves."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from fogline.core import Settings
from fogline.games.race.learning.facts import TABLES, USUAL_TABLES, Mode, Syllabus, syllabus
from fogline.games.race.paces import PaceName

Style = Literal["practice", "sprint", "survival", "calm"]
Display = Literal["number", "abacus", "random"]
WinCondition = Literal["routes", "score", "time"]

MOST_RACERS = 4

_Table = Annotated[int, Field(ge=min(TABLES), le=max(TABLES))]
_Tables = Annotated[list[_Table], AfterValidator(lambda tables: sorted(set(tables)))]


class RaceSettings(Settings):
    style: Style = Field(
        default="practice",
        title="Race",
        description="Practice is a straight track, Sprint a train with passengers, and Survival "
        "five minutes on a round track. Calm is for one child, with no clock and no rival.",
    )
    mode: Mode = Field(
        default="mixed",
        title="Facts",
        description="Pairs that make 5, 10, either (mixed), 20 or 100; adding and subtracting "
        "within 20; times tables with division; or the sums and then the tables (all facts).",
    )
    tables: _Tables = Field(
        default=list(USUAL_TABLES),
        min_length=1,
        max_length=len(TABLES),
        title="Tables",
        description="The times tables to ask, from 2 to 12.",
    )
    tables_up_to: Literal[10, 12] = Field(
        default=10, title="Tables go up to", description="Whether each ends at 10 or 12 times."
    )
    complement_display: Display = Field(
        default="random",
        title="Show the number as",
        description="A digit, beads on an abacus, or either at random.",
    )
    timeout_setting: PaceName = Field(
        default="normal",
        title="Pace",
        description="From 20 seconds for an answer (preschool) to 2 (expert).",
    )
    max_players: int = Field(
        default=MOST_RACERS,
        ge=1,
        le=MOST_RACERS,
        title="Places",
        description="How many people can join.",
    )
    enable_ai: bool = Field(default=True, title="Robots", description="Robots take free lanes.")
    ai_opponent_count: int = Field(
        default=2,
        ge=0,
        le=2,
        title="How many robots",
        description="There are never more than four racers in all.",
    )
    competitive: bool = Field(
        default=True,
        title="Race each other",
        description="Off: the people are one team, with one goal.",
    )
    race_goal: int = Field(
        default=20,
        ge=1,
        le=1000,
        title="Steps to win",
        description="The length of a Practice race, or the right answers of calm practice.",
    )
    route_duration: int = Field(
        default=60,
        ge=5,
        le=600,
        title="Seconds for a route",
        description="The longest that one route of a Sprint lasts.",
    )
    enable_passengers: bool = Field(
        default=True, title="Passengers", description="Off: the furthest train wins."
    )
    win_condition: WinCondition = Field(
        default="routes",
        title="A Sprint is won by",
        description="Most deliveries in 3 routes, first to 100 points, or most deliveries in "
        "5 minutes.",
    )

    @property
    def syllabus(self) -> Syllabus:
        return syllabus(self.mode, self.tables, self.tables_up_to)


class RaceOptions(Settings):
    pace: Literal["room", PaceName] = Field(
        default="room",
        title="My pace",
        description="Your speed is judged against your own pace, so that any ages can race.",
    )
