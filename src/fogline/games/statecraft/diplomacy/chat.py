"""Talk between nations."""

from typing import Annotated

from pydantic import Field

from fogline.core import Call, ChatLine, Seat
from fogline.games.statecraft import wakeups
from fogline.games.statecraft.records import Message
from fogline.games.statecraft.state import World
from fogline.games.statecraft.tool_checks import NationId, living_nation, order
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
        readers, heading = None, f"{name}, to everybody"
        chats = [world.public_chat, *(nation.chat for nation in world.nations)]
    else:
        living_nation(world, to)
        readers = sorted({call.seat, to})
        heading = f"{name}, privately to {'its staff' if to == call.seat else nation_name(to)}"
        chats = [world.nations[reader].chat for reader in readers]
        store_private_message(world, call.seat, to, text)
    for lines in chats:
        lines.append({**message, "number": lines[-1]["number"] + 1 if lines else 1})
        del lines[:-LINES_KEPT]
    others = [nation.seat for nation in world.living() if nation.seat != call.seat]
    for seat in others:
        if readers is None or seat in readers:
            wakeups.note_woken(world, world.nations[seat])
    data = {"said": text, "sender": call.seat, "to": to}
    call.tell("message", heading, data, to=readers, wake=others)


def store_private_message(world: World, sender: Seat, to: Seat, said: str) -> None:
    """Stores a private message, so that a spy at either nation's capital can intercept it."""
    for seat in {sender, to}:
        cables = world.nations[seat].cables
        cables.append(Message(at=world.hour, sender=sender, to=to, said=said))
        del cables[:-LINES_KEPT]


def sign_past_messages(world: World, seat: Seat, new_name: str) -> None:
    """Call this before a seat changes hands, so that earlier messages keep their author's name."""

    def signed(message: Message) -> Message:
        if message["sender"] != seat:
            return message
        line = message.copy()
        speaker = line.pop("player", world.nations[seat].player)
        return line if speaker == new_name else {**line, "player": speaker}

    world.public_chat = list(map(signed, world.public_chat))
    for nation in world.nations:
        nation.chat = list(map(signed, nation.chat))
    world.cache.revision += 1
