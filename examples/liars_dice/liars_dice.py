"""Liar's Dice: bid on everybody's dice while seeing only your own."""

from pathlib import Path
from random import Random
from typing import Annotated, Any

from msgspec import Struct
from pydantic import Field

import fogline.core as fog


class Settings(fog.Settings):
    dice: int = Field(3, ge=1, le=5, title="Dice", description="How many each player starts with.")


class Table(Struct):
    names: list[str]
    cups: list[list[int]]
    to_play: fog.Seat = 0
    bid: tuple[int, int] = (0, 6)  # how many, and of which face
    bidder: fog.Seat | None = None


def setup(start: fog.Setup[Settings], turn: fog.Turn) -> Table:
    names = [player.name for player in start.players]
    table = Table(names, [[1] * start.settings.dice for _ in names])
    roll(table, turn)
    return table


def roll(table: Table, turn: fog.Turn) -> None:
    for seat, cup in enumerate(table.cups):
        cup[:] = sorted(turn.random("cup", seat).choices(range(1, 7), k=len(cup)))
    table.bid, table.bidder = (0, 6), None


def check_turn(table: Table, call: fog.Call) -> None:
    if call.seat != table.to_play:
        raise fog.Refusal("not_your_turn", "It is not your turn.", "Call wait until it is.")


@fog.tool(examples=[{"count": 2, "face": 6}])
def bid(table: Table, call: fog.Call, count: int, face: Annotated[int, Field(ge=1, le=6)]) -> None:
    """Claim that all the cups together hold at least `count` dice that show `face`."""
    check_turn(table, call)
    if (count, face) <= table.bid or count > sum(map(len, table.cups)):
        raise fog.Refusal("bad_bid", "Bid more dice or a higher face, up to the dice in play.")
    table.bid, table.bidder = (count, face), call.seat
    table.to_play = (call.seat + 1) % len(table.cups)
    text = f"{table.names[call.seat]} bids {count} of face {face}."
    call.tell("bid", text, {"seat": call.seat, "count": count, "face": face}, wake=[table.to_play])


@fog.tool(reveals=True)
def challenge(table: Table, call: fog.Call) -> None:
    """Call the last bid a lie. Whoever was wrong loses a die, and all roll again."""
    check_turn(table, call)
    if table.bidder is None:
        raise fog.Refusal("no_bid", "Nobody has bid yet. Make the first bid.")
    count, face = table.bid
    found = sum(cup.count(face) for cup in table.cups)
    table.to_play = loser = call.seat if found >= count else table.bidder
    held = "; ".join(" ".join(map(str, cup)) for cup in table.cups)
    text = f"{table.names[call.seat]} challenges. The cups held {held}."
    data = {"seat": call.seat, "count": count, "face": face, "loser": loser, **all_cups(table)}
    call.tell("challenge", f"{text} {table.names[loser]} loses a die.", data)
    table.cups[loser].pop()
    roll(table, call)


def outcome(table: Table) -> fog.Outcome | None:
    dice = [float(len(cup)) for cup in table.cups]
    return None if all(dice) else fog.Outcome(dice, fog.Outcome.ranks_by(dice))


def shared_view(table: Table) -> fog.View:
    count, face = table.bid
    players = zip(table.names, table.cups, strict=True)
    return {
        "players": [{"name": name, "dice": len(cup)} for name, cup in players],
        "to_play": table.to_play,
        "bid": {"count": count, "face": face} if count else None,
    }


def all_cups(table: Table) -> fog.View:
    return {"cups": [list(cup) for cup in table.cups]}


def disguise(table: Table, seat: fog.Seat, random: Random) -> None:
    for cup in table.cups[:seat] + table.cups[seat + 1 :]:
        cup[:] = random.choices(range(1, 7), k=len(cup))


def bot(me: fog.BotSeat[Settings], *, thinks: bool = True) -> fog.Bot:
    def act(view: Any, call: fog.CallTool) -> None:
        if view["to_play"] != me.seat:
            return
        cup, last = view["cup"], view["bid"] or {"count": 0, "face": 6}
        dice = sum(player["dice"] for player in view["players"])
        expected = cup.count(last["face"]) + (dice - len(cup)) / 6
        doubts = last["count"] > expected + 0.5 if thinks else me.random.random() < 0.3
        if view["bid"] and (doubts or last["count"] == dice):
            call("challenge")
        else:
            face = max(cup, key=cup.count) if thinks else me.random.randint(1, 6)
            call("bid", count=last["count"] + (face <= last["face"]), face=face)

    return act


def rename(table: Table, seat: fog.Seat, name: str) -> None:
    table.names[seat] = name


GAME: fog.Game[Table, Settings] = fog.Game(
    id="liars_dice",
    title="Liar's Dice",
    summary="Bid on everybody's dice while seeing only your own.",
    briefing=fog.Briefing(
        text="When `to_play` is your seat, raise the bid or challenge it. The match ends when "
        "somebody has no dice left, and whoever has most wins.",
        to_decide=lambda view: view["to_play"] == view["seat"],
    ),
    settings=Settings,
    seating=fog.Seating(least=2, most=6, default=lambda settings: ["open", "bot"]),
    state=Table,
    setup=setup,
    tools=[bid, challenge],
    phase=lambda table: "bidding" if all(table.cups) else "finished",
    outcome=outcome,
    rename=rename,
    clock=fog.Clock(bot_pause_s=1.5),
    shared_view=shared_view,
    seat_view=lambda table, seat: {"cup": list(table.cups[seat])},
    secret_view=all_cups,
    screen=Path(__file__).with_name("liars_dice.js"),
    bots={"bot": bot, "bot:random": lambda me: bot(me, thinks=False)},
    disguise=disguise,
)
