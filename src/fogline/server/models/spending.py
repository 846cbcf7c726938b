"""Totals the usage of a seat's models in a match, including models that were replaced."""

from fogline.agents.models.usage import Budget, Usage
from fogline.server.persistence.room_record import SeatRecord
from fogline.server.protocol import ModelUsage, SeatUsage


def carry_over(gone: SeatRecord, new: SeatRecord) -> None:
    """Move the usage to the seat's new record. A returning model resumes its earlier count."""
    new.earlier_models = dict(gone.earlier_models)
    if gone.model and gone.model.usage != Usage():
        new.earlier_models[gone.player] = gone.model.usage
    if new.model:
        new.model.usage = new.model.spent_before = new.earlier_models.pop(new.player, Usage())


def budget_of(seat: SeatRecord, each: Budget) -> Budget:
    """Return the current model's budget. It gets a fresh allowance each time the host seats it."""
    return _raised(each, seat.model.spent_before if seat.model else Usage())


def usage_of(seat: SeatRecord, each: Budget) -> SeatUsage | None:
    by_model = seat.earlier_models | ({seat.player: seat.model.usage} if seat.model else {})
    if not by_model:
        return None
    return SeatUsage(
        usage=sum(by_model.values(), Usage()),
        budget=_raised(budget_of(seat, each), sum(seat.earlier_models.values(), Usage())),
        models=[ModelUsage(player=player, usage=usage) for player, usage in by_model.items()],
    )


def _raised(budget: Budget, by: Usage) -> Budget:
    return Budget(budget.tokens + by.tokens, round(budget.dollars + by.dollars, 6))
