"""Routes for teachers."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Annotated, Self

from fastapi import APIRouter, Depends, Query, Response
from pydantic import Field, model_validator

from fogline.core import Json
from fogline.server.classes import cards, heats, past, profiles, store, teachers
from fogline.server.classes.export import as_csv
from fogline.server.classes.record import ClassRecord, add_children, rules_of
from fogline.server.transport.http.bodies import Body, Name
from fogline.server.transport.http.callers import Anybody, Caller, WithToken
from fogline.server.transport.http.responses import JsonResponse

router = APIRouter(prefix="/api", tags=["Classes"])


class NewClass(Body):
    game: str
    title: Name = "My class"
    settings: dict[str, Json] = Field(default_factory=dict)


class ConfigureClass(Body):
    title: Name | None = None
    settings: dict[str, Json] = Field(default_factory=dict)
    door_open: bool | None = None
    practice: dict[str, Json] = Field(default_factory=dict)
    utc_offset_minutes: int | None = Field(default=None, ge=-12 * 60, le=14 * 60)


class AddChildren(Body):
    names: list[Name]


class OneChild(Body):
    child: int


class EditChild(OneChild):
    name: Name | None = None
    options: dict[str, Json] = Field(default_factory=dict)
    alone: bool | None = None
    practice: dict[str, Json] | None = None


class MergeChildren(OneChild):
    into: int

    @model_validator(mode="after")
    def _two_children(self) -> Self:
        if self.child == self.into:
            raise ValueError("choose two different children")
        return self


class StrikeHeat(Body):
    room: str
    child: int | None = None
    struck: bool = True


async def _own_class(caller: WithToken) -> AsyncIterator[ClassRecord]:
    with store.refusing_unreadable():
        yield await teachers.authenticate(caller.site.hub, caller.token or "")


OwnClass = Annotated[ClassRecord, Depends(_own_class)]


async def _up_to_date(caller: Caller, record: ClassRecord) -> ClassRecord:
    return await heats.refresh(caller.site.hub, record, record.unfinished)


async def _profiles(caller: Caller, record: ClassRecord) -> tuple[ClassRecord, dict[int, Json]]:
    record = await _up_to_date(caller, record)
    return record, await store.read_attached(caller.site.hub.store, record, profiles.all_profiles)


async def _described(caller: Caller, record: ClassRecord) -> Response:
    record = await _up_to_date(caller, record)
    return JsonResponse(await teachers.describe(caller.site.hub, record))


async def _changed(caller: Caller, code: str, edit: Callable[[ClassRecord], object]) -> Response:
    record, _ = await store.change(caller.site.hub.store, code, edit)
    return await _described(caller, record)


@router.post("/classes")
async def open_class(body: NewClass, caller: Anybody) -> Response:
    """Gives `code` and `teacher_token`. The class starts open for joining."""
    hub, address = caller.site.hub, caller.address
    made = await teachers.open_class(hub, body.game, body.title, body.settings, address)
    return JsonResponse(made)


@router.get("/class")
async def describe_class(caller: WithToken, record: OwnClass) -> Response:
    """Teacher: the children, the settings and the heats."""
    return await _described(caller, record)


@router.post("/class/configure")
async def configure_class(body: ConfigureClass, caller: WithToken, record: OwnClass) -> Response:
    """Teacher: open or close joining, or change the title or the settings."""
    return await _changed(caller, record.code, lambda it: teachers.configure(it, **dict(body)))


@router.post("/class/add")
async def add(body: AddChildren, caller: WithToken, record: OwnClass) -> Response:
    """Teacher: add children. A name that the class has already is not added again."""
    return await _changed(caller, record.code, lambda it: add_children(it, body.names))


@router.post("/class/edit")
async def edit_child(body: EditChild, caller: WithToken, record: OwnClass) -> Response:
    """Teacher: rename a child, or make the choices that the game leaves to each player."""
    return await _changed(caller, record.code, lambda it: teachers.edit_child(it, **dict(body)))


@router.post("/class/remove")
async def remove_child(body: OneChild, caller: WithToken, record: OwnClass) -> Response:
    """Teacher: remove a child and their record."""
    record = await teachers.remove_child(caller.site.hub, record.code, body.child)
    return await _described(caller, record)


@router.post("/class/start")
async def start_heats(caller: WithToken, record: OwnClass) -> Response:
    """Teacher: divide the children who are here and not racing into heats, and start them."""
    return await _described(caller, await heats.start(caller.site.hub, record, caller.address))


@router.post("/class/stop")
async def stop_heats(caller: WithToken, record: OwnClass) -> Response:
    """Teacher: stop every heat. What was played so far counts."""
    record = await heats.refresh(caller.site.hub, record, record.racing, stop=True)
    return await _described(caller, record)


@router.get("/class/heats")
async def past_heats(
    caller: WithToken,
    record: OwnClass,
    child: int | None = None,
    skip: Annotated[int, Query(ge=0)] = 0,
) -> Response:
    """Teacher: a page of the heats that have ended, or of one child's heats and practices."""
    record = await _up_to_date(caller, record)
    look = partial(past.page, child_id=child, skip=skip)
    return JsonResponse(await store.read_attached(caller.site.hub.store, record, look))


@router.post("/class/strike")
async def strike_heat(body: StrikeHeat, caller: WithToken, record: OwnClass) -> Response:
    """Teacher: leave a heat out of its children's records, or one child's, or put it back."""
    await _up_to_date(caller, record)
    strike = partial(past.strike, **dict(body))
    record, _ = await store.change_attached(caller.site.hub.store, record.code, strike)
    return await _described(caller, record)


@router.post("/class/merge")
async def merge_children(body: MergeChildren, caller: WithToken, record: OwnClass) -> Response:
    """Teacher: add the record of `child` to that of `into`, and remove `child`."""
    record = await _up_to_date(caller, record)
    record = await teachers.merge_children(caller.site.hub, record, body.child, body.into)
    return await _described(caller, record)


@router.post("/class/cards")
async def issue_cards(caller: WithToken, record: OwnClass) -> Response:
    """Teacher: the token of each child's card. It is the same each time."""
    return JsonResponse(await cards.issue(caller.site.hub, record.code, caller.token or ""))


@router.post("/class/cards/replace")
async def replace_card(body: OneChild, caller: WithToken, record: OwnClass) -> Response:
    """Teacher: cancel a child's card. Replies with every card, the new one among them."""
    await cards.replace(caller.site.hub, record.code, body.child)
    return await issue_cards(caller, record)


@router.get("/class/report")
async def report(caller: WithToken, record: OwnClass) -> Response:
    """Teacher: the game's report, with a row for each of `children`."""
    record, by_child = await _profiles(caller, record)
    made = await asyncio.to_thread(rules_of(record.game).report, list(by_child.values()))
    return JsonResponse({"children": list(by_child), "report": made})


@router.get("/class/report.csv", response_class=Response)
async def export(caller: WithToken, record: OwnClass, decimal_comma: bool = False) -> Response:
    """Teacher: the records as a CSV file. `decimal_comma` also separates by semicolons."""
    data = await asyncio.to_thread(as_csv, *await _profiles(caller, record), decimal_comma)
    return Response(data, media_type="text/csv; charset=utf-8")


@router.post("/class/delete")
async def delete_class(caller: WithToken, record: OwnClass) -> Response:
    """Teacher: erase the class with its records, rooms and replays."""
    await teachers.delete(caller.site.hub, record.code)
    return JsonResponse({})
