"""Bots play a match in lockstep, with no server."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from fogline.core.contract.bots import Bot, BotSeat
from fogline.core.contract.game import AnyGame, Player
from fogline.core.contract.refusal import Refusal
from fogline.core.contract.resources import Resource
from fogline.core.contract.rng import private_random
from fogline.core.contract.values import Json, Seat
from fogline.core.play.lockstep import Lockstep
from fogline.core.play.match import Match
from fogline.core.play.table import Table


def make_bot(match: Match[Any], seat: Seat, name: str) -> Bot:
    random = private_random(match.seed, f"bot/{seat}/{match.elapsed}")
    return match.game.bot_named(name)(BotSeat(seat, match.settings, random, match.resource))


def bot_match(
    game: AnyGame,
    names: Sequence[str],
    seed: int,
    settings: Mapping[str, Json] | None = None,
    resource: Resource | None = None,
) -> Match[Any]:
    for name in names:
        game.bot_named(name)
    players = [Player(f"Bot {seat + 1}", name) for seat, name in enumerate(names)]
    return Match(game, players, seed, settings, resource)


def default_bots(game: AnyGame, settings: Mapping[str, Json]) -> list[str]:
    """The game's usual seats, with a bot in place of each person."""
    seats = game.seating.default(game.parse_settings(settings))
    return ["bot" if name == "open" else name for name in seats]


def take_turn(table: Table, seat: Seat, bot: Bot) -> None:
    """Run one turn of a bot: give it its view, let it call tools, and make its seat wait again."""

    def call(tool: str, /, **arguments: Json) -> Json:
        return table.call(seat, tool, arguments)

    table.wakeups.take_events(seat)
    until = None
    with suppress(Refusal):
        until = bot(table.match.view(seat), call)
    table.wakeups.sleep(seat, until)


def steps(table: Table, bots: Mapping[Seat, Bot] | None = None) -> Iterator[None]:
    """Play to the end, yielding after each bot's turn and each jump of the clock.

    By default each seat is played by the bot that its player names.
    """
    match, lockstep = table.match, Lockstep(table)
    if bots is None:
        bots = {seat: make_bot(match, seat, match.players[seat].kind) for seat in match.seats}
    while not match.outcome:
        if turn := lockstep.next_turn():
            if turn.stalled:
                raise lockstep.stuck()
            take_turn(table, turn.seat, bots[turn.seat])
        yield


def play_out(match: Match[Any], watch: Callable[[Table], None] | None = None) -> Table:
    """Play to the end. `watch` is called with the table after every step."""
    table = Table(match)
    for _ in steps(table):
        if watch:
            watch(table)
    return table
