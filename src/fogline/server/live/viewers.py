"""The sockets that are connected to a room, and what each of them is sent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

import msgspec

from fogline.core import Json, Refusal, Seat, View
from fogline.core.patches import Operation, diff
from fogline.core.turn import Event
from fogline.core.views import Changes, ViewTracker
from fogline.server.live.clock import MatchClock
from fogline.server.live.timeouts import Running
from fogline.server.persistence.outbox import Outbox
from fogline.server.protocol import PatchMessage, ServerMessage, ViewMessage, error_message

encode = msgspec.json.Encoder().encode

CLOSE_FINAL = 4000
CLOSE_RETRY = 1012

_MOST_SPECTATORS = 200
_MOST_TABS = 10


class Peer(Protocol):
    """The far end of a connection. Sending never blocks: a peer that lags too far is dropped."""

    def send(self, message: bytes) -> None: ...

    def close(self, code: int) -> None: ...

    def backlog(self) -> int:
        """Bytes sent that have not left yet."""


@dataclass(slots=True, eq=False)
class Viewer:
    peer: Peer
    token_hash: str | None
    seat: Seat | None = None
    sees_all: bool = False
    patches: int = 0
    """How many it has been sent since the last whole view."""
    speed: float = 0.0
    """As last sent, and so are the `timeouts`."""
    timeouts: tuple[Running, ...] = ()


def _deliver(messages: Sequence[tuple[Peer, bytes]] | Refusal) -> None:
    if not isinstance(messages, Refusal):
        for peer, message in messages:
            peer.send(message)


class Viewers:
    """A viewer is sent nothing, not even a number, when nothing that it may know has changed."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._viewers: list[Viewer] = []
        self._everything: View = {}
        """As last sent to the spectators who see all."""

    def __iter__(self) -> Iterator[Viewer]:
        return iter(self._viewers.copy())

    def __len__(self) -> int:
        return len(self._viewers)

    def __contains__(self, viewer: Viewer) -> bool:
        return viewer in self._viewers

    def make_space_for(self, viewer: Viewer) -> None:
        """Each viewer costs a message for every change, so their number is bounded."""
        alike = [other for other in self._viewers if other.token_hash == viewer.token_hash]
        if not viewer.token_hash and len(alike) >= _MOST_SPECTATORS:
            raise Refusal("room_full", f"{_MOST_SPECTATORS} are watching already. Try again later.")
        if viewer.token_hash and len(alike) >= _MOST_TABS:
            message = f"This room is open in {_MOST_TABS} newer tabs. Reload to go on in this one."
            self.dismiss(alike[0], Refusal("too_many_tabs", message))

    def add(self, viewer: Viewer) -> None:
        self._viewers.append(viewer)

    def remove(self, viewer: Viewer) -> None:
        if viewer in self._viewers:
            self._viewers.remove(viewer)

    def take_all(self) -> list[Viewer]:
        viewers, self._viewers = self._viewers, []
        return viewers

    def send(self, viewer: Viewer, message: ServerMessage) -> None:
        self._outbox.after_commit(_deliver, [(viewer.peer, encode(message))])

    def dismiss(self, viewer: Viewer, refusal: Refusal) -> None:
        self.remove(viewer)
        self.send(viewer, error_message(None, refusal))
        self._outbox.after_commit(
            lambda failure: viewer.peer.close(CLOSE_RETRY if failure else CLOSE_FINAL), None
        )

    def send_view(self, viewer: Viewer, views: ViewTracker, clock: MatchClock) -> None:
        view = views.view(viewer.seat, sees_all=viewer.sees_all)
        if viewer.sees_all:
            self._everything = view
        now, viewer.speed = clock.shown(viewer.seat, viewer.sees_all)
        viewer.patches, viewer.timeouts = 0, clock.timeouts.seen_by(viewer.seat)
        countdowns = clock.timeouts.countdowns(viewer.timeouts)
        self.send(viewer, ViewMessage(view, now, viewer.speed, countdowns))

    def send_patches(
        self, changes: Changes, events: Sequence[Event], views: ViewTracker, clock: MatchClock
    ) -> None:
        everything: list[Operation] | None = None
        now, speed = clock.shown(None, sees_all=True)
        personal = bool(events) or not clock.same_for_all
        messages = []
        for viewer in self._viewers:
            operations = changes.shared
            if viewer.sees_all:
                operations = everything = (
                    self._diff_all(views) if everything is None else everything
                )
            elif viewer.seat is not None:
                operations = operations + changes.seats[viewer.seat]
            patch = PatchMessage(viewer.patches + 1, now, operations)
            has_news = (personal or viewer.speed != speed) and _add_news(
                patch, viewer, events, clock
            )
            if operations or has_news:
                viewer.patches += 1
                messages.append((viewer.peer, encode(patch)))
        if messages:
            self._outbox.after_commit(_deliver, messages)

    def _diff_all(self, views: ViewTracker) -> list[Operation]:
        before, self._everything = self._everything, views.view(None, sees_all=True)
        return diff(before, self._everything)


def _add_news(
    patch: PatchMessage, viewer: Viewer, events: Sequence[Event], clock: MatchClock
) -> bool:
    """Give the patch this viewer's time, events, speed and countdowns. True if any is news."""
    seat, sees_all = viewer.seat, viewer.sees_all
    patch.now, speed = clock.shown(seat, sees_all)
    heard: list[Json] = [event.to_json() for event in events if sees_all or event.reaches(seat)]
    timeouts = clock.timeouts.seen_by(seat)
    has_news = bool(heard) or speed != viewer.speed or timeouts != viewer.timeouts
    if heard:
        patch.events = heard
    if speed != viewer.speed:
        patch.speed = viewer.speed = speed
    if timeouts != viewer.timeouts:
        patch.wall_limits, viewer.timeouts = clock.timeouts.countdowns(timeouts), timeouts
    return has_news
