"""Promises, which are never enforced. The match records both whether each was kept and whether its
holder thinks so. A false flag can make the two differ."""

from fogline.core import Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy import conduct, lies, wording
from fogline.games.statecraft.diplomacy.records import PROMISES, PromiseKind, Terms
from fogline.games.statecraft.economy import opinion
from fogline.games.statecraft.state import Promise, World
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world.names import nation_name

PROMISE_DAYS = 30
DAYS_TO_LEAVE = 3
"""How long an army that is at the border has to leave, after a promise to keep out."""
CERTAINTY_OF_BLAME = 0.4
"""A breach that is known only from blame for sabotage weighs less, as it may be a false flag."""
NIGHTS_CAMPED = 2
"""An army that is gone by the next midnight was only passing."""


def make(world: World, giver: Seat, holder: Seat, terms: Terms) -> None:
    for kind in PROMISES:
        if kind in terms:
            pact = terms["join_war"] if kind == "join_war" else None
            until = pact["by_day"] * DAY if pact else world.hour + PROMISE_DAYS * DAY
            enemy = pact["nation"] if pact else None
            world.promises.append(Promise(kind, giver, holder, world.hour, until, enemy))


def find(world: World, giver: Seat, holder: Seat, kind: PromiseKind) -> Promise | None:
    wanted = giver, holder, kind
    return next((p for p in world.promises if (p.giver, p.holder, p.kind) == wanted), None)


def note_spying(world: World, spy: Seat, target: Seat) -> None:
    if promise := find(world, spy, target, "no_spying"):
        _break(world, promise, "sent in its spies")


def note_blame(world: World, turn: Turn, victim: Seat, suspect: Seat) -> None:
    if promise := find(world, suspect, victim, "no_spying"):
        _see_broken(world, turn, promise, CERTAINTY_OF_BLAME)


def note_war(world: World, turn: Turn, attacker: Seat, victim: Seat) -> None:
    """A new war fulfils promises to join it, breaks the attacker's promise to keep out, and
    releases the victim from its promises to the attacker."""
    for promise in list(world.promises):
        if {promise.giver, promise.enemy} == {attacker, victim}:
            _close(world, turn, promise)
        elif (promise.giver, promise.holder) == (victim, attacker):
            world.promises.remove(promise)
        elif (promise.giver, promise.holder, promise.kind) == (attacker, victim, "keep_out"):
            _break_openly(world, turn, promise, "declared war")


def note_army(world: World, turn: Turn, promise: Promise, *, there: bool, seen: bool) -> None:
    """Checks a promise to keep out. It runs each midnight."""
    if world.hour - promise.made >= DAYS_TO_LEAVE * DAY:
        promise.nights_there = promise.nights_there + 1 if there else 0
        promise.nights_seen = promise.nights_seen + 1 if seen else 0
        if promise.nights_there >= NIGHTS_CAMPED:
            _break(world, promise, "camped an army at its border")
        elif there and not promise.broken:
            text = (
                f"Your army is at the border of {nation_name(promise.holder)}. If it is still "
                "there next midnight, you break your promise to keep out."
            )
            news.report(
                world, turn, promise.giver, "border", text, nation=promise.holder, wake=True
            )
        if promise.nights_seen >= NIGHTS_CAMPED:
            _see_broken(world, turn, promise)


def expire(world: World, turn: Turn) -> None:
    for promise in [promise for promise in world.promises if promise.until <= world.hour]:
        if promise.kind == "join_war":
            _break_openly(world, turn, promise, "let the day pass")
        else:
            _close(world, turn, promise)


def settle_all(world: World) -> None:
    """Counts the remaining promises when the match ends. A promised war that was not yet due counts
    as neither kept nor broken."""
    for promise in world.promises:
        if promise.kind != "join_war" and not promise.broken:
            _count_kept(world, promise)
    world.promises = []


def release(world: World, fallen: Seat) -> None:
    world.promises = [p for p in world.promises if fallen not in (p.giver, p.holder, p.enemy)]


def _close(world: World, turn: Turn, promise: Promise) -> None:
    world.promises.remove(promise)
    giver, holder = promise.giver, promise.holder
    if not promise.broken:
        _count_kept(world, promise)
    if not promise.seen_broken:
        conduct.note(world, holder, giver, "kept_promise")
        doubt = "" if promise.kind == "join_war" else ", as far as you know"
        text = f"{nation_name(giver)} kept its {_words(promise)}{doubt}."
        news.report(world, turn, holder, "promise", text, nation=giver)
    text = f"Your {_words(promise)}, given to {nation_name(holder)}, has ended."
    news.report(world, turn, giver, "promise", text, nation=holder)


def _count_kept(world: World, promise: Promise) -> None:
    world.nations[promise.giver].count("promises_kept")
    text = f"{nation_name(promise.giver)} kept its {_words(promise)}"
    text += f", given to {nation_name(promise.holder)}"
    text += ", but was thought to have broken it." if promise.seen_broken else "."
    news.record_secret(world, "promise", text, promise.giver, promise.holder, subject=promise.enemy)


def _break(world: World, promise: Promise, how: str) -> None:
    if not promise.broken:
        promise.broken = True
        giver, holder = promise.giver, promise.holder
        world.nations[giver].count("promises_broken")
        world.cache.revision += 1
        lies.note_offence(world, giver, "broken_promise", holder)
        text = (
            f"{nation_name(giver)} broke its {_words(promise)}, given to {nation_name(holder)}: "
            f"it {how}."
        )
        news.record_secret(world, "breach", text, giver, holder, subject=promise.enemy)


def _see_broken(world: World, turn: Turn, promise: Promise, certainty: float = 1.0) -> None:
    if not promise.seen_broken:
        promise.seen_broken = True
        giver, holder = promise.giver, promise.holder
        conduct.note(world, holder, giver, "broke_promise", certainty)
        opinion.remember(world, holder, giver, "Broke a promise", -12 * certainty)
        text = f"{nation_name(giver)} has broken its {_words(promise)}."
        news.report(world, turn, holder, "promise", text, nation=giver, alert=True)


def _break_openly(world: World, turn: Turn, promise: Promise, how: str) -> None:
    _break(world, promise, how)
    _see_broken(world, turn, promise)
    _close(world, turn, promise)


def _words(promise: Promise) -> str:
    return wording.promise(promise.kind, promise.enemy)
