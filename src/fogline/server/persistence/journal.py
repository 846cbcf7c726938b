"""A match on disk: a snapshot, the inputs since, and the log up to the snapshot."""

import logging
import random
import secrets
import time
from collections.abc import Sequence
from typing import Any, Self

import msgspec

from fogline.core import Json, Match, Player, Refusal
from fogline.core.formats import Format, Unreadable
from fogline.core.game import AnyGame
from fogline.core.idempotency import IdempotencyCache
from fogline.core.inputs import Input
from fogline.core.log import Log
from fogline.core.replay import summarise
from fogline.core.table import Table
from fogline.core.turn import Event
from fogline.core.views import ViewTracker
from fogline.storage.store import Checkpoint, RoomWrite, Store

logger = logging.getLogger(__name__)

SAVED_MATCH = Format("saved match", version=1)
_LOG_BYTES_BETWEEN_SNAPSHOTS = range(16 * 1024, 48 * 1024)
"""Drawn anew each time, so that rooms that started together do not all snapshot together."""

_encode_lines = msgspec.json.Encoder().encode_lines
_inputs: msgspec.json.Decoder[Input] = msgspec.json.Decoder(Input)


class _Saved(msgspec.Struct):
    version: int
    match: msgspec.Raw
    replies: list[msgspec.Raw]
    log_size: int
    log_size_at_end: int | None


class Journal:
    """Making and loading one is slow: do it in a thread."""

    def __init__(self, match_id: str, match: Match[Any], log_start: int = 0) -> None:
        self.match_id = match_id
        self.log = Log()
        self.log_start = log_start
        """How much of the log has left memory."""
        self.log_size_at_end: int | None = None
        self.table = Table(match, self.log, time.time)
        self.broadcast = ViewTracker(self.table)
        self._checkpoint: Checkpoint | None = None
        self._log_allowance = _LOG_BYTES_BETWEEN_SNAPSHOTS.stop

    @classmethod
    def begin(
        cls,
        match_id: str,
        game: AnyGame,
        players: Sequence[Player],
        seed: str | None,
        settings: Json,
    ) -> Self:
        """With no `seed` it draws one. Players are told that one was chosen, but never which."""
        match = Match(game, players, secrets.randbits(128) if seed is None else seed, settings)
        if seed is not None:
            text = "The host chose the seed, and so could foresee this match."
            match.events.append(Event(match.now, "seed_chosen", text, {}, None, ()))
        journal = cls(match_id, match)
        journal.checkpoint()
        return journal

    @classmethod
    def load(cls, store: Store, match_id: str, game: AnyGame) -> Self:
        stored = store.match(match_id)
        if stored is None:
            raise Unreadable("This room's match is missing from the database.")
        saved = SAVED_MATCH.decode(stored.snapshot, _Saved)
        journal = cls(match_id, Match.restore(game, bytes(saved.match)), saved.log_size)
        journal.log_size_at_end = saved.log_size_at_end
        if saved.log_size_at_end is not None:
            # Its log is its replay, to which today's rules must add nothing.
            journal.log.lines.clear()
            journal.table.log = None
        journal.table.replies = [IdempotencyCache(stored) for stored in saved.replies]
        try:
            inputs = _inputs.decode_lines(stored.inputs)
        except msgspec.DecodeError as error:
            raise Unreadable("This match's inputs are damaged.", f"{error}.") from error
        for recorded in inputs:
            try:
                journal.table.replay(recorded)
            except Refusal as refusal:
                logger.warning("match %s: today's rules refuse an input: %s", match_id, refusal)
            journal.broadcast.refresh()
        journal.table.inputs.clear()
        journal.table.events.clear()
        return journal

    @property
    def log_size(self) -> int:
        return self.log_start + len(self.log.lines)

    @property
    def checkpoint_due(self) -> bool:
        return len(self.log.lines) > self._log_allowance

    def checkpoint(self) -> None:
        """Snapshot now. Refresh the broadcast first, so that the log ends at this very state."""
        match, unsaved = self.table.match, self._checkpoint
        start, log = (unsaved.log_start, unsaved.log) if unsaved else (self.log_start, b"")
        log += self.log.take()
        self.log_start = start + len(log)
        raw = msgspec.Raw(match.snapshot())
        if match.outcome and self.log_size_at_end is None:
            self.log_size_at_end = self.log_start
        saved = _Saved(
            SAVED_MATCH.version,
            raw,
            [each.stored() for each in self.table.replies],
            self.log_start,
            self.log_size_at_end,
        )
        summary = msgspec.json.encode(summarise(match)) if match.outcome else None
        self._checkpoint = Checkpoint(msgspec.json.encode(saved), start, log, summary)
        drawn = random.choice(_LOG_BYTES_BETWEEN_SNAPSHOTS)
        self._log_allowance = max(drawn, len(self._checkpoint.snapshot))
        self.table.inputs.clear()

    def fill(self, write: RoomWrite) -> None:
        """Hand over what has not been saved yet."""
        write.match_id = self.match_id
        write.checkpoint, self._checkpoint = self._checkpoint, None
        write.inputs = _encode_lines(self.table.inputs)
        self.table.inputs.clear()
