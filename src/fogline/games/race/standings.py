"""The ranks during a race, and its outcome."""

from fogline.core import Json, Outcome, Time
from fogline.games.race.learning.profile import stored_profile
from fogline.games.race.paces import Seconds
from fogline.games.race.state import Race
from fogline.games.race.views import feed

_MIN_LEADER_GAP: Seconds = 4.0
"""The least time between two announcements of a new leader, so that a close race does not flood the
feed."""


def update(race: Race, now: Time) -> None:
    course, racers = race.course, race.racers
    if course["team_goal"] is not None:
        people = len(race.people)
        bots = [racer.progress for racer in racers if not racer.person]
        race.ranks = [
            1 if racer.person else 1 + people + sum(other > racer.progress for other in bots)
            for racer in racers
        ]
        if not race.goal_reached and _team_total(race) >= course["team_goal"]:
            race.goal_reached = True
            feed.report(race, now, "goal", None)
        return

    if course["style"] == "sprint" and course["win_condition"] == "score":
        keys = [(racer.score + 0.0, racer.progress, racer.tie_break) for racer in racers]
    else:
        keys = [(racer.progress, racer.tie_break, racer.score) for racer in racers]
    order = sorted(keys, reverse=True)
    race.ranks = ranks = [order.index(key) + 1 for key in keys]
    if len(order) > 1 and order[0][0] > order[1][0] and now >= race.leader_since + _MIN_LEADER_GAP:
        leader = ranks.index(1)
        if leader != race.leader:
            race.leader, race.leader_since = leader, now
            feed.report(race, now, "leader", leader)


def outcome(race: Race, now: Time) -> Outcome:
    course = race.course
    details: dict[str, Json] = {
        "style": course["style"],
        "seconds": round(max(0.0, now - course["starts_at"]), 2),
        "racers": [
            {
                course["measure"]: racer.progress,
                "right": racer.right,
                "tries": racer.tries,
                "best_streak": racer.best_streak,
            }
            for racer in race.racers
        ],
    }
    if race.stopped:
        details["stopped"] = True
    if race.team:
        total = _team_total(race)
        details["team"] = {"goal": course["team_goal"], "total": total, "won": race.goal_reached}
    return Outcome(
        scores=[float(racer.score) for racer in race.racers],
        ranks=race.ranks,
        details=details,
        profiles=profiles(race),
    )


def profiles(race: Race) -> list[Json]:
    return [
        stored_profile(racer.profile) if racer.answered and not entrant["bot"] else None
        for racer, entrant in zip(race.racers, race.entrants, strict=True)
    ]


def _team_total(race: Race) -> float:
    return round(sum(racer.progress for racer in race.people), 3)
