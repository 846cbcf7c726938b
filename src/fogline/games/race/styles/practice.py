"""Practice: a straight track, and one question at a time for all."""

from fogline.core import Time, Turn
from fogline.games.race import questions
from fogline.games.race.paces import Seconds, round_time
from fogline.games.race.state import Race, Racer, Round
from fogline.games.race.views.schema import as_row

LONGEST: Seconds = 600.0

_STEP, _POINTS = 0.5, 100
_FIRST_STEP, _FIRST_POINTS = 0.5, 50
"""The bonus for the first right answer."""
_PHOTO_FINISH: Seconds = 0.5
"""The race ends this long after the goal is reached, so that simultaneous answers all count."""
_DEAD_HEAT = 1e-6


def answered(race: Race, turn: Turn, racer: Racer, correct: bool) -> None:
    round_, now = _round(race), turn.now
    if correct:
        racer.progress += _STEP + _FIRST_STEP if race.team else _STEP
        racer.score += _POINTS
        round_.shares.append((racer.seat, (now - racer.asked_at) / racer.pace.interval))
        if racer.person:
            _start_grace(race, now + racer.pace.grace)
    _on_question_closed(race, turn, racer)
    _update_round(race, turn)


def advance(race: Race, turn: Turn) -> None:
    for racer in race.racers:
        if racer.due is not None and racer.due <= turn.now:
            questions.time_out(racer, turn.now)
            _on_question_closed(race, turn, racer)
    _update_round(race, turn)


def due(race: Race) -> Time | None:
    round_ = _round(race)
    return round_.next_at if round_.judge_at is None else round_.judge_at


def _round(race: Race) -> Round:
    assert race.round is not None
    return race.round


def _start_grace(race: Race, until: Time) -> None:
    late = [racer for racer in race.racers if racer.due is not None and racer.due > until]
    if late and len({racer.pace for racer in race.racers}) == 1:
        for racer in late:
            assert racer.question is not None
            racer.due = until
            racer.question = {**racer.question, "due_at": round_time(until)}


def _on_question_closed(race: Race, turn: Turn, racer: Racer) -> None:
    """After a person's miss, delays the next question; a bot's miss delays nobody. Wakes the bots
    once every person has answered."""
    if racer.person:
        round_ = _round(race)
        round_.held_until = max(round_.held_until, questions.ready_at(racer, turn.now))
        thinking = [other for other in race.racers if other.question]
        if thinking and not any(other.person for other in thinking):
            turn.tell("awaited", "Everybody else has answered.", to=[bot.seat for bot in thinking])


def _update_round(race: Race, turn: Turn) -> None:
    round_, now = _round(race), turn.now
    thinking = [racer for racer in race.racers if racer.question]
    if round_.shares and not race.team:
        _reward_first(race, now, thinking)
    over = _check_finish(race, now, thinking)
    round_.next_at = None if thinking or over else max(now, round_.held_until)
    if round_.next_at == now:
        fact = questions.ask_all(race, turn)
        race.round = Round(asked=as_row(fact))


def _unbeatable_at(share: float, now: Time, thinking: list[Racer]) -> Time:
    """The time at which every racer who is still thinking has used that fraction of their interval,
    and so can no longer be first."""
    return max([now, *[racer.asked_at + share * racer.pace.interval for racer in thinking]])


def _reward_first(race: Race, now: Time, thinking: list[Racer]) -> None:
    round_ = _round(race)
    best = min(share for _, share in round_.shares)
    if not round_.firsts and (at := _unbeatable_at(best, now, thinking)) > now + _DEAD_HEAT:
        round_.judge_at = at
        return
    round_.judge_at = None
    for seat, share in round_.shares:
        if share <= best + _DEAD_HEAT and seat not in round_.firsts:
            round_.firsts.append(seat)
            race.racers[seat].progress += _FIRST_STEP
            race.racers[seat].score += _FIRST_POINTS


def _check_finish(race: Race, now: Time, thinking: list[Racer]) -> bool:
    """Returns whether the goal is reached, and if so schedules the end of the race."""
    if (team_goal := race.course["team_goal"]) is not None:
        if sum(racer.progress for racer in race.people) < team_goal:
            return False
        race.ends_at = min(race.ends_at, now + _PHOTO_FINISH)
        return True
    goal, over = race.course["goal"] or 0, False
    for seat, share in _round(race).shares:
        racer = race.racers[seat]
        if racer.progress >= goal:
            over = True
            racer.progress = float(goal)
            racer.tie_break = -round(share, 5)
            race.ends_at = min(race.ends_at, _unbeatable_at(share, now, thinking) + _PHOTO_FINISH)
    return over
