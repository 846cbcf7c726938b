"""The `Question` type, and how a question splits places by their answers."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fogline.games.hideseek.arrays import Flags
from fogline.games.hideseek.state import Ask
from fogline.games.hideseek.terms import Category, PhotoSubject, QuestionId
from fogline.games.hideseek.views.scene_types import Overlay, TownOverlay
from fogline.rail import Km

Side: TypeAlias = Literal["north", "south", "east", "west"]

SIDES: tuple[tuple[Side, Side], ...] = (("north", "south"), ("east", "west"))
"""For latitude, then longitude: the side where it is greater, and the other."""


class Split(NamedTuple):
    """The answer that each place would give. The hider's answer and the remaining candidates both
    come from it, so they can't disagree."""

    answers: tuple[str, ...]
    codes: NDArray[np.intp]
    """For each station, or in a town for each spot, the index of its answer in `answers`."""

    def answer_at(self, station: int) -> str:
        return self.answers[self.codes.item(station)]

    def sizes(self, among: Sequence[int]) -> list[int]:
        """Count how many of the places in `among` would give each answer, largest count first."""
        return sorted(Counter(self.codes[list(among)].tolist()).values(), reverse=True)


def either(flags: Flags, yes: str = "yes", no: str = "no") -> Split:
    return Split((no, yes), flags.astype(np.intp))


def by_value(values: Iterable[str]) -> Split:
    answers, codes = np.unique(np.array(list(values)), return_inverse=True)
    return Split(tuple(answers.tolist()), codes)


@dataclass(frozen=True, eq=False)
class Question:
    id: QuestionId
    category: Category
    text: str
    split: Callable[[Ask], Split]
    wording: Callable[[Ask], str] | None = None
    """Returns the text with the seekers' own value filled in, such as their country."""
    overlay: Callable[[Ask, str], Overlay | None] = lambda ask, answer: None
    town_overlay: Callable[[Ask, str], TownOverlay | None] = lambda ask, answer: None
    obstacle: Callable[[Ask], str | None] | None = None
    """For a question that can't be asked from everywhere, returns why it can't be asked from
    there."""
    takes: Literal["distance_km", "city"] | None = None
    radius_km: Km | None = None
    photo: PhotoSubject | None = None

    def obstacle_to(self, ask: Ask) -> str | None:
        return self.obstacle(ask) if self.obstacle else None

    def worded(self, ask: Ask) -> str:
        return self.wording(ask) if self.wording else self.text
