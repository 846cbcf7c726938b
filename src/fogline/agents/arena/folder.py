"""A tournament's folder. Files are replaced atomically, so it stays valid if the process is
killed."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import msgspec
from msgspec.structs import replace

from fogline.agents.arena.schedule import Configuration, Plan
from fogline.agents.models.usage import Usage
from fogline.core import Json, Refusal, Resource
from fogline.core.contract.game import AnyGame
from fogline.core.contract.refusal import quoted
from fogline.core.records.formats import Format, Unreadable


def _add_configurations_and_suite(manifest: Json) -> Json:
    plan = manifest.get("plan")
    if isinstance(plan, dict):
        plan |= {"configurations": {}, "suite": None}
    return manifest | {"version": 2, "awaited": []}


def _add_resource(manifest: Json) -> Json:
    """Version 2 stored no resource. The folder adopts the one in use when it is next opened."""
    return manifest | {"version": 3, "resource": None}


MANIFEST = Format(
    "arena ledger", version=3, migrations={1: _add_configurations_and_suite, 2: _add_resource}
)
RESULT = Format("arena match", version=1)


class SeatResult(msgspec.Struct):
    player: str
    score: float
    rank: int
    tallies: dict[str, float]
    usage: Usage | None
    stand_in: str | None
    """Why a bot had to step in."""


class MatchResult(msgspec.Struct, kw_only=True):
    version: int = RESULT.version
    number: int
    seed: int
    seats: list[SeatResult]
    details: dict[str, Json]
    replay: str
    log: str | None

    @property
    def counts(self) -> bool:
        """A match with a stand-in does not count, since the bot also affects the other seats'
        results."""
        return not any(seat.stand_in for seat in self.seats)


class _Manifest(msgspec.Struct):
    version: int
    plan: Plan
    spent: dict[str, Usage]
    awaited: list[str]
    resource: str | None
    """The digest of the resource, such as the map, that every match uses."""


class Folder:
    def __init__(self, path: Path, plan: Plan) -> None:
        self.path = path
        self.plan = plan
        self.spent: dict[str, Usage] = {}
        """Usage by player, including matches that were interrupted."""
        self.results: dict[int, MatchResult] = {}
        self.awaited: list[str] = []
        """The players that `--stop-early` last compared. This is stored because, once results could
        have stopped the tournament, every later report needs the sequential interval."""
        self.resource: Resource | None = None
        self._digest: str | None = None

    @property
    def total_spent(self) -> Usage:
        return sum(self.spent.values(), Usage())

    def await_verdict(self, players: Sequence[str]) -> None:
        self.awaited = list(players)
        self._write_manifest()

    def spend(self, player: str, usage: Usage) -> None:
        self.spent[player] = self.spent.get(player, Usage()) + usage
        self._write_manifest()

    def add(self, result: MatchResult) -> None:
        """Mark the match as played. Write its other files before calling this."""
        self.write(f"matches/{result.number:04}.json", msgspec.json.encode(result))
        self.results[result.number] = result

    def write(self, name: str, data: bytes) -> None:
        self.write_pieces(name, [data])

    def write_pieces(self, name: str, pieces: Iterable[bytes]) -> None:
        target = self.path / name
        target.parent.mkdir(exist_ok=True)
        draft = target.with_name(f".{target.name}.part")
        with draft.open("wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        try:
            draft.replace(target)
        except PermissionError:
            # Windows cannot replace a file that is open, such as a CSV file in Excel.
            raise OSError(
                f"{target} cannot be replaced. Close any program that has it open, and run the "
                "same command again."
            ) from None

    def store_resource(self, resource: Resource | None) -> None:
        """Store the resource from `resource_for`, which all the tournament's matches will use."""
        self.resource = resource
        if resource:
            if not (self.path / _file_of(resource.digest)).is_file():
                self.write(_file_of(resource.digest), resource.data)
            self._digest = resource.digest
            self._write_manifest()

    def _write_manifest(self) -> None:
        manifest = _Manifest(MANIFEST.version, self.plan, self.spent, self.awaited, self._digest)
        self.write("arena.json", msgspec.json.encode(manifest))

    def _read(self, defaults: dict[str, Json]) -> None:
        path = self.path / "arena.json"
        try:
            if not path.exists():
                if any(not each.name.startswith(".") for each in self.path.iterdir()):
                    raise ValueError(f"{self.path} holds other files. Choose an empty --out.")
                self._write_manifest()
            manifest = MANIFEST.decode(path.read_bytes(), _Manifest)
            self._check_plan(replace(manifest.plan, settings=defaults | manifest.plan.settings))
            self.spent, self.awaited = manifest.spent, manifest.awaited
            self._digest = manifest.resource
            for path in self.path.glob("matches/[0-9]*.json"):
                result = RESULT.decode(path.read_bytes(), MatchResult)
                self.results[result.number] = result
        except Unreadable as error:
            raise Unreadable(f"{path}: {error}") from error

    def _check_plan(self, began: Plan) -> None:
        if difference := _difference(began, self.plan):
            raise ValueError(
                f"{self.path} holds another tournament, with {difference}. "
                "Use the same, or another --out."
            )


def resource_for(path: Path, game: AnyGame, plan: Plan) -> Resource | None:
    """Return the resource that this folder's tournament began with, or else the current one."""
    settings, digest = game.parse_settings(plan.settings), None
    # Ignore errors here: `open_folder` reports a manifest that is unreadable or mismatched.
    with suppress(OSError, Unreadable):
        manifest = MANIFEST.decode((path / "arena.json").read_bytes(), _Manifest)
        began = manifest.plan
        if began.game == plan.game and plan.settings | began.settings == plan.settings:
            digest = manifest.resource
    if not (game.resources and digest):
        return game.load_for(settings)
    file = path / _file_of(digest)
    if kept := game.resources.load(digest, lambda: file.read_bytes() if file.is_file() else None):
        return kept
    with suppress(Refusal):
        if (chosen := game.resources.choose(settings)).digest == digest:
            return chosen
    raise ValueError(
        f"{file} is missing, and holds what this tournament is played on, such as its map. "
        "Put it back to continue."
    )


def _file_of(digest: str) -> str:
    return f"resources/{Path(digest).name}"


def trajectories_of(number: int) -> str:
    """Return the path of the file that holds one match's part of `trajectories.jsonl`."""
    return f"trajectories/{number:04}.jsonl.gz"


def _difference(began: Plan, now: Plan) -> str | None:
    """Describe the first way in which the original plan differs from this one, if any."""
    if began.game == now.game and began.suite != now.suite:
        suite = began.suite
        return f"the suite {suite.name}, in the seats {_json(suite.seats)}" if suite else "no suite"
    for field in ("game", "settings", "players", "seats", "seed"):
        if (before := getattr(began, field)) != getattr(now, field):
            return f"the {field} {_json(before)}"
    for name in began.players:
        was, has = _fields(began.configurations, name), _fields(now.configurations, name)
        for key, value in was.items():
            if value != has[key]:
                shown = quoted(value) if isinstance(value, str) else _json(value)
                had = f"no {key}" if value in (None, "") else f"the {key} {shown}"
                return f"{had} for {quoted(name)}"
    return None


def _fields(configurations: Mapping[str, Configuration], name: str) -> dict[str, Json]:
    configuration = configurations.get(name, Configuration(name))
    return {"player": configuration.player, **msgspec.structs.asdict(configuration.options)}


def _json(value: Json) -> str:
    return msgspec.json.encode(value).decode()


@contextmanager
def open_folder(path: Path, plan: Plan, defaults: dict[str, Json]) -> Iterator[Folder]:
    """Start or resume the tournament in this folder. A setting that was added to the game after the
    tournament began is assumed to have had its value in `defaults`."""
    if path.exists() and not path.is_dir():
        raise ValueError(f"{path} is a file. --out takes a folder.")
    path.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(path / ".lock", blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise ValueError(f"Another arena is running in {path}.") from None
    try:
        folder = Folder(path, plan)
        folder._read(defaults)
        yield folder
    finally:
        lock.release()
