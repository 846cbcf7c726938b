"""The interface between a game and Fogline. Only the names below are public.

A game imports them from `fogline.core` itself, never from its submodules.
"""

from fogline.core.analysis import Analyst
from fogline.core.bots import Bot, BotSeat, CallTool
from fogline.core.briefing import Briefing
from fogline.core.classes import Classes, History, Solo
from fogline.core.formats import Format, Unreadable
from fogline.core.game import (
    Attention,
    Clock,
    Game,
    Limit,
    Outcome,
    Player,
    Seating,
    Settings,
    Setup,
)
from fogline.core.match import Match
from fogline.core.refusal import Refusal, quoted
from fogline.core.resources import Resource, Resources
from fogline.core.suites import Measure, Scorecard, Suite
from fogline.core.tools import Arguments, ChatLine, Tool, tool
from fogline.core.turn import Call, Turn
from fogline.core.values import Json, Seat, Time, View

__all__ = [
    "Analyst",
    "Arguments",
    "Attention",
    "Bot",
    "BotSeat",
    "Briefing",
    "Call",
    "CallTool",
    "ChatLine",
    "Classes",
    "Clock",
    "Format",
    "Game",
    "History",
    "Json",
    "Limit",
    "Match",
    "Measure",
    "Outcome",
    "Player",
    "Refusal",
    "Resource",
    "Resources",
    "Scorecard",
    "Seat",
    "Seating",
    "Settings",
    "Setup",
    "Solo",
    "Suite",
    "Time",
    "Tool",
    "Turn",
    "Unreadable",
    "View",
    "quoted",
    "tool",
]
