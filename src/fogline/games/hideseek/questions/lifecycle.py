"""A question's lifecycle: it is asked, stays open for the hider to play a card, and is answered.

A thermometer first runs until the seekers have moved far enough, and only then becomes the open
question.
"""

from msgspec.structs import replace

from fogline.core import Turn
from fogline.games.hideseek.cards import hand
from fogline.games.hideseek.endgame import hiding_spot, search
from fogline.games.hideseek.flow.announcements import announce
from fogline.games.hideseek.questions import availability, candidates
from fogline.games.hideseek.questions.question import Question
from fogline.games.hideseek.state import Action, Ask, Asked, HideSeek
from fogline.games.hideseek.travel.railway import map_of
from fogline.rail import Minute, distance_km

ANSWER_MINUTES: Minute = 5
COOLDOWN: Minute = 30
_FASTEST_KM_PER_MINUTE = 6


def pose(state: HideSeek, turn: Turn, action: Action) -> None:
    round_, now = state.round, turn.now
    question, ask = availability.checked(state, action, now)
    extra = availability.surcharge(state, question.id)
    if state.rules.economy == "budget":
        round_.tokens -= availability.price(state, question.category, extra).tokens
    if state.rules.question_gap:
        round_.gap_ends = now + state.rules.question_gap
    if question.category == "thermometer" and (earlier := round_.question("running")):
        earlier.status, earlier.due = "dropped", None
    asked = Asked(
        ask, question.category, question.worded(ask), now, "running", now, surcharge=extra
    )
    round_.asked.append(asked)
    if question.category == "thermometer":
        text = f"The seekers start a thermometer: {asked.text}"
        announce(state, turn, "question", text, {"question_id": question.id})
    else:
        _open(state, turn, asked)


def watch_thermometer(state: HideSeek, now: Minute) -> None:
    """Schedule a check of the running thermometer, after a change that it may have been waiting
    for."""
    asked = state.round.question("running")
    if asked and asked.due is None:
        asked.due = now


def read_thermometer(state: HideSeek, turn: Turn) -> None:
    round_, asked = state.round, state.round.question("running")
    assert asked
    asked.due = None
    if asked.ask.moved_to is None:
        here = availability.standpoint(state, turn.now).point
        needed = availability.question_of(state, asked.ask).radius_km or 0
        left = needed - distance_km(asked.ask.standpoint.point, here)
        if left > 0:
            if round_.seekers.trip and round_.seekers.trip.moving:
                asked.due = turn.now + max(state.rules.scaled(1), left // _FASTEST_KM_PER_MINUTE)
            return
        asked.ask = replace(asked.ask, moved_to=here)
    if round_.question("open") is None:
        _open(state, turn, asked)


def answer(state: HideSeek, turn: Turn) -> None:
    round_, asked = state.round, _close(state, turn)
    split = availability.question_of(state, asked.ask).split(asked.ask)
    if round_.endgame and round_.spot:
        index, hider_at = hiding_spot.town_in(state).index, round_.spot.spot_id
    else:
        index, hider_at = map_of(state).index, round_.hider.station_id
    truth = split.answer_at(index[hider_at])

    def fits(place: str) -> bool:
        return split.answer_at(index[place]) == truth

    asked.status, asked.answer = "answered", truth
    asked.ruled_out = (
        search.narrow(state, fits) if round_.endgame else candidates.narrow(state, fits, turn.now)
    )
    asked.candidates_left = len(availability.positions_left(state))
    data = {"question_id": asked.ask.question_id, "answer": truth}
    text = f"{asked.text} Answer: {truth}."
    announce(state, turn, "answer", text, data, wake=round_.seeker_seats)
    if state.rules.economy == "cards":
        draw, keep, _ = availability.price(state, asked.category, asked.surcharge)
        hand.offer(state, turn, draw + hiding_spot.extra_draw(state, turn.now), keep)


def veto(state: HideSeek, turn: Turn) -> None:
    asked = _close(state, turn)
    asked.status = "vetoed"
    text = f"Veto! There is no answer to: {asked.text}"
    announce(state, turn, "veto", text, wake=state.round.seeker_seats)


def alternatives(state: HideSeek, asked: Asked) -> list[Question]:
    return [
        question
        for question in availability.questions(state).values()
        if question.category == asked.category
        and question.id != asked.ask.question_id
        and not question.obstacle_to(asked.ask)
    ]


def randomize(state: HideSeek, turn: Turn) -> None:
    asked = state.round.question("open")
    assert asked
    other = turn.random("randomize", state.round.number).choice(alternatives(state, asked))
    asked.ask = Ask(other.id, asked.ask.standpoint)
    asked.text, asked.randomized = other.worded(asked.ask), True
    if asked.category == "thermometer":
        asked.status, asked.due = "running", turn.now
    text = f"Randomize! The question is now: {asked.text}"
    announce(state, turn, "randomize", text, {"question_id": other.id}, wake=state.seats)


def reopen(state: HideSeek, turn: Turn) -> None:
    """End the gap between questions or a cooldown, and tell the seekers if they may ask again."""
    round_, now, could_ask = state.round, turn.now, availability.worth_asking(state)
    rested = [name for name, until in round_.cooldowns.items() if until <= now]
    if round_.gap_ends is not None and round_.gap_ends <= now:
        round_.gap_ends = None
    round_.cooldowns = {name: until for name, until in round_.cooldowns.items() if until > now}
    if not could_ask and availability.worth_asking(state):
        announce(state, turn, "can_ask", "The seekers may ask again.", wake=round_.seeker_seats)
    elif could_ask and (
        reopened := [name for name in rested if not availability.obstacle(state, name)]
    ):
        # Not through `announce`, since this is too minor to stop anybody's fast-forward.
        text = f"{' and '.join(reopened).capitalize()} questions are open again."
        turn.tell("can_ask", text, wake=round_.seeker_seats)


def _open(state: HideSeek, turn: Turn, asked: Asked) -> None:
    hider = state.round.hider_seat
    at_once = state.players[hider].releases_at_once
    asked.status = "open"
    asked.due = turn.now + (0 if at_once else state.rules.scaled(ANSWER_MINUTES))
    data = {"question_id": asked.ask.question_id}
    text = f"The seekers ask: {asked.text}"
    announce(state, turn, "question", text, data, wake=() if at_once else [hider])


def _close(state: HideSeek, turn: Turn) -> Asked:
    round_, asked = state.round, state.round.question("open")
    assert asked
    asked.due, asked.answered_at, round_.as_of = None, turn.now, turn.now
    round_.cooldowns[asked.category] = turn.now + state.rules.scaled(COOLDOWN)
    watch_thermometer(state, turn.now)
    return asked
