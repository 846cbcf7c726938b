"""Asking a question, and closing it with an answer or a time-out."""

import struct
from collections.abc import Sequence

from fogline.core import Time, Turn
from fogline.games.race.learning import tries
from fogline.games.race.learning.adaptive import pick_facts, time_allowed
from fogline.games.race.learning.facts import PAIRS, Fact
from fogline.games.race.learning.schedule import next_fact
from fogline.games.race.paces import Seconds, round_time
from fogline.games.race.state import Race, Racer
from fogline.games.race.styles.motion import GAIN, LOSS, pushed
from fogline.games.race.views import feed

# Without this gap, a program that answers instantly would stop a lockstep clock from advancing.
_MIN_QUESTION_GAP: Seconds = 0.5
_BATCH_SIZE = 8
"""Computing the facts' weights is the slowest part of asking a question, so questions are picked in
batches of this size. A miss discards the rest of the batch."""


def ask(race: Race, turn: Turn, racer: Racer) -> None:
    """Asks the racer their own next question."""
    if not racer.to_come:
        racer.to_come = _pick(race, turn, [racer], _BATCH_SIZE)
    _open_question(race, turn, racer, *racer.to_come.pop(0))


def ask_all(race: Race, turn: Turn) -> Fact:
    """Asks every racer the same question."""
    [(fact, abacus)] = _pick(race, turn, race.racers, 1)
    for racer in race.racers:
        _open_question(race, turn, racer, fact, abacus)
    return fact


def _pick(race: Race, turn: Turn, racers: Sequence[Racer], count: int) -> list[tuple[Fact, bool]]:
    first, mode = racers[0], race.course["mode"]
    if mode not in PAIRS or race.course["style"] == "calm":
        return [_pick_by_schedule(race, turn, racers)]
    profiles = [racer.profile for racer in racers if racer.person] or [first.profile]
    draws = struct.unpack(f"<{count}I", turn.random("question", first.seat).randbytes(4 * count))
    facts = pick_facts(PAIRS[mode], profiles, first.fact, [draw / 2**32 for draw in draws])
    if race.display != "random":
        return [(fact, race.display == "abacus") for fact in facts]
    return [(fact, draw % 2 == 1) for fact, draw in zip(facts, draws, strict=True)]


def _pick_by_schedule(race: Race, turn: Turn, racers: Sequence[Racer]) -> tuple[Fact, bool]:
    """Picks a fact by spaced repetition, and whether to draw it on the abacus. A shared question
    uses each person's schedule in turn, skipping people who are away. A person who keeps missing
    gets every third question chosen for them, as an easy one."""
    first = racers[0]
    people = [racer for racer in racers if racer.person] or [first]
    people = [racer for racer in people if len(racer.timeouts) <= tries.STRUGGLING] or people
    stuck = [racer for racer in people if racer.misses % (tries.STRUGGLING + 1) == tries.STRUGGLING]
    racer = stuck[0] if stuck else people[first.questions % len(people)]
    rng = turn.random("question", first.seat)
    struggling = racer.misses >= tries.STRUGGLING
    fact = next_fact(racer.profile, race.syllabus, first.fact, struggling, rng)
    beads = race.display == "abacus" or (race.display == "random" and rng.random() < 0.5)
    return fact, beads and fact.op in ("+", "-")


def _open_question(race: Race, turn: Turn, racer: Racer, fact: Fact, abacus: bool) -> None:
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
        "asked_at": round_time(turn.now),
        "due_at": round_time(due),
    }
    if fact.op != "+":
        racer.question["op"] = fact.op
    turn.wake(racer.seat)


def take_answer(
    race: Race, racer: Racer, now: Time, given: int, watching_since: Time | None
) -> bool:
    """Closes the racer's question with their answer. Returns whether it was right."""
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
        _show_correction(racer, fact, now, given)
    return correct


def time_out(racer: Racer, now: Time) -> None:
    assert racer.fact is not None
    tries.count_timeout(racer, racer.fact, now)
    racer.question = racer.due = None
    _show_correction(racer, racer.fact, now, None)


def _show_correction(racer: Racer, fact: Fact, now: Time, given: int | None) -> None:
    racer.streak = 0
    racer.to_come = []
    racer.correction = {
        "id": racer.questions,
        "number": fact.number,
        "target": fact.target,
        "given": given,
        "at": round_time(now),
    }
    if fact.op != "+":
        racer.correction["op"] = fact.op


def ready_at(racer: Racer, now: Time) -> Time:
    """The earliest time for the next question of a racer whose last one has just closed."""
    if racer.correction is None:
        return now
    return now + (racer.pace.reveal if racer.correction["given"] is None else racer.pace.interval)


def schedule_next(race: Race, turn: Turn, racer: Racer) -> None:
    """For styles with a separate question for each racer: asks the next one now, or schedules
    it."""
    racer.due = max(ready_at(racer, turn.now), racer.asked_at + _MIN_QUESTION_GAP)
    if racer.due <= turn.now:
        ask(race, turn, racer)


def advance_own(race: Race, turn: Turn) -> None:
    """For styles with a separate question for each racer: times out expired questions, and asks
    those that are due."""
    for racer in race.racers:
        if racer.due is not None and racer.due <= turn.now:
            if racer.question:
                time_out(racer, turn.now)
                schedule_next(race, turn, racer)
            else:
                ask(race, turn, racer)
