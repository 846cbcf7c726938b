"""The questions asked so far, and those on offer."""

from fogline.games.hideseek.endgame.hiding_spot import town_in
from fogline.games.hideseek.endgame.walking import nearest_spot
from fogline.games.hideseek.questions import availability
from fogline.games.hideseek.questions.catalogue import cities_of
from fogline.games.hideseek.questions.question import Question
from fogline.games.hideseek.state import Ask, Asked, HideSeek, Standpoint
from fogline.games.hideseek.terms import Category
from fogline.games.hideseek.travel.railway import map_of, name_of
from fogline.games.hideseek.views.cache import ViewCache
from fogline.games.hideseek.views.parties import rounded
from fogline.games.hideseek.views.scene_types import (
    AskedScene,
    CategoryScene,
    Overlay,
    PriceScene,
    QuestionEntry,
    QuestionsScene,
)
from fogline.games.hideseek.views.types import AnswerView, OpenQuestion
from fogline.rail import RailMap, cache_per_map

_ANSWERS_SHOWN = 10


def open_question(state: HideSeek, asked: Asked | None) -> OpenQuestion | None:
    if asked is None:
        return None
    return {
        "question_id": asked.ask.question_id,
        "category": asked.category,
        "text": asked.text,
        "answer_at": rounded(asked.due) if asked.status == "open" and asked.due else None,
        "price": _price(state, asked.category, asked.surcharge),
    }


def answers(state: HideSeek) -> list[AnswerView]:
    in_town = state.round.endgame is not None
    answered = (asked for asked in state.round.asked if asked.counts and asked.answered_at)
    latest = [asked for asked in answered if asked.in_town == in_town]
    return [
        {
            "question": asked.text,
            "near": _near(state, asked.ask.standpoint),
            "answer": asked.answer or "(vetoed)",
        }
        for asked in latest[-_ANSWERS_SHOWN:]
    ]


def _near(state: HideSeek, standpoint: Standpoint) -> str:
    if standpoint.in_town is None:
        return name_of(state, standpoint.station_id)
    return nearest_spot(town_in(state), standpoint.in_town).name


def questions_scene(
    cached: ViewCache, here: Standpoint, *, overlays: bool, candidates: bool
) -> QuestionsScene:
    scene = cached(_scene_with_all_available, overlays, candidates)
    unavailable = {
        question.id: reason
        for question, unaffordable in cached(_may_be_unavailable)
        if (reason := question.obstacle_to(Ask(question.id, here)) or unaffordable)
    }
    return {**scene, "unavailable": unavailable} if unavailable else scene


def _may_be_unavailable(state: HideSeek) -> list[tuple[Question, str | None]]:
    """List the questions that depend on the seekers' position or cost too much to repeat, with the
    reason for the latter."""
    refusals = (
        (each, availability.repeat_unaffordable(state, each))
        for each in availability.questions(state).values()
    )
    return [
        (question, refusal.message if refusal else None)
        for question, refusal in refusals
        if question.obstacle or refusal
    ]


def _scene_with_all_available(state: HideSeek, overlays: bool, candidates: bool) -> QuestionsScene:
    round_, railmap, offered = state.round, map_of(state), availability.questions(state)
    asked_before = dict.fromkeys(asked.ask.question_id for asked in round_.asked)
    return {
        "catalogue": [_entry(railmap, question) for question in offered.values()],
        "cities": cities_of(railmap),
        "categories": [_category(state, category) for category in availability.categories(state)],
        "prices": {
            name: _price(state, offered[name].category, extra)
            for name in asked_before
            if (extra := availability.surcharge(state, name))
        },
        "unavailable": {},
        "log": [_asked(state, asked, overlays, candidates) for asked in round_.asked],
        "visited": list(round_.visited),
        "hider_left": round_.getaway.from_station,
        "hider_left_at": round_.getaway.started,
        "hider_settled_by": round_.getaway.until,
    }


@cache_per_map(512)
def _entry(railmap: RailMap, question: Question) -> QuestionEntry:
    entry = QuestionEntry(question_id=question.id, category=question.category, text=question.text)
    if question.takes:
        entry["takes"] = question.takes
    if question.radius_km:
        entry["radius_km"] = question.radius_km
    return entry


def _price(state: HideSeek, category: Category, extra: int) -> PriceScene:
    draw, keep, tokens = availability.price(state, category, extra)
    return {"draw": draw, "keep": keep, "tokens": tokens}


def _category(state: HideSeek, category: Category) -> CategoryScene:
    found = availability.obstacle(state, category)
    return {
        "category": category,
        **_price(state, category, 0),
        "left": availability.times_left(state, category),
        "available": found is None,
        "why_not": found[0].message if found else None,
        "ready_at": found[1] if found else None,
    }


def _asked(state: HideSeek, asked: Asked, overlays: bool, candidates: bool) -> AskedScene:
    ask, answer = asked.ask, asked.answer
    question = availability.question_of(state, ask)
    return {
        "question_id": ask.question_id,
        "category": asked.category,
        "text": asked.text,
        "status": asked.status,
        "asked_at": asked.asked_at,
        "asked_from": ask.standpoint.point,
        "asked_near": ask.standpoint.station_id,
        "asked_on_line": ask.standpoint.line_id,
        "moved_to": ask.moved_to,
        "distance_km": ask.distance_km or question.radius_km,
        "city": ask.city,
        "randomized": asked.randomized,
        "answered_at": asked.answered_at,
        "answer": answer,
        "counts": asked.counts,
        "photo": {"subject": question.photo, "value": answer}
        if question.photo and answer
        else None,
        "overlay": _overlay(map_of(state), question, ask, answer) if overlays and answer else None,
        "asked_in_town": ask.standpoint.in_town,
        "town_overlay": question.town_overlay(ask, answer) if overlays and answer else None,
        "ruled_out": asked.ruled_out if candidates else None,
        "candidates_left": asked.candidates_left if candidates else None,
    }


@cache_per_map(1024)
def _overlay(railmap: RailMap, question: Question, ask: Ask, answer: str) -> Overlay | None:
    """Cached per map, because a question references its map and a global cache would keep that in
    memory."""
    return question.overlay(ask, answer)
