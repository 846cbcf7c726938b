"""Sets up a race: its seats, its bots and its goal."""

from collections.abc import Sequence
from itertools import chain, count

from fogline.core import Player, Seat, Setup, Turn
from fogline.games.race import standings
from fogline.games.race.learning.facts import PAIRS
from fogline.games.race.learning.profile import read_profile
from fogline.games.race.paces import PACES, PaceName, Seconds
from fogline.games.race.settings import MOST_RACERS, RaceOptions, RaceSettings, Style
from fogline.games.race.state import Race, Racer, Round
from fogline.games.race.styles import calm, practice, sprint, survival
from fogline.games.race.styles.motion import Motion, half_life_of, path_times
from fogline.games.race.views.schema import Course, Entrant, Measure, Personality

COUNTDOWN: Seconds = 3.0

PERSONALITIES: dict[str, Personality] = {
    "bot": "steady",
    "bot:speedy": "speedy",
    "bot:steady": "steady",
    "bot:chaotic": "chaotic",
    "bot:random": "random",
}
_BOT_NAMES: dict[Personality, str] = {
    "speedy": "Zip",
    "steady": "Tock",
    "chaotic": "Fizz",
    "random": "Dice",
}
_RIVALS: dict[Style, tuple[str, ...]] = {
    "practice": ("bot:steady", "bot:speedy"),
    "sprint": ("bot:steady", "bot:speedy"),
    "survival": ("bot:steady", "bot:chaotic"),
    "calm": (),
}
_TEAM_DELIVERIES_A_ROUTE, _TEAM_DISTANCE_A_ROUTE = 4 / 3, 0.8


def open_seats(settings: RaceSettings) -> list[str]:
    return ["open"] * min(settings.max_players, seat_limits(settings)[1])


def seat_limits(settings: RaceSettings) -> tuple[int, int]:
    return 1, 1 if settings.style == "calm" else MOST_RACERS


def rivals(settings: RaceSettings, players: int) -> Sequence[str]:
    wanted = settings.ai_opponent_count if settings.enable_ai else 0
    return _RIVALS[settings.style][: max(0, min(wanted, MOST_RACERS - players))]


def setup(start: Setup[RaceSettings], turn: Turn) -> Race:
    settings = start.settings
    entrants = _entrants(start.players, settings.timeout_setting)
    only_bots = all(entrant["bot"] for entrant in entrants)
    racers = []
    for seat, (player, entrant) in enumerate(zip(start.players, entrants, strict=True)):
        pace = PACES[entrant["pace"]]
        at_rest = Motion(COUNTDOWN, 0.0, 0.0, half_life_of(pace), 0.0)
        person = only_bots or not entrant["bot"]
        profile, in_class = read_profile(player.profile), player.profile is not None
        racers.append(Racer(seat, person, pace, profile, at_rest, in_class=in_class))
    course = _course(settings, people=sum(racer.person for racer in racers))
    race = Race(
        course,
        entrants,
        settings.complement_display,
        racers,
        ranks=[],
        due=course["starts_at"],
        ends_at=course["ends_by"],
    )
    if settings.style == "practice":
        race.round = Round()
    else:
        for racer in racers:
            racer.due = race.due
    if settings.style == "sprint":
        sprint.open_route(race, turn, 1, COUNTDOWN, float(settings.route_duration))
    standings.update(race, turn.now)
    return race


def rename(race: Race, seat: Seat, name: str) -> None:
    # Views share the list and its entries, so both are replaced.
    race.entrants = race.entrants.copy()
    race.entrants[seat] = {**race.entrants[seat], "name": name}


def _entrants(players: Sequence[Player], room_pace: PaceName) -> list[Entrant]:
    paces: dict[int, PaceName] = {}
    for seat, player in enumerate(players):
        if player.kind not in PERSONALITIES:
            chosen = RaceOptions.model_validate(player.options).pace
            paces[seat] = room_pace if chosen == "room" else chosen
    # Bots use the pace of a person in the race, so that nobody has to wait for a slower bot.
    bot_pace = room_pace
    if paces and room_pace not in paces.values():
        bot_pace = min(paces.values(), key=lambda pace: PACES[pace].interval)

    entrants: list[Entrant] = []
    taken = {players[seat].name.casefold() for seat in paces}
    for seat, player in enumerate(players):
        name, bot, pace = player.name, PERSONALITIES.get(player.kind), paces.get(seat, bot_pace)
        if bot:
            names = chain([_BOT_NAMES[bot]], (f"{_BOT_NAMES[bot]} {n}" for n in count(2)))
            name = next(each for each in names if each.casefold() not in taken)
            taken.add(name.casefold())
        times = path_times(PACES[pace])
        entrants.append({"name": name, "bot": bot, "pace": pace, "path_times": times})
    return entrants


def _course(settings: RaceSettings, people: int) -> Course:
    measure: Measure
    goal: int | None
    if settings.style == "practice":
        measure, goal, longest = "steps", settings.race_goal, practice.LONGEST
        each = float(settings.race_goal)
    elif settings.style == "calm":
        measure, goal, longest, each = "steps", settings.race_goal, calm.LONGEST, 0.0
    elif settings.style == "survival":
        measure, goal, longest = "laps", None, survival.LENGTH
        each = float(survival.TEAM_LAPS_EACH)
    else:
        routes = float(sprint.ROUTES)
        if settings.win_condition == "routes":
            # Allow an extra second, because each route's end time is rounded.
            goal, longest = sprint.ROUTES, routes * settings.route_duration + 1
        elif settings.win_condition == "score":
            goal, longest = sprint.WINNING_POINTS, sprint.LONGEST
        else:
            goal, longest, routes = None, sprint.TIME, sprint.TIME / settings.route_duration
        if settings.enable_passengers:
            measure, each = "deliveries", float(max(1, int(routes * _TEAM_DELIVERIES_A_ROUTE)))
        else:
            measure, each = "distance", routes * _TEAM_DISTANCE_A_ROUTE
    alone = settings.style == "calm"
    starts_at = 0.0 if alone else COUNTDOWN
    course: Course = {
        "style": settings.style,
        "mode": settings.mode,
        "measure": measure,
        "win_condition": settings.win_condition,
        "goal": goal,
        "team_goal": None if settings.competitive or alone else round(each * people, 1),
        "starts_at": starts_at,
        "ends_by": starts_at + longest,
    }
    if settings.mode not in PAIRS:
        course["highest_answer"] = 10 if settings.mode == "sums20" else settings.tables_up_to
    if settings.mode in ("times", "all_facts"):
        course["tables"] = settings.tables
    return course
