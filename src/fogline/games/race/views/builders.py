"""What racers and spectators see. Another racer's answers and record of facts are never shown."""

import random

from fogline.core import Seat
from fogline.games.race.learning.facts import facts_in
from fogline.games.race.learning.profile import to_practise
from fogline.games.race.state import Race
from fogline.games.race.views.schema import SeatView, SharedView, as_row


def shared_view(race: Race) -> SharedView:
    racers = race.racers
    view: SharedView = {
        "course": race.course,
        "racers": race.entrants,
        "progress": [racer.progress for racer in racers],
        "scores": [racer.score for racer in racers],
        "ranks": race.ranks,
        "feed": race.feed,
        "bubble": race.bubble,
    }
    if race.round:
        view["thinking"] = [racer.question is not None for racer in racers]
        view["asked"] = race.round.asked
    if railway := race.railway:
        view["route"] = railway.route
        view["paths"] = [train.path for train in railway.trains]
        view["carriers"] = railway.carriers
        view["delivered"] = railway.delivered
    if race.outcome:
        view["results"] = [
            {"right": racer.right, "tries": racer.tries, "best_streak": racer.best_streak}
            for racer in racers
        ]
    return view


def seat_view(race: Race, seat: Seat) -> SeatView:
    racer = race.racers[seat]
    view: SeatView = {
        "question": racer.question,
        "correction": racer.correction,
        "streak": racer.streak,
        "momentum": int(racer.motion.momentum),
    }
    if race.outcome:
        view["to_practise"] = list(map(as_row, to_practise(racer.profile, facts_in(race.syllabus))))
    return view


def disguise(race: Race, seat: Seat, rng: random.Random) -> None:
    """For the secrecy check: randomizes what `seat` must not see, which is the other racers' wrong
    answers, questions and records. In a practice race their accuracy legitimately affects the
    shared question, so it is left unchanged there."""
    for other in race.racers:
        if other.seat == seat:
            continue
        if other.correction and other.correction["given"] is not None:
            other.correction = {**other.correction, "given": rng.randint(101, 999)}
        other.to_come = []
        other.profile.ease = rng.random()
        for record in other.profile.facts.values():
            record.right = rng.randint(0, record.tries)
            if not race.round:
                record.accuracy = rng.random()
        if other.question and not race.round:
            other.fact = fact = rng.choice(facts_in(race.syllabus))
            other.question = {
                **other.question,
                "number": fact.number,
                "target": fact.target,
                "op": fact.op,
            }
