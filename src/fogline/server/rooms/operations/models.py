"""Operations on a room's language models: their keys, and what they have used."""

from fogline.core import Json
from fogline.server.models.api_keys import Credentials
from fogline.server.models.choices import try_model
from fogline.server.protocol import ModelChoices, ModelVerdict
from fogline.server.rooms.operations.permissions import Caller, operation


@operation("host")
async def keys(caller: Caller, credentials: Credentials) -> None:
    caller.room.models.keys.restore(caller.room.record.seats, caller.identity, credentials)


@operation("anybody", changes_room=False)
async def forget_keys(caller: Caller, credentials: Credentials) -> Json:
    """Anybody who knows a key may delete it, since its owner may have left their seat."""
    caller.room.models.keys.forget(credentials)
    described = caller.room.describe()
    await caller.room.outbox.committed()
    return described


@operation("host", changes_room=False)
async def test_model(
    caller: Caller, player: str, model: ModelChoices | None, credentials: Credentials
) -> ModelVerdict:
    config, held = caller.room.services.config, caller.room.models.keys
    return await try_model(config, player, model, credentials, held, caller.identity)


@operation("anybody", changes_room=False)
async def usage(caller: Caller) -> Json:
    """Usage reveals how busy a model is, so while people are playing only the host may see it."""
    room, record = caller.room, caller.room.record
    room.presence.mark_observed()
    if record.status == "playing" and not (record.open_book or record.is_host(caller.person)):
        return [None for _ in record.seats]
    used = room.models.usage()
    await room.outbox.committed()
    return used
