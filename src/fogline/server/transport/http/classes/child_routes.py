"""Routes for the children of a class: in a lesson, and with their cards."""

from typing import Self

from fastapi import APIRouter, Response
from pydantic import model_validator

from fogline.server.classes import cards, children
from fogline.server.transport.http.bodies import Body, Name
from fogline.server.transport.http.callers import Anybody, WithToken
from fogline.server.transport.http.responses import JsonResponse

router = APIRouter(prefix="/api", tags=["Classes"])


class JoinClass(Body):
    name: Name | None = None
    child: int | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.name is None) == (self.child is None):
            raise ValueError("give either a new child's name or a child of the class")
        return self


@router.get("/classes/{code}")
async def look_up_class(code: str, caller: Anybody) -> Response:
    """The class's title and names, while it is open for joining."""
    return JsonResponse(await children.look_up(caller.site.hub, code, caller.address))


@router.post("/classes/{code}/join")
async def join_class(code: str, body: JoinClass, caller: Anybody) -> Response:
    """Join with a new `name`, or as an existing `child` of the class. Gives `child` and `token`."""
    who = body.name or body.child or 0
    return JsonResponse(await children.join(caller.site.hub, code, caller.address, who))


@router.get("/class/me")
async def describe_child(caller: WithToken) -> Response:
    """Child: your heat's room and seat token, if you have one. Ask every second or so."""
    return JsonResponse(await children.describe_child(caller.site.hub, caller.token or ""))


@router.post("/class/me/leave")
async def sign_out(caller: WithToken) -> Response:
    """Child: give up this token. Your record stays."""
    await children.sign_out(caller.site.hub, caller.token or "")
    return JsonResponse({})


@router.get("/card")
async def describe_card(caller: WithToken) -> Response:
    """Card: its child, and their seat if a practice is unfinished."""
    return JsonResponse(await cards.describe(caller.site.hub, caller.token or ""))


@router.post("/card/practise")
async def practise(caller: WithToken) -> Response:
    """Card: begin a practice, unless one is unfinished. Replies as `GET /api/card` does."""
    return JsonResponse(await cards.practise(caller.site.hub, caller.token or "", caller.address))
