"""A question's life: asked, open for the hider to meddle with, and answered.

A thermometer first runs until the seekers have moved far enough. Only then is it the open one.
"""

from msgspec.structs import replace

from fogline.core import Refusal, Turn
from fogline.games.hideseek import candidates
from fogline.games.hideseek.cards import hand
from fogline.games.hideseek.notices import EVERYBODY, announce
from fogline.games.hideseek.questions import PRICES, Question, catalogue, categories_of
from fogline.games.hideseek.state import Action, Ask, Asked, HideSeek, Standpoint
from fogline.games.hideseek.terms import Category
from fogline.games.hideseek.travel import riding
from fogline.games.hideseek.travel.railway import map_of, name_of, running_at
from fogline.rail.geometry import distance_km
from fogline.rail.units import Minute, clock

ANSWER_MINUTES: Minute = 5
COOLDOWN: Minute = 30
_FASTEST_KM_PER_MINUTE = 6


def standpoint(state: HideSeek, now: Minute) -> Standpoint:
    return riding.standpoint(running_at(state, now), state.round.seekers, now)


def obstacle(state: HideSeek, category: Category) -> tuple[Refusal, Minute | None] | None:
    """Why a category can't be asked now, and until when if time alone will mend it."""
    round_, curse = state.round, state.round.curse
    if not state.seekers_act:
        return Refusal("wrong_phase", "Questions are asked once the hider is hidden."), None
    if state.rules.economy == "budget" and PRICES[category].tokens > round_.tokens:
        cost = f"A {category} question costs {PRICES[category].tokens} tokens"
        return Refusal("no_tokens", f"{cost}, and you have {round_.tokens}."), None
    waits: list[tuple[Minute, str, str]] = []
    if (asked := round_.question("open")) and asked.due is not None:
        waits.append((asked.due, "question_open", "A question is open"))
    if round_.gap_ends is not None:
        waits.append((round_.gap_ends, "too_soon", "The gap between questions lasts"))
    if category in round_.cooldowns:
        waits.append((round_.cooldowns[category], "cooldown", f"{category.title()} cools down"))
    if curse and (
        curse.kind == "no_questions" or (curse.kind, curse.target) == ("category_lock", category)
    ):
        waits.append((curse.until, "cursed", "A curse forbids it"))
    elif curse and curse.kind == "detour" and curse.target:
        stop = name_of(state, curse.target)
        waits.append(
            (curse.until, "cursed", f"A curse forbids it before you get off at {stop}, or")
        )
    if not waits:
        return None
    until, code, reason = max(waits)
    return Refusal(code, f"{reason} until {clock(until)}."), until


def worth_asking(state: HideSeek) -> bool:
    """Whether the seekers may ask, and don't plainly know the answer."""
    if candidates.are_shown(state) and len(state.round.candidates) == 1:
        return False
    return any(obstacle(state, category) is None for category in categories_of(map_of(state)))


def checked(state: HideSeek, action: Action, now: Minute) -> tuple[Question, Ask]:
    question = catalogue(map_of(state))[action.question_id or ""]
    if found := obstacle(state, question.category):
        raise found[0]
    ask = Ask(question.id, standpoint(state, now), action.distance_km, action.city)
    if reason := question.obstacle(ask):
        raise Refusal("cannot_apply", f"{reason} Ask something else.")
    return question, ask


def pose(state: HideSeek, turn: Turn, action: Action) -> None:
    round_, now = state.round, turn.now
    question, ask = checked(state, action, now)
    if state.rules.economy == "budget":
        round_.tokens -= PRICES[question.category].tokens
    if state.rules.question_gap:
        round_.gap_ends = now + state.rules.question_gap
    if question.category == "thermometer" and (earlier := round_.question("running")):
        earlier.status, earlier.due = "dropped", None
    asked = Asked(ask, question.category, question.worded(ask), now, "running", now)
    round_.asked.append(asked)
    if question.category == "thermometer":
        text = f"The seekers start a thermometer: {asked.text}"
        announce(state, turn, "question", text, {"question_id": question.id})
    else:
        _open(state, turn, asked)


def watch_thermometer(state: HideSeek, now: Minute) -> None:
    """Something has changed that a running thermometer may have been waiting for."""
    asked = state.round.question("running")
    if asked and asked.due is None:
        asked.due = now


def read_thermometer(state: HideSeek, turn: Turn) -> None:
    round_, asked = state.round, state.round.question("running")
    assert asked
    asked.due = None
    if asked.ask.moved_to is None:
        here = standpoint(state, turn.now).point
        needed = catalogue(map_of(state))[asked.ask.question_id].radius_km or 0
        left = needed - distance_km(asked.ask.standpoint.point, here)
        if left > 0:
            if round_.seekers.trip and round_.seekers.trip.moving:
                asked.due = turn.now + max(state.rules.scaled(1), left // _FASTEST_KM_PER_MINUTE)
            return
        asked.ask = replace(asked.ask, moved_to=here)
    if round_.question("open") is None:
        _open(state, turn, asked)


def answer(state: HideSeek, turn: Turn) -> None:
    round_, railmap = state.round, map_of(state)
    asked = _close(state, turn)
    split = catalogue(railmap)[asked.ask.question_id].split(asked.ask)
    truth = split.answer_at(railmap.index[round_.hider.station_id])
    asked.status, asked.answer = "answered", truth
    asked.ruled_out = candidates.narrow(
        state, lambda station: split.answer_at(railmap.index[station]) == truth, turn.now
    )
    asked.candidates_left = len(round_.candidates)
    data = {"question_id": asked.ask.question_id, "answer": truth}
    text = f"{asked.text} Answer: {truth}."
    announce(state, turn, "answer", text, data, wake=round_.seeker_seats)
    if state.rules.economy == "cards":
        hand.offer(state, turn, PRICES[asked.category].draw, PRICES[asked.category].keep)


def veto(state: HideSeek, turn: Turn) -> None:
    asked = _close(state, turn)
    asked.status = "vetoed"
    text = f"Veto! There is no answer to: {asked.text}"
    announce(state, turn, "veto", text, wake=state.round.seeker_seats)


def alternatives(state: HideSeek, asked: Asked) -> list[Question]:
    return [
        question
        for question in catalogue(map_of(state)).values()
        if question.category == asked.category
        and question.id != asked.ask.question_id
        and not question.obstacle(asked.ask)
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
    announce(state, turn, "randomize", text, {"question_id": other.id}, wake=EVERYBODY)


def reopen(state: HideSeek, turn: Turn) -> None:
    """The gap, or a cooldown, is over."""
    round_, now = state.round, turn.now
    if round_.gap_ends is not None and round_.gap_ends <= now:
        round_.gap_ends = None
    round_.cooldowns = {name: until for name, until in round_.cooldowns.items() if until > now}
    if worth_asking(state):
        announce(state, turn, "can_ask", "The seekers may ask again.", wake=round_.seeker_seats)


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
