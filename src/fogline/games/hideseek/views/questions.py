"""The questions asked so far, and those on offer."""

from functools import lru_cache

from fogline.games.hideseek.questions import (
    PRICES,
    Question,
    catalogue,
    categories_of,
    cities_of,
    lifecycle,
)
from fogline.games.hideseek.state import Ask, Asked, HideSeek
from fogline.games.hideseek.terms import Category
from fogline.games.hideseek.travel.railway import map_of
from fogline.games.hideseek.views.parties import shown
from fogline.games.hideseek.views.scene_types import (
    AskedScene,
    CategoryScene,
    Overlay,
    QuestionEntry,
    QuestionsScene,
)
from fogline.games.hideseek.views.types import AnswerView, OpenQuestion
from fogline.rail.railmap import RailMap
from fogline.rail.units import Minute

_ANSWERS_SHOWN = 10


def open_question(asked: Asked | None) -> OpenQuestion | None:
    if asked is None:
        return None
    return {
        "question_id": asked.ask.question_id,
        "category": asked.category,
        "text": asked.text,
        "answer_at": shown(asked.due) if asked.status == "open" and asked.due else None,
    }


def answers(state: HideSeek) -> list[AnswerView]:
    railmap = map_of(state)
    latest = [asked for asked in state.round.asked if asked.counts and asked.answered_at]
    return [
        {
            "question": asked.text,
            "near": railmap.station(asked.ask.standpoint.station_id).name,
            "answer": asked.answer or "(vetoed)",
        }
        for asked in latest[-_ANSWERS_SHOWN:]
    ]


def questions_scene(
    state: HideSeek, now: Minute, *, overlays: bool, candidates: bool
) -> QuestionsScene:
    round_, railmap = state.round, map_of(state)
    here = Ask("", lifecycle.standpoint(state, now))
    obstacles = ((question.id, question.obstacle(here)) for question in catalogue(railmap).values())
    return {
        "catalogue": _entries(railmap),
        "cities": cities_of(railmap),
        "categories": [_category(state, category) for category in categories_of(railmap)],
        "unavailable": {question_id: reason for question_id, reason in obstacles if reason},
        "log": [_asked(railmap, asked, overlays, candidates) for asked in round_.asked],
        "visited": list(round_.visited),
        "hider_left": round_.getaway.from_station,
        "hider_left_at": round_.getaway.started,
        "hider_settled_by": round_.getaway.until,
    }


@lru_cache(maxsize=16)
def _entries(railmap: RailMap) -> list[QuestionEntry]:
    entries = []
    for question in catalogue(railmap).values():
        entry = QuestionEntry(
            question_id=question.id, category=question.category, text=question.text
        )
        if question.takes:
            entry["takes"] = question.takes
        if question.radius_km:
            entry["radius_km"] = question.radius_km
        entries.append(entry)
    return entries


def _category(state: HideSeek, category: Category) -> CategoryScene:
    found, price = lifecycle.obstacle(state, category), PRICES[category]
    return {
        "category": category,
        "draw": price.draw,
        "keep": price.keep,
        "tokens": price.tokens,
        "available": found is None,
        "why_not": found[0].message if found else None,
        "ready_at": found[1] if found else None,
    }


def _asked(railmap: RailMap, asked: Asked, overlays: bool, candidates: bool) -> AskedScene:
    ask, answer = asked.ask, asked.answer
    question = catalogue(railmap)[ask.question_id]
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
        "overlay": _overlay(question, ask, answer) if overlays and answer else None,
        "ruled_out": asked.ruled_out if candidates else None,
        "candidates_left": asked.candidates_left if candidates else None,
    }


@lru_cache(maxsize=1024)
def _overlay(question: Question, ask: Ask, answer: str) -> Overlay | None:
    return question.overlay(ask, answer)
