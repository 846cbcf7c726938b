"""The sockets that are connected to a room, and the views and patches that each is sent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

import msgspec

from fogline.core import Json, Refusal, Seat, View
from fogline.core.contract.turn import Event
from fogline.core.play.views import Changes, ViewTracker
from fogline.core.records.patches import Operation, diff
from fogline.server.live.clock import MatchClock
from fogline.server.live.timeouts import Running
from fogline.server.persistence.outbox import Outbox
from fogline.server.protocol import PatchMessage, ServerMessage, ViewMessage, error_message

encode = msgspec.json.Encoder().encode

CLOSE_FINAL = 4000
CLOSE_RETRY = 1012

_MAX_SPECTATORS = 200
_MAX_TABS = 10


class Peer(Protocol):
    """The client's end of a connection. Sending never blocks: a slow peer is disconnected."""

    def send(self, message: bytes) -> None: ...

    def close(self, code: int) -> None: ...

    def backlog(self) -> int:
        """The number of bytes that are still in the send buffer."""


@dataclass(slots=True, eq=False)
class Viewer:
    peer: Peer
    token_hash: str | None
    seat: Seat | None = None
    sees_all: bool = False
    patches: int = 0
    """The number of patches sent since the last full view."""
    now: float = 0.0
    """The game time that was last sent."""
    speed: float = 0.0
    """The clock speed that was last sent."""
    timeouts: tuple[Running, ...] = ()
    """The running timeouts that were last sent."""
    events_during_recap: list[Json] | None = None
    """While a recap is being read from the log, this collects the events that patches carry."""

    def may_see(self, event: Event) -> bool:
        return self.sees_all or event.reaches(self.seat)


def _deliver(messages: Sequence[tuple[Peer, bytes]] | Refusal) -> None:
    if not isinstance(messages, Refusal):
        for peer, message in messages:
            peer.send(message)


class Viewers:
    """A viewer gets no patch unless something that it may see has changed, so that patch numbers
    reveal no hidden activity."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._viewers: list[Viewer] = []
        self._omniscient_view: View = {}
        """The view with all secrets, as last sent to the spectators who may see it."""

    def __iter__(self) -> Iterator[Viewer]:
        return iter(self._viewers.copy())

    def __len__(self) -> int:
        return len(self._viewers)

    def __contains__(self, viewer: Viewer) -> bool:
        return viewer in self._viewers

    def make_space_for(self, viewer: Viewer) -> None:
        """Each viewer costs a message for every change, so their number is bounded."""
        same_token = [other for other in self._viewers if other.token_hash == viewer.token_hash]
        if not viewer.token_hash and len(same_token) >= _MAX_SPECTATORS:
            raise Refusal("room_full", f"{_MAX_SPECTATORS} are watching already. Try again later.")
        if viewer.token_hash and len(same_token) >= _MAX_TABS:
            message = (
                f"This room is open in {_MAX_TABS} newer tabs. Reload to continue in this one."
            )
            self.dismiss(same_token[0], Refusal("too_many_tabs", message))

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
            self._omniscient_view = view
        viewer.now, viewer.speed = clock.shown(viewer.seat, viewer.sees_all)
        viewer.patches, viewer.timeouts = 0, clock.timeouts.seen_by(viewer.seat)
        countdowns = clock.timeouts.countdowns(viewer.timeouts)
        self.send(viewer, ViewMessage(view, viewer.now, viewer.speed, countdowns))

    def send_patches(
        self, changes: Changes, events: Sequence[Event], views: ViewTracker, clock: MatchClock
    ) -> None:
        omniscient_ops: list[Operation] | None = None
        now, speed = clock.shown(None, sees_all=True)
        differs_by_viewer = bool(events) or not clock.same_for_all
        deciding = clock.stopped_for()
        messages = []
        for viewer in self._viewers:
            operations = changes.shared
            if viewer.sees_all:
                operations = omniscient_ops = (
                    self._diff_omniscient(views) if omniscient_ops is None else omniscient_ops
                )
            elif viewer.seat is not None:
                operations = operations + changes.seats[viewer.seat]
            patch = PatchMessage(viewer.patches + 1, now, operations)
            has_news = (differs_by_viewer or viewer.speed != speed) and _add_news(
                patch, viewer, events, clock
            )
            # A lockstep clock can jump without changing a view. A seat that must now decide may
            # know the time, but to anybody else the stop could reveal a hidden event.
            if deciding and (viewer.sees_all or viewer.seat in deciding):
                has_news = has_news or patch.now != viewer.now
            if operations or has_news:
                viewer.now = patch.now
                viewer.patches += 1
                messages.append((viewer.peer, encode(patch)))
        if messages:
            self._outbox.after_commit(_deliver, messages)

    def _diff_omniscient(self, views: ViewTracker) -> list[Operation]:
        before, self._omniscient_view = self._omniscient_view, views.view(None, sees_all=True)
        return diff(before, self._omniscient_view)


def _add_news(
    patch: PatchMessage, viewer: Viewer, events: Sequence[Event], clock: MatchClock
) -> bool:
    """Add this viewer's time, events, speed and countdowns to the patch. Return whether there is
    anything new to send."""
    seat, sees_all = viewer.seat, viewer.sees_all
    patch.now, speed = clock.shown(seat, sees_all)
    visible: list[Json] = [event.to_json() for event in events if viewer.may_see(event)]
    timeouts = clock.timeouts.seen_by(seat)
    has_news = bool(visible) or speed != viewer.speed or timeouts != viewer.timeouts
    if visible:
        patch.events = visible
        if viewer.events_during_recap is not None:
            viewer.events_during_recap += visible
    if speed != viewer.speed:
        patch.speed = viewer.speed = speed
    if timeouts != viewer.timeouts:
        patch.wall_limits, viewer.timeouts = clock.timeouts.countdowns(timeouts), timeouts
    return has_news
