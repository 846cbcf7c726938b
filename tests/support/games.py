"""Vault, a tiny game that uses every part of the contract and brings no screen.

Each seat has a secret number. A right guess at another's scores, and whoever has most points
when the time is up, or first reaches the goal, wins. Every `bell` seconds a public bell rings.
"""

from typing import Annotated

import msgspec
from pydantic import Field

from fogline.core import (
    Briefing,
    ChatLine,
    Clock,
    Game,
    Limit,
    Outcome,
    Refusal,
    Seating,
    Settings,
    tool,
)


class VaultSettings(Settings):
    seconds: int = Field(600, ge=1, title="Length", description="Seconds that a match lasts.")
    bell: int = Field(100, ge=1, title="Bell", description="Seconds between bells.")
    goal: int = Field(3, ge=1, title="Goal", description="Points that win at once.")
    patience_s: float = Field(600, gt=0, title="Patience", description="Real seconds for a dare.")
    fragile: bool = Field(False, title="Fragile", description="Saying 'break' breaks the rules.")
    crowd: bool = Field(False, title="Crowd", description="Up to 6 seats in place of 4.")


class VaultOptions(Settings):
    lucky: int = Field(0, ge=0, le=9, title="Lucky number", description="Only for show.")


class Vault(msgspec.Struct):
    seconds: int
    bell: int
    goal: int
    patience_s: float
    fragile: bool
    names: list[str]
    secrets: list[int]
    points: list[int]
    bells: int = 0
    guesses: int = 0
    dares: int = 0
    dared: bool = False
    over: bool = False


def setup(start, turn):
    seats = range(len(start.players))
    return Vault(
        **start.settings.model_dump(exclude={"crowd"}),
        names=[player.name for player in start.players],
        secrets=[turn.random("secret", seat).randint(1, 5) for seat in seats],
        points=[0 for _ in seats],
    )


@tool(phases=["open"], reveals=True, examples=[{"seat": 1, "number": 3}])
def guess(state, call, seat: int, number: Annotated[int, Field(ge=1, le=5)]):
    """Guess another seat's number."""
    if seat == call.seat or seat not in range(len(state.secrets)):
        raise Refusal("no_such_rival", "Name another seat than your own.")
    state.guesses += 1
    right = state.secrets[seat] == number
    if right:
        state.points[call.seat] += 1
        state.secrets[seat] = call.random("secret", seat).randint(1, 5)
        call.tell("cracked", "Your vault was cracked.", to=[seat])
        state.over = state.points[call.seat] >= state.goal
    return {"right": right}


@tool(roles=["keeper"])
def choose(state, call, number: Annotated[int, Field(ge=1, le=5)]):
    """Choose your own number."""
    state.secrets[call.seat] = number


@tool(examples=[{"text": "Hello"}])
def say(state, call, text: ChatLine):
    """Talk to everybody."""
    if state.fragile and text == "break":
        state.guesses = -1
        raise ZeroDivisionError("a planted fault")
    others = [seat for seat in range(len(state.names)) if seat != call.seat]
    call.tell("message", f"Seat {call.seat} speaks.", {"said": text}, wake=others)


@tool()
def dare(state, call):
    """Start a limit in real time."""
    state.dared = True


@tool(reads=True)
def peek(state, call):
    """Read your own number."""
    return {"number": state.secrets[call.seat]}


def next_due(state):
    return min((state.bells + 1) * state.bell, state.seconds)


def advance(state, turn):
    if turn.now >= state.seconds:
        state.over = True
    elif turn.now >= next_due(state):
        state.bells += 1
        turn.tell("bell", "The bell rings.")


def end_dare(state, turn, key):
    state.dared = False
    state.dares += 1
    turn.tell("dare", "The dare ran out.")


def shared_view(state):
    return {
        "names": list(state.names),
        "points": list(state.points),
        "bells": state.bells,
        "guesses": state.guesses,
        "dares": state.dares,
    }


def guessing_bot(me):
    def act(view, call):
        rivals = [seat for seat in range(len(view["points"])) if seat != me.seat]
        if view["guesses"] <= view["bells"] * len(view["points"]) + me.seat:
            call("guess", seat=me.random.choice(rivals), number=me.random.randint(1, 5))

    return act


def disguise(state, seat, rng):
    for other in range(len(state.secrets)):
        if other != seat:
            state.secrets[other] = rng.randint(1, 5)


def outcome(state):
    return Outcome(list(state.points), Outcome.ranks_by(state.points)) if state.over else None


VAULT = Game(
    id="vault",
    title="Vault",
    summary="Guess the others' numbers.",
    briefing=Briefing(text="Guess the other seats' numbers, from 1 to 5."),
    settings=VaultSettings,
    options=VaultOptions,
    seating=Seating(
        least=2,
        most=4,
        default=lambda settings: ["open", "bot"],
        limits=lambda settings: (2, 6) if settings.crowd else (2, 4),
    ),
    state=Vault,
    setup=setup,
    tools=[guess, choose, say, dare, peek],
    phase=lambda state: "finished" if state.over else "open",
    role=lambda state, seat: "keeper" if seat == 0 else "thief",
    outcome=outcome,
    clock=Clock(
        host_speeds=(1.0, 2.0, 100.0),
        limits=lambda state, _: [Limit("dare", state.patience_s, (0, 1))] if state.dared else [],
        on_limit=end_dare,
    ),
    next_due=next_due,
    advance=advance,
    shared_view=shared_view,
    seat_view=lambda state, seat: {"number": state.secrets[seat]},
    secret_view=lambda state: {"numbers": list(state.secrets)},
    bots={"bot": guessing_bot, "bot:random": guessing_bot},
    disguise=disguise,
)
