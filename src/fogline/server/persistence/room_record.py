"""What is stored of a room, apart from its matches."""

from typing import Literal, TypeAlias

import msgspec

from fogline.agents.models.usage import Budget, Usage
from fogline.core import Json, Seat
from fogline.core.formats import Format

ROOM = Format("room", version=1)
OPEN = "open"

ClockKind: TypeAlias = Literal["realtime", "lockstep"]
Status: TypeAlias = Literal["lobby", "playing", "finished", "faulted"]
Payer: TypeAlias = Literal["server", "host"]


def is_bot(player: str) -> bool:
    return player == "bot" or player.startswith("bot:")


class ModelRecord(msgspec.Struct):
    payer: Payer | None = None
    """Whose key it may spend in this match. The key itself is never stored."""
    usage: Usage = Usage()
    spent_before: Usage = Usage()
    """The part of `usage` from before the host last sent the model back in."""


class SeatRecord(msgspec.Struct, eq=False):
    player: str
    name: str | None = None
    token_hash: str | None = None
    host: bool = False
    ready: bool = False
    options: dict[str, Json] = {}
    stand_in: str | None = None
    """Why the game's bot is playing this seat for now."""
    added: bool = False
    """Added by the game at the start, and gone again in the lobby."""
    model: ModelRecord | None = None

    @property
    def empty(self) -> bool:
        return self.player == OPEN and self.token_hash is None

    @property
    def bot(self) -> str | None:
        """The bot that is to play this seat."""
        return self.player if is_bot(self.player) else "bot" if self.stand_in else None


class RoomRecord(msgspec.Struct, kw_only=True):
    version: int = ROOM.version
    game: str
    settings: dict[str, Json]
    clock: ClockKind
    seed: str | None
    host_token_hash: str | None
    seats: list[SeatRecord]
    status: Status = "lobby"
    dropped_seats: int = 0
    """Open seats that were empty at the start, and come back in the lobby."""
    paused: bool = False
    speed: float = 1.0
    match_id: str | None = None
    open_book: bool = False
    """The match began with no open seat, so spectators see everything."""
    outcome: Json = None
    fault: str | None = None
    budget: Budget | None = None
    """For each model's seat, if the host chose one."""
    heat: bool = False
    """A class runs this room, and says who sits in it. Its players' views tell of their profiles,
    so its log never opens and only the teacher is told its replay."""

    def seat_of(self, token_hash: str | None) -> Seat | None:
        for seat, record in enumerate(self.seats):
            if token_hash is not None and record.token_hash == token_hash:
                return seat
        return None

    def is_host(self, token_hash: str | None) -> bool:
        seat = self.seat_of(token_hash)
        if seat is not None:
            return self.seats[seat].host
        return token_hash is not None and token_hash == self.host_token_hash
