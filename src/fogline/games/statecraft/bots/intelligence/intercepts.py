"""Parses intercepted messages, for both war planning and trust."""

from collections.abc import Iterable

from fogline.core import Seat
from fogline.games.statecraft.bots.memory import Intention
from fogline.games.statecraft.intelligence import set_phrases
from fogline.games.statecraft.records import Message


def intentions(messages: Iterable[Message]) -> dict[Seat, Intention]:
    """Each sender's most recent statement about its war plans."""
    found = {}
    for message in sorted(messages, key=lambda message: message["at"]):
        said = message["said"]
        if (plan := set_phrases.parse_war_plan(said)) or set_phrases.NO_WAR_PLAN in said:
            found[message["sender"]] = Intention(
                message["at"], plan, set_phrases.parse_soldiers(said)
            )
    return found
