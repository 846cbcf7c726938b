"""The interface between a game and Fogline. Only the names below are public.

A game imports them from `fogline.core` itself, never from its submodules.
"""

from fogline.core.contract.analysis import Analyst
from fogline.core.contract.bots import Bot, BotSeat, CallTool
from fogline.core.contract.briefing import Briefing
from fogline.core.contract.classes import Classes, History, Solo
from fogline.core.contract.game import (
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
from fogline.core.contract.refusal import Refusal, quoted
from fogline.core.contract.resources import Resource, Resources
from fogline.core.contract.suites import Measure, Scorecard, Suite
from fogline.core.contract.tools import Arguments, ChatLine, Tool, tool
from fogline.core.contract.turn import Call, Turn
from fogline.core.contract.values import Json, Seat, Time, View
from fogline.core.play.match import Match
from fogline.core.records.formats import Format, Unreadable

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
