"""Those connected to a room, and what each of them is sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import msgspec

from fogline.core import Json, Refusal, Seat, View
from fogline.core.patches import diff
from fogline.core.turn import Event
from fogline.core.views import Changes, ViewTracker
from fogline.server.live.clock import MatchClock
from fogline.server.live.timeouts import Running
from fogline.server.persistence.outbox import Outbox

_encode = msgspec.json.Encoder().encode

_PATCH = b'{"type":"patch","n":%d,"now":%b,"ops":[%b]%b}'

GONE_FOR_GOOD = 4000
COME_BACK = 1012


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
    speed: float = 0.0
    limits: tuple[Running, ...] = ()


def error_message(request_id: Json, refusal: Refusal) -> bytes:
    return _encode({"type": "error", "id": request_id, "error": refusal.to_json()})


def _deliver(messages: Sequence[tuple[Peer, bytes]] | Refusal) -> None:
    if not isinstance(messages, Refusal):
        for peer, message in messages:
            peer.send(message)


def _besides_the_view(
    viewer: Viewer, told: Sequence[tuple[Sequence[Seat] | None, bytes]], clock: MatchClock
) -> tuple[bytes, bytes]:
    """A patch's time, and its fields for the events, the speed and the limits."""
    seat, sees_all = viewer.seat, viewer.sees_all
    heard = [text for to, text in told if to is None or sees_all or seat in to]
    more = b',"events":[%b]' % b",".join(heard) if heard else b""
    now, speed = clock.shown(seat, sees_all)
    if speed != viewer.speed:
        viewer.speed = speed
        more += b',"speed":%b' % _encode(speed)
    if (seen := clock.limits.seen_by(seat)) != viewer.limits:
        viewer.limits = seen
        more += b',"wall_limits":%b' % _encode(clock.limits.countdowns(seen))
    return _encode(now), more


class Audience:
    """A viewer is sent nothing, not even a number, when nothing that it may know has changed."""

    def __init__(self, outbox: Outbox) -> None:
        self.viewers: list[Viewer] = []
        self._outbox = outbox
        self._everything: View = {}

    def send(self, viewer: Viewer, message: Json) -> None:
        self._outbox.after_save(_deliver, [(viewer.peer, _encode(message))])

    def dismiss(self, viewer: Viewer, refusal: Refusal) -> None:
        self.viewers.remove(viewer)
        self.send(viewer, {"type": "error", "id": None, "error": refusal.to_json()})
        self._outbox.after_save(
            lambda failure: viewer.peer.close(COME_BACK if failure else GONE_FOR_GOOD), None
        )

    def show_lobby(self, viewer: Viewer) -> None:
        self.send(viewer, {"type": "view", "view": None, "now": 0, "speed": 0, "wall_limits": {}})

    def show_view(self, viewer: Viewer, broadcast: ViewTracker, clock: MatchClock) -> None:
        view = broadcast.view(viewer.seat, sees_all=viewer.sees_all)
        if viewer.sees_all:
            self._everything = view
        now, viewer.speed = clock.shown(viewer.seat, viewer.sees_all)
        viewer.patches, viewer.limits = 0, clock.limits.seen_by(viewer.seat)
        limits = clock.limits.countdowns(viewer.limits)
        message = {"type": "view", "view": view, "now": now, "speed": viewer.speed}
        self.send(viewer, message | {"wall_limits": limits})

    def show_changes(
        self, changes: Changes, events: Sequence[Event], broadcast: ViewTracker, clock: MatchClock
    ) -> None:
        told = [(event.to, _encode(event.to_json())) for event in events] if events else ()
        now, speed = clock.shown(None, sees_all=True)
        shared, stamp, everything = changes.shared, _encode(now), None
        personal = told or not clock.same_for_all
        messages = []
        for viewer in self.viewers:
            ops, more = shared, b""
            if viewer.sees_all:
                ops = everything = (
                    self._all_changes(broadcast) if everything is None else everything
                )
            elif viewer.seat is not None and (own := changes.seats[viewer.seat]):
                ops = b"%b,%b" % (shared, own) if shared else own
            if personal or viewer.speed != speed:
                stamp, more = _besides_the_view(viewer, told, clock)
            if ops or more:
                viewer.patches += 1
                messages.append((viewer.peer, _PATCH % (viewer.patches, stamp, ops, more)))
        if messages:
            self._outbox.after_save(_deliver, messages)

    def _all_changes(self, broadcast: ViewTracker) -> bytes:
        before, self._everything = self._everything, broadcast.view(None, sees_all=True)
        return _encode(diff(before, self._everything))[1:-1]
