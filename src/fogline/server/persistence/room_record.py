"""The stored form of a room, without its matches."""

from typing import Literal, TypeAlias

import msgspec

from fogline import core
from fogline.agents.models.options import ModelOptions
from fogline.agents.models.usage import Budget, Usage
from fogline.core import Json, Seat
from fogline.core.play.credits import Credits
from fogline.core.play.stand_ins import STAND_IN, SeatChange
from fogline.core.records.formats import Format
from fogline.server.persistence import stand_in_notes
from fogline.server.protocol import ClockKind, Status


def _mark_first_host(room: Json) -> Json:
    """Version 1 did not say which seat joined with the host's token. The other new fields have
    defaults."""
    for seat in room["seats"]:
        seat["first_host"] = bool(seat.get("host") and room["host_token_hash"])
    return room | {"version": 2}


ROOM = Format("room", version=2, migrations={1: _mark_first_host})
OPEN = "open"
FIRST_HOST = "first host"
"""The identity of the room's creator, who may hold both the host's token and a seat's."""

Payer: TypeAlias = Literal["server", "host"]


def is_bot(player: str) -> bool:
    return player == "bot" or player.startswith("bot:")


class ModelRecord(msgspec.Struct):
    payer: Payer | None = None
    """Whose key the model may use in this match. The key itself is never stored."""
    usage: Usage = Usage()
    spent_before: Usage = Usage()
    """The part of `usage` from before the host last seated this model."""
    lender: str = FIRST_HOST
    """The host whose key pays, as a `RoomRecord.identity`."""
    options: ModelOptions = ModelOptions()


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
    """The game added this seat at the start. It is removed when the room returns to the lobby."""
    model: ModelRecord | None = None
    first_host: bool = False
    """This player joined with the host's token. Others are host only while this one is away."""
    invite_hash: str | None = None
    """If set, the empty seat can be taken only with the matching invite."""
    join_salt: str | None = None
    """Set if the join had an idempotency key. The salt and the key together derive the token
    again."""
    joined_at: float = 0.0
    left: bool = False
    """The player closed their last socket, and has not come back."""
    earlier_models: dict[str, Usage] = {}
    """The usage of the other models that held this seat in this match, by player."""

    @property
    def empty(self) -> bool:
        return self.player == OPEN and self.token_hash is None

    @property
    def bot(self) -> str | None:
        """The bot that should play this seat now, if any."""
        return self.player if is_bot(self.player) else STAND_IN if self.stand_in else None

    def forget_match(self) -> None:
        self.stand_in, self.earlier_models = None, {}
        if self.model:
            self.model.usage = self.model.spent_before = Usage()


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
    """How many empty seats were removed at the start. They are restored in the lobby."""
    paused: bool = False
    speed: float = 1.0
    match_id: str | None = None
    open_book: bool = False
    """The match began with no open seat, so spectators see everything."""
    outcome: Json = None
    """A `protocol.Outcome`, kept as plain JSON so that whole scores stay whole."""
    fault: str | None = None
    budget: Budget | None = None
    """The budget of each model's seat, if the host chose one."""
    heat: bool = False
    """True if a class runs this room and assigns its seats. Views then reveal the children's
    profiles, so the log stays private and only the teacher gets the replay."""
    seat_changes: list[SeatChange] = []
    """The most recent changes of player in this match."""
    former_seats: dict[str, Seat] = {}
    """The seats that tokens held earlier in this match, by the tokens' hashes."""
    reseatings: int = 0
    """How often the host has changed a seat in this match."""
    stopped: bool = False
    """The operator has stopped the room permanently. Unless it is a heat, its status is
    `faulted`."""
    host_used_socket: bool = False
    """Whether a host has opened a socket. Browsers do; programs that poll over HTTP do not."""

    @property
    def people(self) -> list[SeatRecord]:
        """The seats that a person or an outside agent has taken."""
        return [seat for seat in self.seats if seat.token_hash]

    def encode(self) -> bytes:
        return msgspec.json.encode(self)

    def begin(self, match_id: str) -> None:
        self._forget_match()
        self.status, self.match_id = "playing", match_id
        self.open_book = all(seat.player != OPEN for seat in self.seats)

    def finish(self, outcome: core.Outcome, credits: Credits) -> None:
        self.status, self.paused = "finished", False
        details = msgspec.json.decode(msgspec.json.encode(outcome.details))
        self.outcome = {"scores": outcome.scores, "ranks": outcome.ranks, "details": details}
        self.outcome["played_by"] = msgspec.to_builtins(credits.seats)
        if self.seat_changes:
            self.outcome["seat_changes"] = self.seat_changes
        for seat in self.seats:
            if seat.stand_in == stand_in_notes.NO_KEY:
                seat.stand_in = None

    def reset(self) -> None:
        """Return to the lobby. A chosen seed is cleared, since the replay has made it public."""
        self._forget_match()
        self.status, self.seed = "lobby", None

    def _forget_match(self) -> None:
        """Clear the last match's state. The speed is kept only if it was chosen in the lobby."""
        if self.status != "lobby":
            self.speed = 1.0
        self.match_id = self.outcome = self.fault = None
        self.paused, self.seat_changes, self.former_seats = False, [], {}
        self.reseatings = 0

    def knows(self, token_hash: str) -> bool:
        return token_hash == self.host_token_hash or self.seat_of(token_hash) is not None

    def seat_of(self, token_hash: str | None) -> Seat | None:
        for seat, record in enumerate(self.seats):
            if token_hash is not None and record.token_hash == token_hash:
                return seat
        return None

    def identity(self, token_hash: str | None) -> str:
        """Return an id that is the same for all of one person's tokens."""
        seat = self.seat_of(token_hash)
        if seat is None:
            return FIRST_HOST if token_hash == self.host_token_hash else ""
        return FIRST_HOST if self.seats[seat].first_host else token_hash or ""

    def is_host(self, token_hash: str | None) -> bool:
        seat = self.seat_of(token_hash)
        if seat is not None:
            return self.seats[seat].host or self.seats[seat].first_host
        return token_hash is not None and token_hash == self.host_token_hash
