"""Talk between nations."""

from typing import Annotated

from pydantic import Field

from fogline.core import Call, ChatLine, Seat
from fogline.games.statecraft import wakeups
from fogline.games.statecraft.calls import NationId, living_nation, order
from fogline.games.statecraft.records import Message
from fogline.games.statecraft.state import World
from fogline.games.statecraft.world.names import nation_name

LINES_KEPT = 50

Recipient = Annotated[NationId | None, Field(description="Leave it out to speak to everybody.")]


@order(examples=[{"text": "We want no war."}, {"text": "Shall we be allies?", "to": 1}])
def say(world: World, call: Call, text: ChatLine, to: Recipient = None) -> None:
    """Speak to everybody, or privately to one nation. A line to your own nation is a note to your
    general staff. Spies can intercept whatever is private."""
    message = Message(at=world.hour, sender=call.seat, to=to, said=text)
    name = nation_name(call.seat)
    if to is None:
        readers, stores, heading = None, [world.public_chat], f"{name}, to everybody"
    else:
        living_nation(world, to)
        readers = sorted({call.seat, to})
        stores = [world.nations[reader].cables for reader in readers]
        heading = f"{name}, privately to {'its staff' if to == call.seat else nation_name(to)}"
    for store in stores:
        store.append(message)
        del store[:-LINES_KEPT]
    others = [nation.seat for nation in world.living() if nation.seat != call.seat]
    for seat in others:
        if readers is None or seat in readers:
            wakeups.note_woken(world, world.nations[seat])
    data = {"said": text, "sender": call.seat, "to": to}
    call.tell("message", heading, data, to=readers, wake=others)


def unsigned(message: Message) -> Message:
    return Message(
        at=message["at"], sender=message["sender"], to=message["to"], said=message["said"]
    )


def keep_speakers(world: World, seat: Seat, new_name: str) -> None:
    """Before a seat changes hands: what has been said from it stays under its speaker's name."""

    def signed(message: Message) -> Message:
        if message["sender"] != seat:
            return message
        speaker = message.get("player", world.nations[seat].player)
        return unsigned(message) if speaker == new_name else {**message, "player": speaker}

    world.public_chat = list(map(signed, world.public_chat))
    for nation in world.nations:
        nation.cables = list(map(signed, nation.cables))
    world.cache.stamp += 1
