"""The `list_questions` tool, whose result is kept short enough for a model."""

from typing import Annotated

from pydantic import Field

from fogline.core import Call, tool
from fogline.games.hideseek.consensus.actions import city_named
from fogline.games.hideseek.questions import availability, candidates, outlines
from fogline.games.hideseek.questions.question import Question
from fogline.games.hideseek.state import Ask, HideSeek
from fogline.games.hideseek.terms import SEEKER, Category
from fogline.games.hideseek.tools.result_types import QuestionList, QuestionOffer
from fogline.games.hideseek.travel.railway import time_for

# With this few places left, the questions that can't separate them are named in `no_use`. That
# saves a seeker from comparing their facts one by one.
_FEW_LEFT = 3


@tool(roles=SEEKER, reads=True, examples=[{}, {"category": "radar"}])
def list_questions(
    state: HideSeek,
    call: Call,
    category: Category | None = None,
    distance_km: Annotated[
        float | None, Field(ge=0.01, le=20_000, description="To try out radar_custom.")
    ] = None,
    city: Annotated[
        str | None, Field(max_length=80, description="To try out the questions about a city.")
    ] = None,
    scene: Annotated[bool, Field(description="List all, with shapes for a screen.")] = False,
) -> QuestionList:
    """The questions, and whether each can be asked now. Where splits are shown, `split` is how
    many candidates would give each answer: the more even, the more you learn. Otherwise compare
    each question with get_candidates. With few left, `no_use` names those that can't split them."""
    here = availability.standpoint(state, time_for(state, call.seat, call.now))
    named = None if city is None else city_named(state, city)
    listed = [name for name in availability.categories(state) if category in (None, name)]
    closed = {
        name: found[0].message for name in listed if (found := availability.obstacle(state, name))
    }
    left = availability.positions_left(state) if candidates.are_shown(state) else []
    offers, no_use = [], []
    for question in availability.questions(state).values():
        if question.category not in listed:
            continue
        distance = distance_km if question.takes == "distance_km" else None
        ask = Ask(question.id, here, distance, named if question.takes == "city" else None)
        entry = _entry(state, question, ask, is_open=question.category not in closed)
        if not (
            question.obstacle_to(ask) or (question.takes and not (ask.distance_km or ask.city))
        ):
            # A thermometer's answer depends on where the seekers will go.
            sizes = [] if question.category == "thermometer" else question.split(ask).sizes(left)
            if len(sizes) == 1 and len(left) <= _FEW_LEFT:
                no_use.append(question.id)
            if sizes and state.rules.show_splits:
                entry["split"] = sizes
            _add_outline(state, entry, question, ask, scene=scene)
        if scene or category or question.id not in no_use:
            offers.append(entry)
    listing: QuestionList = {"questions": offers, "closed": closed}
    if no_use:
        listing["no_use"] = no_use
    if state.rules.table.allowances:
        listing["prices"] = {name: _price_in_words(state, name) for name in listed}
    return listing


def _entry(state: HideSeek, question: Question, ask: Ask, *, is_open: bool) -> QuestionOffer:
    refusal = availability.own_obstacle(state, question, ask)
    entry: QuestionOffer = {
        "question_id": question.id,
        "category": question.category,
        "text": question.text,
        "available": is_open and refusal is None,
    }
    if question.takes:
        entry["takes"] = question.takes
    if refusal:
        entry["why_not"] = refusal.message
    if extra := availability.surcharge(state, question.id):
        entry["repeat_price"] = _cost(state, question.category, extra)
    return entry


def _add_outline(
    state: HideSeek, entry: QuestionOffer, question: Question, ask: Ask, *, scene: bool
) -> None:
    if state.round.cursed("fog_of_war"):
        return
    if not state.rules.show_splits:
        entry["text"] = question.worded(ask)
        if words := outlines.in_words(question, ask):
            entry["outline"] = words
    if scene:
        entry["preview_scene"] = outlines.map_shapes(question, ask)
        entry["town_preview_scene"] = outlines.town_shape(question, ask)


def _price_in_words(state: HideSeek, category: Category) -> str:
    left = availability.times_left(state, category)
    return _cost(state, category, 0) + ("" if left is None else f"; {left} left")


def _cost(state: HideSeek, category: Category, extra: int) -> str:
    draw, keep, tokens = availability.price(state, category, extra)
    return f"{tokens} tokens" if state.rules.economy == "budget" else f"draws {draw}, keeps {keep}"
