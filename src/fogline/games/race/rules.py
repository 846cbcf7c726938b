"""The race's only tool, `answer`, and what happens as time passes."""

from typing import Annotated, Protocol

from pydantic import Field

from fogline.core import Call, Refusal, Time, Turn, tool
from fogline.games.race import questions, standings
from fogline.games.race.bots import speech
from fogline.games.race.settings import Style
from fogline.games.race.state import Race, Racer
from fogline.games.race.styles import calm, practice, sprint, survival
from fogline.games.race.views.schema import Verdict, answer_to


class _StyleRules(Protocol):
    def answered(self, race: Race, turn: Turn, racer: Racer, correct: bool) -> None: ...
    def advance(self, race: Race, turn: Turn) -> None: ...
    def due(self, race: Race) -> Time | None:
        """The time of the style's next event, not counting each racer's own `due`."""


_STYLES: dict[Style, _StyleRules] = {
    "practice": practice,
    "survival": survival,
    "sprint": sprint,
    "calm": calm,
}


@tool(phases=["racing"])
def answer(
    race: Race,
    call: Call,
    question_id: Annotated[int, Field(description="The `id` of the question in your view.")],
    value: Annotated[int, Field(ge=-9999, le=9999, description="The missing number.")],
    watching_since: Annotated[
        float | None,
        Field(
            description="For a screen: the game time since which it has shown the race without a "
            "break. Earlier time-outs stay out of the player's record."
        ),
    ] = None,
) -> Verdict:
    """Answer your question, `number op value = target`, where `op` is + unless the question gives
    one. You have one try. An answer to any other question than the open one is refused and costs
    nothing."""
    racer = race.racers[call.seat]
    question = racer.question
    if question is None or question["id"] != question_id:
        hint = f"Answer question {question['id']}." if question else "Wait for the next one."
        raise Refusal("question_closed", "That question is not open.", hint)
    style = _STYLES[race.course["style"]]
    correct = questions.take_answer(race, racer, call.now, value, watching_since)
    style.answered(race, call, racer, correct)
    if race.entrants[call.seat]["bot"]:
        speech.remark(race, call, racer)
    if race.course["measure"] != "deliveries":  # those are made only at stations
        standings.update(race, call.now)
    _find_due(race, style)
    return {"correct": correct, "answer": answer_to(question)}


def advance(race: Race, turn: Turn) -> None:
    if turn.now < race.due or race.outcome:
        return
    race.phase = "racing"
    style = _STYLES[race.course["style"]]
    style.advance(race, turn)
    standings.update(race, turn.now)
    _find_due(race, style)
    if turn.now >= race.ends_at:
        _finish(race, turn)


def stop(race: Race, turn: Turn, key: str) -> None:
    """Ends the race at once, when a teacher stops it. This is the race's only real-time limit, so
    `key` is ignored."""
    if race.outcome is None:
        race.stopped = True
        standings.update(race, turn.now)
        _finish(race, turn)


def _find_due(race: Race, style: _StyleRules) -> None:
    due = style.due(race)
    if due is None or due > race.ends_at:
        due = race.ends_at
    for racer in race.racers:
        if racer.due is not None and racer.due < due:
            due = racer.due
    race.due = due


def _finish(race: Race, turn: Turn) -> None:
    race.phase = "finished"
    for racer in race.racers:
        racer.question = racer.correction = racer.due = None
    race.outcome = standings.outcome(race, turn.now)
    turn.tell("finished", "The race is over.", {"ranks": race.ranks})
