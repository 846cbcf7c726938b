"""The stored form of a class, and simple edits to it. Each edit validates before it changes
anything."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Any, Literal, NewType, TypeAlias

import msgspec

from fogline.core import Classes, Format, Json, Refusal, Solo, quoted
from fogline.core.arguments.text import appearance
from fogline.core.registry import find_game
from fogline.server.tokens import CODE_LENGTH

CLASS = Format("class", version=2, migrations={1: lambda stored: stored | {"version": 2}})
"""Version 2 only added fields, but a server that does not know them would drop them."""
CLASS_CODE_LENGTH = CODE_LENGTH + 1
"""A class's code is longer than a room's, so that the two can never collide."""
MOST_CHILDREN = 40
DOOR_OPEN_S = 2 * 3600
SIGNED_IN_S = 8 * 3600
"""A sign-in lasts one school day, since another child may use the tablet tomorrow."""
ABANDONED_AFTER_S = 3600

ChildId = NewType("ChildId", int)
HeatStatus: TypeAlias = Literal["racing", "finished", "stopped"]

NO_PROFILE = msgspec.Raw(b"null")


class Child(msgspec.Struct):
    id: ChildId
    name: str
    options: dict[str, Json] = {}
    token_hash: str | None = None
    signed_in_at: float = 0.0
    heats: int = 0
    """`heats` and `practices` are the numbers of each that count in the profile."""
    practices: int = 0
    stored_profile: msgspec.Raw = NO_PROFILE
    """Version 1 kept the profile here. It moves to an attachment when it first changes."""
    folded_until: float = 0.0
    """Sessions that started up to this time are folded into the history's base, and can no longer
    be struck out."""
    alone: bool = False
    """Whether the child gets solo practice instead of a heat when the teacher starts the heats."""
    practice: dict[str, Json] = {}
    """The settings of their card's practice that differ from the class's."""
    card_hash: str | None = None
    cards_replaced: int = 0

    def count(self, heat: "Heat", more: int) -> None:
        if heat.practice:
            self.practices += more
        else:
            self.heats += more


class Heat(msgspec.Struct):
    """One race or solo practice. A child is in at most one heat and one practice with the status
    `racing`. The write that ends that status also collects the answers, so they are collected
    exactly once."""

    room: str
    key: str
    """The hash of the room's host token, which nobody holds."""
    children: list[ChildId]
    """The children, indexed by seat."""
    started_at: float
    status: HeatStatus = "racing"
    ended_at: float = 0.0
    glance: Json = None
    replay: str | None = None
    day: date | None = None
    """The date in the class's time zone. A heat from version 1 has no date and no session."""
    practice: bool = False
    """Whether a child began it with their card."""
    struck: list[ChildId] = []
    """The children in whose records it does not count."""

    def to_json(self) -> Json:
        return {
            "room": self.room,
            "children": self.children,
            "status": self.status,
            "glance": self.glance,
            "replay": self.replay,
            "wall_started_at": self.started_at,
            "practice": self.practice,
            "struck": self.struck,
        }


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
    """The running heats, and each child's latest ended heat."""
    practices: list[Heat] = []
    """The unfinished practices. Ended ones move to an attachment."""
    practice: dict[str, Json] = {}
    """What the teacher chose for the cards' practice."""
    card_key: str | None = None
    """The prefix of the cards' tokens, which identifies the class without revealing its code."""
    utc_offset_minutes: int = 0
    revision: int = 0
    """Incremented whenever an attachment changes, so that the compare-and-swap on the class also
    protects its attachments."""
    deleted: bool = False
    """Marks a class whose deletion has begun, while its rooms are being erased."""

    @property
    def racing(self) -> list[Heat]:
        return [heat for heat in self.heats if heat.status == "racing"]

    @property
    def unfinished(self) -> list[Heat]:
        return self.racing + self.practices

    def day_at(self, moment: float) -> date:
        local = datetime.fromtimestamp(moment, UTC) + timedelta(minutes=self.utc_offset_minutes)
        return local.date()

    def child(self, child_id: int) -> Child:
        for child in self.children:
            if child.id == child_id:
                return child
        raise Refusal("unknown_child", "That child is not in the class any more.")

    def heat_of(self, child: Child) -> Heat | None:
        """The child's running heat, or else their latest."""
        own = [heat for heat in reversed(self.heats) if child.id in heat.children]
        return min(own, key=lambda heat: heat.status != "racing", default=None)

    def practice_of(self, child: Child) -> Heat | None:
        return next((heat for heat in self.practices if child.id in heat.children), None)


def rules_of(game_id: str) -> Classes[Any]:
    game = find_game(game_id)
    if game.classes is None:
        raise Refusal("no_classes", f"{game.title} has no classes. Make a room instead.")
    return game.classes


def solo_of(game_id: str) -> Solo:
    if (solo := rules_of(game_id).solo) is None:
        raise Refusal("no_practice", "This game cannot be played alone.")
    return solo


def practice_settings(record: ClassRecord, own: dict[str, Json]) -> dict[str, Json]:
    """The full settings of a card's practice. `own` holds the overrides for one child."""
    solo = solo_of(record.game)
    chosen = {**record.settings, **solo.practice, **record.practice, **own, **solo.settings}
    settings: dict[str, Json] = (
        find_game(record.game).parse_settings(chosen).model_dump(mode="json")
    )
    return settings


def check_name_is_free(record: ClassRecord, name: str, but: Child | None = None) -> None:
    if any(
        appearance(other.name) == appearance(name) for other in record.children if other is not but
    ):
        message = f"The class already has {quoted(name)}. Add a letter of the last name."
        raise Refusal("name_taken", message)


def add_children(record: ClassRecord, names: Sequence[str]) -> list[Child]:
    """Adds children and returns the new ones. A name that the class already has is skipped."""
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
