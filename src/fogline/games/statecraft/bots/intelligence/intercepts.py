"""Reading intercepts, for the army's plans and for trust alike."""

from collections.abc import Iterable

from fogline.core import Seat
from fogline.games.statecraft.bots.memory import Intention
from fogline.games.statecraft.intelligence import cables
from fogline.games.statecraft.records import Message


def intentions(messages: Iterable[Message]) -> dict[Seat, Intention]:
    """Each sender's latest word on its wars."""
    found = {}
    for message in sorted(messages, key=lambda message: message["at"]):
        said = message["said"]
        if (plan := cables.war_plan_told(said)) or cables.NO_WAR_PLAN in said:
            found[message["sender"]] = Intention(message["at"], plan, cables.soldiers_told(said))
    return found
