"""The replay file of a finished match. It holds views, not inputs, so it still plays after the
rules change."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

import msgspec

from fogline.core.contract.resources import Resource
from fogline.core.contract.values import Json
from fogline.core.play.credits import Credit, Credits
from fogline.core.play.match import Match
from fogline.core.records.formats import Format
from fogline.core.records.log import Entry


def _allow_credits(replay: Json) -> Json:
    """Version 1 did not count moves, so its seats have no `played_by`."""
    return replay | {"version": 2}


def _allow_assets(replay: Json) -> Json:
    """Version 2 had no assets, so the replay's screen fetches them from the server."""
    return replay | {"version": 3}


REPLAY = Format("replay", version=3, migrations={1: _allow_credits, 2: _allow_assets})
MAX_ASSET_BYTES = 50_000_000
"""Larger assets are left out of the file, which then plays only on a server that has the
resource."""
_SHOWN = frozenset({"state_filter", "message", "game_event"})


class Standing(msgspec.Struct, omit_defaults=True):
    name: str
    player: str
    score: float
    rank: int
    played_by: list[Credit] = []
    """Everybody who played the seat. It is empty if the seat had only one player."""


class Summary(msgspec.Struct):
    """The results and settings of a finished match, which are stored beside its log."""

    version: int
    game: str
    title: str
    time_unit: str
    settings: dict[str, Json]
    seed: str
    seats: list[Standing]
    details: dict[str, Json]


class Replay(Summary, kw_only=True):
    format: Literal["fogline-replay"]
    assets: dict[str, msgspec.Raw] = {}
    """The assets of the match's resource, included so that the file plays on any server."""
    entries: list[Entry]


def summarise(match: Match[Any], credits: Credits | None = None) -> Summary:
    """Summarise a finished match. Pass the table's `credits` if seats may have changed players."""
    outcome = match.outcome
    assert outcome, "only a finished match has a replay"
    credits = credits or Credits.of(match.players)
    results = enumerate(zip(match.players, outcome.scores, outcome.ranks, strict=True))
    return Summary(
        version=REPLAY.version,
        game=match.game.id,
        title=match.game.title,
        time_unit=match.game.clock.unit,
        settings=match.settings.model_dump(mode="json"),
        seed=match.seed,
        seats=[
            Standing(player.name, player.kind, score, rank, credits.if_shared(seat))
            for seat, (player, score, rank) in results
        ],
        details=outcome.details,
    )


def replay_chunks(
    summary: Summary, entries: Iterable[Entry], resource: Resource | None = None
) -> Iterator[bytes]:
    """Yield the replay file in chunks. Building it as one value takes 2.6 times its size in
    memory."""
    fields = msgspec.structs.asdict(summary)
    assets = resource.assets() if resource else {}
    if sum(map(len, assets.values())) <= MAX_ASSET_BYTES:
        fields["assets"] = {name: msgspec.Raw(data) for name, data in assets.items()}
    empty = msgspec.json.encode(Replay(**fields, format="fogline-replay", entries=[]))
    yield empty.removesuffix(b"]}")
    shown = (entry for entry in entries if entry.type in _SHOWN)
    for count, entry in enumerate(shown):
        yield (b"," if count else b"") + msgspec.json.encode(entry)
    yield b"]}"


def encode_replay(
    summary: Summary, entries: Iterable[Entry], resource: Resource | None = None
) -> bytes:
    return b"".join(replay_chunks(summary, entries, resource))
