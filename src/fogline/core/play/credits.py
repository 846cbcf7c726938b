"""Tracks who made each seat's moves, so that a result is never credited to the wrong player."""

from collections.abc import Iterable
from typing import Self

import msgspec

from fogline.core.contract.game import Player
from fogline.core.contract.values import Seat


class Credit(msgspec.Struct):
    """One player's share of one seat, summed over all the times that they held it."""

    name: str
    player: str
    moves: int = 0
    """The number of their calls that changed the match."""
    stand_in: str | None = None
    """If this is a bot that stood in for the seat's player, the latest reason why."""


class Credits(msgspec.Struct):
    seats: list[list[Credit]]
    """Each seat's players. The last one in each list is playing now."""

    @classmethod
    def of(cls, players: Iterable[Player]) -> Self:
        return cls([[Credit(player.name, player.kind)] for player in players])

    def playing(self, seat: Seat) -> Credit:
        return self.seats[seat][-1]

    def switch(self, seat: Seat, name: str, player: str, stand_in: str | None = None) -> None:
        """Change a seat's player. A returning player keeps their entry, so the list does not
        grow."""
        new, others = Credit(name, player, stand_in=stand_in), []
        for credit in self.seats[seat]:
            if (credit.name, credit.player) == (name, player):
                new.moves = credit.moves
            else:
                others.append(credit)
        self.seats[seat] = [*others, new]

    def if_shared(self, seat: Seat) -> list[Credit]:
        """Return the seat's players, or an empty list if it has only ever had one."""
        return self.seats[seat] if len(self.seats[seat]) > 1 else []
