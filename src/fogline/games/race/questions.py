"""Asking a question, and closing it with an answer or a time-out."""

import struct
from collections.abc import Sequence

from fogline.core import Time, Turn
from fogline.games.race import feed
from fogline.games.race.adaptive import deal_facts, time_allowed
from fogline.games.race.facts import FACTS, Fact
from fogline.games.race.motion import GAIN, LOSS, pushed
from fogline.games.race.paces import Seconds, shown
from fogline.games.race.profile import record_try
from fogline.games.race.state import Race, Racer

# Without it, a program that answers at once would keep a lockstep clock from ever moving.
_LEAST_BETWEEN_OWN_QUESTIONS: Seconds = 0.5
_DEALT_AT_ONCE = 8
"""Weighing a record costs more than all else in a question, so one weighing serves a run of right
answers. A miss has the rest dealt anew."""


def ask(race: Race, turn: Turn, racer: Racer) -> None:
    """Put the racer's own next question."""
    if not racer.to_come:
        racer.to_come = _deal(race, turn, [racer], _DEALT_AT_ONCE)
    _put(turn, racer, *racer.to_come.pop(0))


def ask_all(race: Race, turn: Turn) -> Fact:
    """Put one question to everybody."""
    [(fact, abacus)] = _deal(race, turn, race.racers, 1)
    for racer in race.racers:
        _put(turn, racer, fact, abacus)
    return fact


def _deal(race: Race, turn: Turn, racers: Sequence[Racer], count: int) -> list[tuple[Fact, bool]]:
    first = racers[0]
    profiles = [racer.profile for racer in racers if racer.person] or [first.profile]
    draws = struct.unpack(f"<{count}I", turn.random("question", first.seat).randbytes(4 * count))
    facts = deal_facts(
        FACTS[race.course["mode"]], profiles, first.fact, [draw / 2**32 for draw in draws]
    )
    if race.display != "random":
        return [(fact, race.display == "abacus") for fact in facts]
    return [(fact, draw % 2 == 1) for fact, draw in zip(facts, draws, strict=True)]


def _put(turn: Turn, racer: Racer, fact: Fact, abacus: bool) -> None:
    racer.questions += 1
    racer.fact = fact
    racer.asked_at = turn.now
    racer.due = due = turn.now + time_allowed(racer.profile, racer.pace)
    racer.correction = None
    racer.question = {
        "id": racer.questions,
        "number": fact.number,
        "target": fact.target,
        "abacus": abacus,
        "asked_at": shown(turn.now),
        "due_at": shown(due),
    }
    turn.wake(racer.seat)


def close(race: Race, racer: Racer, now: Time, given: int | None) -> bool:
    """End the racer's question with their answer, or with None for a time-out."""
    fact = racer.fact
    assert fact is not None
    correct = given == fact.target - fact.number
    record_try(racer.profile, fact.key, correct, now - racer.asked_at)
    racer.question = racer.due = None
    racer.tries += 1
    if given is not None:
        racer.answered = True
        racer.motion = pushed(racer.motion, now, GAIN if correct else -LOSS)
    if correct:
        racer.right += 1
        racer.streak += 1
        if racer.streak > racer.best_streak:
            racer.best_streak = racer.streak
        if racer.person and (racer.streak == 5 or racer.streak % 10 == 0):
            feed.report(race, now, "streak", racer.seat, racer.streak)
    else:
        racer.streak = 0
        racer.to_come = []
        racer.correction = {
            "id": racer.questions,
            "number": fact.number,
            "target": fact.target,
            "given": given,
            "at": shown(now),
        }
    return correct


def ready_at(racer: Racer, now: Time) -> Time:
    """When a racer whose question has just closed may have the next."""
    if racer.correction is None:
        return now
    return now + (racer.pace.reveal if racer.correction["given"] is None else racer.pace.interval)


def follow_up(race: Race, turn: Turn, racer: Racer) -> None:
    """Where each has their own questions: ask the next now, or say when."""
    racer.due = max(ready_at(racer, turn.now), racer.asked_at + _LEAST_BETWEEN_OWN_QUESTIONS)
    if racer.due <= turn.now:
        ask(race, turn, racer)


def advance_own(race: Race, turn: Turn) -> None:
    """Where each has their own questions: time out the old ones and ask those that are due."""
    for racer in race.racers:
        if racer.due is not None and racer.due <= turn.now:
            if racer.question:
                close(race, racer, turn.now, None)
                follow_up(race, turn, racer)
            else:
                ask(race, turn, racer)
