"""Speed Complement Race: children race by finding missing numbers."""

from fogline.core import Briefing, Clock, Game, Seating
from fogline.games.race import lineup, rules
from fogline.games.race.bots.players import guessing_bot, racing_bot
from fogline.games.race.classroom import CLASSES
from fogline.games.race.migrations import MIGRATIONS
from fogline.games.race.settings import MOST_RACERS, RaceOptions, RaceSettings
from fogline.games.race.state import Race
from fogline.games.race.views.builders import disguise, seat_view, shared_view

_BRIEFING = """\
You are in a race of missing numbers. A `question` in your view asks `number op ? = target`, \
where `op` is + unless the question gives -, × or ÷. Call `answer` with its `id` as `question_id` \
and the missing number as `value`, before the game time `due_at`. When `question` is null, call \
`wait`. A right answer moves you on, and a quicker one moves you further. You have one try, and a \
wrong answer holds the next question back. `progress`, `scores` and `ranks` go by seat. The race \
is over when `phase` is "finished"."""
_UNANSWERED = "Your question is open, and you get no other until you answer it or its time is up."

GAME: Game[Race, RaceSettings] = Game(
    id="race",
    title="Speed Complement Race",
    summary="Find the missing number to race your friends, from pairs of 5 to times tables. For "
    "children, alone or in a class.",
    briefing=Briefing(
        text=_BRIEFING,
        to_decide=lambda view: view["question"] is not None,
        wait_warning=lambda view: _UNANSWERED if view["question"] else "",
    ),
    settings=RaceSettings,
    options=RaceOptions,
    seating=Seating(
        least=1,
        most=MOST_RACERS,
        default=lineup.open_seats,
        extras=lineup.rivals,
        limits=lineup.seat_limits,
    ),
    state=Race,
    version=2,
    migrations=MIGRATIONS,
    setup=lineup.setup,
    tools=[rules.answer],
    phase=lambda race: race.phase,
    outcome=lambda race: race.outcome,
    rename=lineup.rename,
    clock=Clock(on_limit=rules.stop),
    next_due=lambda race: race.due,
    advance=rules.advance,
    shared_view=shared_view,
    seat_view=seat_view,
    bots={
        name: guessing_bot if personality == "random" else racing_bot(personality)
        for name, personality in lineup.PERSONALITIES.items()
    },
    disguise=disguise,
    quick_settings=(
        {"race_goal": 6},
        {"race_goal": 3, "competitive": False, "mode": "friends100"},
        {"style": "sprint", "route_duration": 15},
        {"style": "sprint", "route_duration": 10, "enable_passengers": False},
        {"style": "survival", "timeout_setting": "preschool"},
        {"race_goal": 6, "mode": "sums20"},
        {"style": "sprint", "route_duration": 10, "mode": "times", "tables": [7, 12]},
        {"style": "calm", "race_goal": 6, "mode": "all_facts"},
    ),
    rated=False,
    classes=CLASSES,
)
