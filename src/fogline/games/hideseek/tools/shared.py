"""Tools for both roles: talk, the clock's pace, and going on to the next round."""

from typing import Annotated

from pydantic import Field

from fogline.core import Call, ChatLine, tool
from fogline.games.hideseek.consensus import chat
from fogline.games.hideseek.flow import rounds
from fogline.games.hideseek.state import HideSeek
from fogline.games.hideseek.tools.result_types import Done


@tool(examples=[{"text": "The radar would halve the field."}])
def send_message(state: HideSeek, call: Call, text: ChatLine) -> Done:
    """Say something. A seeker's words go to the other seekers, and the hider's are a taunt."""
    return {"ok": True, "text": chat.say(state, call, call.seat, text)}


@tool(examples=[{"on": True}])
def fast_forward(
    state: HideSeek,
    call: Call,
    on: bool,
    keep: Annotated[bool, Field(description="Leave it on for the rest of the round.")] = False,
) -> Done:
    """Let time run 20 times faster while every seat that can act has this on or is in wait. It
    switches off when something concerns you."""
    player = state.players[call.seat]
    player.fast_forward, player.keeps_fast_forward = on, on and keep
    return {"ok": True, "text": f"Fast-forward is {'on' if on else 'off'}."}


@tool(phases=["round_end"], reveals=True)
def next_round(state: HideSeek, call: Call) -> Done:
    """Say that you are ready for the next round, or after the last round for the final scores."""
    rounds.mark_ready(state, call, call.seat)
    return {"ok": True, "text": "You are ready."}
