"""Routes for teachers and children."""

from collections.abc import AsyncIterator, Callable
from typing import Annotated, Self

from fastapi import APIRouter, Depends, Response
from pydantic import Field, model_validator

from fogline.core import Json
from fogline.core.formats import Unreadable
from fogline.server.classes import children, heats, store, teachers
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


class JoinClass(Body):
    name: Name | None = None
    child: int | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.name is None) == (self.child is None):
            raise ValueError("give either a new child's name or a child of the class")
        return self


class ConfigureClass(Body):
    title: Name | None = None
    settings: dict[str, Json] = Field(default_factory=dict)
    door_open: bool | None = None


class AddChildren(Body):
    names: list[Name]


class OneChild(Body):
    child: int


class EditChild(OneChild):
    name: Name | None = None
    options: dict[str, Json] = Field(default_factory=dict)


async def _own_class(caller: WithToken) -> AsyncIterator[ClassRecord]:
    try:
        yield await teachers.own_class(caller.site.hub, caller.token or "")
    except Unreadable as error:
        raise store.unreadable(error) from error


OwnClass = Annotated[ClassRecord, Depends(_own_class)]


async def _up_to_date(caller: Caller, record: ClassRecord, *, stop: bool = False) -> ClassRecord:
    return await heats.follow(caller.site.hub, record, record.racing, stop=stop)


async def _described(caller: Caller, record: ClassRecord, *, stop: bool = False) -> Response:
    record = await _up_to_date(caller, record, stop=stop)
    return JsonResponse(await teachers.describe(caller.site.hub, record))


async def _changed(caller: Caller, code: str, edit: Callable[[ClassRecord], object]) -> Response:
    record, _ = await store.change(caller.site.hub.store, code, edit)
    return await _described(caller, record)


@router.post("/classes")
async def open_class(body: NewClass, caller: Anybody) -> Response:
    """Gives `code` and `teacher_token`. The door starts open."""
    hub, address = caller.site.hub, caller.address
    made = await teachers.open_class(hub, body.game, body.title, body.settings, address)
    return JsonResponse(made)


@router.get("/classes/{code}")
async def knock(code: str, caller: Anybody) -> Response:
    """The class's title and names, while its door is open."""
    return JsonResponse(await children.look_up(caller.site.hub, code, caller.address))


@router.post("/classes/{code}/join")
async def join_class(code: str, body: JoinClass, caller: Anybody) -> Response:
    """Come in with a new `name`, or as a `child` of the class. Gives `child` and `token`."""
    who = body.name or body.child or 0
    return JsonResponse(await children.join(caller.site.hub, code, caller.address, who))


@router.get("/class/me")
async def whereabouts(caller: WithToken) -> Response:
    """Child: your heat's room and seat token, if you have one. Ask every second or so."""
    return JsonResponse(await children.describe_child(caller.site.hub, caller.token or ""))


@router.post("/class/me/leave")
async def sign_out(caller: WithToken) -> Response:
    """Child: give up this token. Your record stays."""
    await children.sign_out(caller.site.hub, caller.token or "")
    return JsonResponse({})


@router.get("/class")
async def describe_class(caller: WithToken, record: OwnClass) -> Response:
    """Teacher: the children, the settings and the heats."""
    return await _described(caller, record)


@router.post("/class/configure")
async def configure_class(body: ConfigureClass, caller: WithToken, record: OwnClass) -> Response:
    """Teacher: open or shut the door, or change the title or the next heats' settings."""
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
    """Teacher: deal the children who are here and not racing into heats, and start them."""
    return await _described(caller, await heats.start(caller.site.hub, record, caller.address))


@router.post("/class/stop")
async def stop_heats(caller: WithToken, record: OwnClass) -> Response:
    """Teacher: stop every heat. What was played so far counts."""
    return await _described(caller, record, stop=True)


@router.get("/class/report")
async def report(caller: WithToken, record: OwnClass) -> Response:
    """Teacher: the game's report, with a row for each of `children`."""
    record = await _up_to_date(caller, record)
    made = rules_of(record.game).report([child.profile for child in record.children])
    return JsonResponse({"children": [child.id for child in record.children], "report": made})


@router.get("/class/report.csv", response_class=Response)
async def export(caller: WithToken, record: OwnClass, decimal_comma: bool = False) -> Response:
    """Teacher: the records as a CSV file. `decimal_comma` also separates by semicolons."""
    data = as_csv(await _up_to_date(caller, record), decimal_comma)
    return Response(data, media_type="text/csv; charset=utf-8")


@router.post("/class/delete")
async def delete_class(caller: WithToken, record: OwnClass) -> Response:
    """Teacher: erase the class with its records, rooms and replays."""
    await teachers.delete(caller.site.hub, record.code)
    return JsonResponse({})
