"""A match on disk: a snapshot, the inputs since, and the log up to the snapshot."""

import logging
import random
import secrets
import time
from collections.abc import Sequence
from typing import Any, Self

import msgspec

from fogline.core import Json, Match, Player, Refusal, Resource
from fogline.core.contract.game import AnyGame
from fogline.core.contract.turn import Event
from fogline.core.play.credits import Credits
from fogline.core.play.idempotency import IdempotencyCache
from fogline.core.play.table import Table
from fogline.core.play.views import ViewTracker
from fogline.core.records.formats import Format, Unreadable
from fogline.core.records.inputs import Input
from fogline.core.records.log import Log
from fogline.core.records.replay import summarise
from fogline.storage.resources import StoredResource
from fogline.storage.store import Checkpoint, Store

logger = logging.getLogger(__name__)


def _add_log_counts(saved: Json) -> Json:
    return saved | {"version": 2, "logged": [0 for _ in saved["replies"]]}


SAVED_MATCH = Format("saved match", version=2, migrations={1: _add_log_counts})
_LOG_BYTES_BETWEEN_SNAPSHOTS = range(16 * 1024, 48 * 1024)
"""The threshold is random, so that rooms that started together do not all snapshot together."""

_encode_lines = msgspec.json.Encoder().encode_lines
_inputs: msgspec.json.Decoder[Input] = msgspec.json.Decoder(Input)


class _Saved(msgspec.Struct):
    version: int
    match: msgspec.Raw
    replies: list[msgspec.Raw]
    """Each seat's idempotency cache."""
    logged: list[int]
    log_size: int
    log_size_at_end: int | None
    credits: Credits | None = None
    """None in snapshots from earlier releases. Moves are then counted from the snapshot on."""


def match_snapshot(stored: bytes) -> bytes:
    """Extract the bytes that `Match.restore` takes from a checkpoint's snapshot."""
    return bytes(SAVED_MATCH.decode(stored, _Saved).match)


def stored_resource(store: Store, game: AnyGame, digest: str | None) -> Resource | None:
    if not (game.resources and digest):
        return None
    return game.resources.load(digest, lambda: store.resource(digest))


class Journal:
    """Serializes a table for storage, and restores it. `begin` and `load` are slow: call them in a
    thread."""

    def __init__(self, match_id: str, match: Match[Any], log_start: int = 0) -> None:
        self.match_id = match_id
        self.log = Log()
        self.log_start = log_start
        """How many bytes of the log have been saved and dropped from memory."""
        self.log_size_at_end: int | None = None
        self.table = Table(match, self.log, time.time)
        self.views = ViewTracker(self.table)
        self._log_allowance = _LOG_BYTES_BETWEEN_SNAPSHOTS.stop
        self._unstored: StoredResource | None = None

    @classmethod
    def begin(
        cls, game: AnyGame, players: Sequence[Player], seed: str | None, settings: Json
    ) -> Self:
        """Start a match, with a random seed by default. If the host chose the seed, players are
        told so, but not its value."""
        match = Match(game, players, secrets.randbits(128) if seed is None else seed, settings)
        if seed is not None:
            text = "The host chose the seed, and so could foresee this match."
            match.events.append(Event(match.now, "seed_chosen", text, {}, None, ()))
        journal = cls(secrets.token_urlsafe(12), match)
        if resource := match.resource:
            journal._unstored = StoredResource(resource.digest, resource.data)
        return journal

    @classmethod
    def load(cls, store: Store, match_id: str, game: AnyGame) -> Self:
        stored = store.match(match_id)
        if stored is None:
            raise Unreadable("This room's match is missing from the database.")
        saved = SAVED_MATCH.decode(stored.snapshot, _Saved)
        digest = store.pinned_digest(match_id) if game.resources else None
        kept = stored_resource(store, game, digest)
        match = Match.restore(game, bytes(saved.match), kept)
        journal = cls(match_id, match, saved.log_size)
        table = journal.table
        journal.log_size_at_end = saved.log_size_at_end
        if saved.log_size_at_end is not None:
            # The log of a finished match is its replay, so newer rules must not add to it.
            journal.log.lines.clear()
            table.log = None
        table.idempotency = [IdempotencyCache(stored) for stored in saved.replies]
        table.logged = saved.logged
        table.credits = saved.credits or table.credits
        try:
            inputs = _inputs.decode_lines(stored.inputs)
        except msgspec.DecodeError as error:
            raise Unreadable("This match's inputs are damaged.", f"{error}.") from error
        for recorded in inputs:
            try:
                table.replay(recorded)
            except Refusal as refusal:
                logger.warning("match %s: the current rules refuse an input: %s", match_id, refusal)
            journal.views.refresh()
        table.inputs.clear()
        table.events.clear()
        if match.resource and not kept:
            store.pin(match_id, StoredResource(match.resource.digest, match.resource.data))
        return journal

    @property
    def log_size(self) -> int:
        return self.log_start + len(self.log.lines)

    @property
    def checkpoint_due(self) -> bool:
        return len(self.log.lines) > self._log_allowance

    def take_inputs(self) -> bytes:
        lines = _encode_lines(self.table.inputs)
        self.table.inputs.clear()
        return lines

    def take_checkpoint(self) -> Checkpoint:
        """Refresh the views first, so that the log ends at this very state."""
        table, match = self.table, self.table.match
        start, log = self.log_start, self.log.take()
        self.log_start += len(log)
        if match.outcome and self.log_size_at_end is None:
            self.log_size_at_end = self.log_start
        saved = _Saved(
            SAVED_MATCH.version,
            msgspec.Raw(match.snapshot()),
            [cache.stored() for cache in table.idempotency],
            table.logged,
            self.log_start,
            self.log_size_at_end,
            table.credits,
        )
        snapshot = msgspec.json.encode(saved)
        summary = msgspec.json.encode(summarise(match, table.credits)) if match.outcome else None
        self._log_allowance = max(random.choice(_LOG_BYTES_BETWEEN_SNAPSHOTS), len(snapshot))
        table.inputs.clear()
        resource, self._unstored = self._unstored, None
        return Checkpoint(snapshot, start, log, summary, resource)
