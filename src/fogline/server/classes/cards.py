"""Printed cards. A card's token opens one child's own practice, and nothing else of the class.

The token is derived from the teacher's token, so cards can be reprinted although only hashes are
stored. It does not contain the class's code, which reveals every name while the door is open.
"""

from contextlib import suppress

from fogline.core import Json, Refusal
from fogline.server.classes import heats, store
from fogline.server.classes.record import Child, ClassRecord, solo_of
from fogline.server.rooms.hub import Hub
from fogline.server.tokens import code_of, derived_token, new_code, token_hash

_KEY_LENGTH = 12


async def issue(hub: Hub, code: str, teacher_token: str) -> Json:
    """Returns a card token for every child. A card that was issued before keeps its token."""

    def issue_all(record: ClassRecord) -> Json:
        solo_of(record.game)
        key = record.card_key = record.card_key or new_code(_KEY_LENGTH)
        cards = []
        for child in record.children:
            token = derived_token(key, teacher_token, f"card {child.id} {child.cards_replaced}")
            child.card_hash = token_hash(token)
            cards.append({"child": child.id, "token": token})
        return {"cards": cards}

    record, cards = await store.change(hub.store, code, issue_all)
    assert record.card_key
    await store.index_card_key(hub.store, code, record.card_key)
    return cards


async def replace(hub: Hub, code: str, child_id: int) -> None:
    """The old card stops working at once, even in the middle of a practice."""

    def cancel(record: ClassRecord) -> Child:
        child = record.child(child_id)
        child.cards_replaced, child.card_hash = child.cards_replaced + 1, None
        return child

    await end_practice(hub, *await store.change(hub.store, code, cancel))


async def end_practice(hub: Hub, record: ClassRecord, child: Child) -> ClassRecord:
    """Stops the child's unfinished practice, if any. Its answers count, and the device that was
    playing loses its seat."""
    if practice := record.practice_of(child):
        with suppress(Refusal):
            await heats.hand_seat(hub, practice, child, None)
        return await heats.refresh(hub, record, [practice], stop=True)
    return record


async def describe(hub: Hub, token: str) -> Json:
    return await _card_reply(hub, await _refreshed_class(hub, token), token)


async def practise(hub: Hub, token: str, address: str) -> Json:
    """Starts a practice, or resumes the unfinished one on the device that asks."""
    record = await _refreshed_class(hub, token)
    child = _child_with_card(record, token)
    if record.practice_of(child) is None:
        try:
            record = await heats.start_practice(hub, record, child, address)
        except Refusal as refusal:
            if refusal.code != "class_changed":
                raise
            record = await _refreshed_class(hub, token)
    return await _card_reply(hub, record, token)


async def _refreshed_class(hub: Hub, token: str) -> ClassRecord:
    record = await store.read_by_card_key(hub.store, code_of(token))
    if record is None:
        raise _bad_card()
    practice = record.practice_of(_child_with_card(record, token))
    return await heats.refresh(hub, record, [practice] if practice else [])


async def _card_reply(hub: Hub, record: ClassRecord, token: str) -> Json:
    """The reply to a card's holder. It omits the class's title, which is often the teacher's
    name."""
    child = _child_with_card(record, token)
    practice = record.practice_of(child)
    return {
        "game": record.game,
        "child": child.id,
        "name": child.name,
        "practices": child.practices,
        "practice": practice and await heats.seat_for(hub, practice, child, token),
    }


def _child_with_card(record: ClassRecord, token: str) -> Child:
    card = token_hash(token)
    for child in record.children:
        if child.card_hash == card:
            return child
    raise _bad_card()


def _bad_card() -> Refusal:
    return Refusal(
        "invalid_card", "This card does not work any more. Ask your teacher for a new one."
    )
