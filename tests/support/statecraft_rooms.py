"""A real server whose rooms hold copies of a Statecraft match that a test has set up."""

from contextlib import closing, contextmanager

from fogline.core import Match
from fogline.games.statecraft import GAME
from fogline.server import tokens
from fogline.server.persistence.journal import Journal
from fogline.server.persistence.room_record import OPEN, RoomRecord, SeatRecord
from fogline.storage.sqlite import Sqlite
from fogline.storage.store import RoomWrite, Store
from tests.support.server import Player, Room, Server


@contextmanager
def serving(stage, folder, copies):
    """Gives an iterator of `(room, *players)`, each with its own copy of the stage's match.

    The rooms are paused at top speed, and the first player is the host. A server locks its
    folder, so all the copies are stored before it starts.
    """
    with closing(Sqlite(folder)) as database:
        stored = [_store_copy(Store(database), stage) for _ in range(copies)]
    with Server(folder) as server:
        yield (_seated(Room(server, code, held[0]), held) for code, held in stored)


def _seated(room, seat_tokens):
    return room, *(Player(room, seat, token) for seat, token in enumerate(seat_tokens))


def _store_copy(store, stage):
    code, nations = tokens.new_code(), stage.world.nations
    seat_tokens = [tokens.new_token(code) for _ in nations]
    seats = [
        SeatRecord(OPEN, nation.player, tokens.token_hash(token), host=nation.seat == 0)
        for nation, token in zip(nations, seat_tokens, strict=True)
    ]
    record = RoomRecord(
        game=GAME.id, settings={}, clock="realtime", seed=None, host_token_hash=None, seats=seats
    )
    journal = Journal(f"match-{code}", Match.restore(GAME, stage.match.snapshot()))
    record.begin(journal.match_id)
    record.paused, record.speed = True, max(GAME.clock.host_speeds)
    assert store.add_room(code, record.encode())
    store.commit([RoomWrite(code, match_id=journal.match_id, checkpoint=journal.take_checkpoint())])
    return code, seat_tokens
