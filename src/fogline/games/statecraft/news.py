"""News for the nations, and the secret timeline that is revealed when the match ends."""

from fogline.core import Seat, Turn
from fogline.games.statecraft import wakeups
from fogline.games.statecraft.records import News, NewsKind, Report, Secret, SecretKind
from fogline.games.statecraft.state import World
from fogline.games.statecraft.world.hexes import Tile

NEWS_KEPT = 60
SECRETS_KEPT = 500
"""The most timeline entries of one kind for one nation. Later ones only add to the tallies."""


def report(
    world: World,
    turn: Turn,
    seat: Seat,
    kind: NewsKind,
    text: str,
    *,
    tile: Tile | None = None,
    nation: Seat | None = None,
    suspect: Seat | None = None,
    deal_id: int | None = None,
    alert: bool = False,
    wake: bool = False,
    review: bool = False,
) -> None:
    """Sends news to one nation. `alert` and `wake` wake its seat at once, and `review` makes the
    news count towards its next batched wake-up."""
    feed = world.nations[seat].news
    line = News(
        id=feed[-1]["id"] + 1 if feed else 1,
        at=world.hour,
        kind=kind,
        text=text,
        alert=alert,
        tile=tile,
        nation=nation,
        suspect=suspect,
    )
    if deal_id is not None:
        line["deal_id"] = deal_id
    feed.append(line)
    del feed[:-NEWS_KEPT]
    world.cache.revision += 1
    data = {"tile": tile, "nation": nation, "suspect": suspect, "alert": alert}
    reader = world.nations[seat]
    reader.has_news |= review
    if woken := (alert or wake) and reader.alive:
        wakeups.note_woken(world, reader)
    turn.tell(kind, text, data, to=[seat], wake=None if woken else ())


def announce(
    world: World,
    turn: Turn,
    kind: NewsKind,
    text: str,
    actor: Seat,
    *,
    tile: Tile | None = None,
    alerts: tuple[Seat, ...] = (),
) -> None:
    """Sends news to every nation. Only nations that have explored `tile` get the location."""
    for nation in world.nations:
        known = tile if tile in nation.seen else None
        alert = nation.seat in alerts
        report(world, turn, nation.seat, kind, text, tile=known, nation=actor, alert=alert)


def record_secret(
    world: World,
    kind: SecretKind,
    text: str,
    actor: Seat,
    target: Seat | None = None,
    *,
    tile: Tile | None = None,
    framed: Seat | None = None,
    suspect: Seat | None = None,
    read: Report | None = None,
    truth: Report | None = None,
    subject: Seat | None = None,
    lie: bool = False,
) -> None:
    """Adds an entry to the timeline that is revealed when the match ends."""
    secret = Secret(
        at=world.hour,
        kind=kind,
        text=text,
        actor=actor,
        target=target,
        tile=tile,
        framed=framed,
        suspect=suspect,
        report=read,
        truth=truth,
        lie=lie or framed is not None or truth is not None,
    )
    if subject is not None:
        secret["subject"] = subject
    nation = world.nations[actor]
    nation.count(kind)
    if nation.tallies[kind] <= SECRETS_KEPT:
        world.timeline.append(secret)
