"""What is stored of a class, and the plain changes to it. Each refuses before it changes."""

from collections.abc import Sequence
from typing import Any, Literal, NewType, TypeAlias

import msgspec

from fogline.core import Classes, Json, Refusal
from fogline.core.formats import Format
from fogline.core.refusal import quoted
from fogline.core.registry import find_game
from fogline.core.text import appearance
from fogline.server.tokens import CODE_LENGTH

CLASS = Format("class", version=1)
CLASS_CODE_LENGTH = CODE_LENGTH + 1
"""So that it can never be a room's."""
MOST_CHILDREN = 40
DOOR_OPEN_S = 2 * 3600
SIGNED_IN_S = 8 * 3600
"""A school day: tomorrow another child may pick up the tablet."""

ChildId = NewType("ChildId", int)
HeatStatus: TypeAlias = Literal["racing", "finished", "stopped"]

_NULL = msgspec.Raw(b"null")


class Child(msgspec.Struct):
    id: ChildId
    name: str
    options: dict[str, Json] = {}
    token_hash: str | None = None
    signed_in_at: float = 0.0
    heats: int = 0
    """How many the profile has been through."""
    stored_profile: msgspec.Raw = _NULL
    """Left encoded, since most requests never look inside."""

    @property
    def profile(self) -> Json:
        return msgspec.json.decode(self.stored_profile)


class Heat(msgspec.Struct):
    """A child is in at most one heat that is `racing`. The write that ends that status also takes
    the profiles, so each starts from the last and is collected exactly once."""

    room: str
    key: str
    """The hash of the room's host token, which nobody holds."""
    children: list[ChildId]
    """By seat."""
    started_at: float
    status: HeatStatus = "racing"
    ended_at: float = 0.0
    glance: Json = None
    replay: str | None = None


class ClassRecord(msgspec.Struct, kw_only=True):
    version: int = CLASS.version
    code: str
    game: str
    title: str
    teacher_hash: str
    settings: dict[str, Json]
    door_shuts_at: float
    children: list[Child] = []
    last_id: int = 0
    heats: list[Heat] = []
    """Those that are racing, and the latest that have ended."""
    deleted: bool = False
    """Set while its rooms are being erased."""

    @property
    def racing(self) -> list[Heat]:
        return [heat for heat in self.heats if heat.status == "racing"]

    def child(self, child_id: int) -> Child:
        for child in self.children:
            if child.id == child_id:
                return child
        raise Refusal("unknown_child", "That child is not in the class any more.")

    def heat_of(self, child: Child) -> Heat | None:
        return next((heat for heat in reversed(self.heats) if child.id in heat.children), None)


def rules_of(game_id: str) -> Classes[Any]:
    game = find_game(game_id)
    if game.classes is None:
        raise Refusal("no_classes", f"{game.title} has no classes. Make a room instead.")
    return game.classes


def check_name_is_free(record: ClassRecord, name: str, but: Child | None = None) -> None:
    if any(
        appearance(other.name) == appearance(name) for other in record.children if other is not but
    ):
        message = f"The class already has {quoted(name)}. Add a letter of the last name."
        raise Refusal("name_taken", message)


def add_children(record: ClassRecord, names: Sequence[str]) -> list[Child]:
    """Gives the new ones. A name that the class has already stays with that child."""
    known = {appearance(child.name) for child in record.children}
    new = [name for key, name in {appearance(n): n for n in names}.items() if key not in known]
    if len(record.children) + len(new) > MOST_CHILDREN:
        total = len(record.children) + len(new)
        message = f"A class holds {MOST_CHILDREN} children, and that would make {total}."
        raise Refusal("class_full", message)
    children = [Child(ChildId(n), name) for n, name in enumerate(new, record.last_id + 1)]
    record.children += children
    record.last_id += len(children)
    return children


def collect(record: ClassRecord, room: str, standing: Json, now: float) -> None:
    """Take in a heat that has ended, unless that was done already."""
    for heat in record.racing:
        if heat.room != room:
            continue
        heat.status, heat.ended_at = standing["status"], now
        heat.glance, heat.replay = standing.get("glance"), standing.get("replay")
        profiles = dict(zip(heat.children, standing.get("profiles", ()), strict=False))
        for child in record.children:
            if (profile := profiles.get(child.id)) is not None:
                child.stored_profile = msgspec.Raw(msgspec.json.encode(profile))
                child.heats += 1
