"""Asking a question, and closing it with an answer or a time-out."""

import struct
from collections.abc import Sequence

from fogline.core import Time, Turn
from fogline.games.race import feed, tries
from fogline.games.race.learning.adaptive import deal_facts, time_allowed
from fogline.games.race.learning.facts import PAIRS, Fact
from fogline.games.race.learning.schedule import next_fact
from fogline.games.race.paces import Seconds, shown
from fogline.games.race.state import Race, Racer
from fogline.games.race.styles.motion import GAIN, LOSS, pushed

# Without it, a program that answers at once would keep a lockstep clock from ever moving.
_LEAST_BETWEEN_OWN_QUESTIONS: Seconds = 0.5
_DEALT_AT_ONCE = 8
"""Weighing a record costs more than all else in a question, so one weighing serves a run of right
answers. A miss has the rest dealt anew."""


def ask(race: Race, turn: Turn, racer: Racer) -> None:
    """Put the racer's own next question."""
    if not racer.to_come:
        racer.to_come = _deal(race, turn, [racer], _DEALT_AT_ONCE)
    _put(race, turn, racer, *racer.to_come.pop(0))


def ask_all(race: Race, turn: Turn) -> Fact:
    """Put one question to everybody."""
    [(fact, abacus)] = _deal(race, turn, race.racers, 1)
    for racer in race.racers:
        _put(race, turn, racer, fact, abacus)
    return fact


def _deal(race: Race, turn: Turn, racers: Sequence[Racer], count: int) -> list[tuple[Fact, bool]]:
    first, mode = racers[0], race.course["mode"]
    if mode not in PAIRS or race.course["style"] == "calm":
        return [_scheduled(race, turn, racers)]
    profiles = [racer.profile for racer in racers if racer.person] or [first.profile]
    draws = struct.unpack(f"<{count}I", turn.random("question", first.seat).randbytes(4 * count))
    facts = deal_facts(PAIRS[mode], profiles, first.fact, [draw / 2**32 for draw in draws])
    if race.display != "random":
        return [(fact, race.display == "abacus") for fact in facts]
    return [(fact, draw % 2 == 1) for fact, draw in zip(facts, draws, strict=True)]


def _scheduled(race: Race, turn: Turn, racers: Sequence[Racer]) -> tuple[Fact, bool]:
    """A shared question follows each person's schedule in turn, passing over those who are away.
    One who keeps missing has every third question, as an easy one."""
    first = racers[0]
    people = [racer for racer in racers if racer.person] or [first]
    people = [racer for racer in people if len(racer.timeouts) <= tries.STRUGGLING] or people
    stuck = [racer for racer in people if racer.misses % (tries.STRUGGLING + 1) == tries.STRUGGLING]
    racer = stuck[0] if stuck else people[first.questions % len(people)]
    chance = turn.random("question", first.seat)
    struggling = racer.misses >= tries.STRUGGLING
    fact = next_fact(racer.profile, race.syllabus, first.fact, struggling, chance)
    beads = race.display == "abacus" or (race.display == "random" and chance.random() < 0.5)
    return fact, beads and fact.op in ("+", "-")


def _put(race: Race, turn: Turn, racer: Racer, fact: Fact, abacus: bool) -> None:
    racer.questions += 1
    racer.fact = fact
    racer.asked_at = turn.now
    if race.course["style"] == "calm":
        racer.due = due = race.ends_at
    else:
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
    if fact.op != "+":
        racer.question["op"] = fact.op
    turn.wake(racer.seat)


def take_answer(
    race: Race, racer: Racer, now: Time, given: int, watching_since: Time | None
) -> bool:
    """End the racer's question with their answer, and say whether it is right."""
    fact = racer.fact
    assert fact is not None
    correct = given == fact.answer
    tries.count_answer(racer, fact, now, correct, watching_since)
    racer.question = racer.due = None
    racer.motion = pushed(racer.motion, now, GAIN if correct else -LOSS)
    if correct:
        racer.right += 1
        racer.streak += 1
        if racer.streak > racer.best_streak:
            racer.best_streak = racer.streak
        if racer.person and (racer.streak == 5 or racer.streak % 10 == 0):
            feed.report(race, now, "streak", racer.seat, racer.streak)
    else:
        _correct(racer, fact, now, given)
    return correct


def time_out(racer: Racer, now: Time) -> None:
    assert racer.fact is not None
    tries.count_timeout(racer, racer.fact, now)
    racer.question = racer.due = None
    _correct(racer, racer.fact, now, None)


def _correct(racer: Racer, fact: Fact, now: Time, given: int | None) -> None:
    racer.streak = 0
    racer.to_come = []
    racer.correction = {
        "id": racer.questions,
        "number": fact.number,
        "target": fact.target,
        "given": given,
        "at": shown(now),
    }
    if fact.op != "+":
        racer.correction["op"] = fact.op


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
                time_out(racer, turn.now)
                follow_up(race, turn, racer)
            else:
                ask(race, turn, racer)
