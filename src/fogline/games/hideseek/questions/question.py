"""What a question is, and what each category costs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fogline.games.hideseek.state import Ask
from fogline.games.hideseek.terms import Category, PhotoSubject, QuestionId
from fogline.games.hideseek.views.scene_types import Overlay
from fogline.rail.units import Flags, Km, StationIndex


class Price(NamedTuple):
    draw: int
    keep: int
    tokens: int


PRICES: dict[Category, Price] = {
    "matching": Price(draw=3, keep=1, tokens=2),
    "relative": Price(draw=3, keep=1, tokens=2),
    "radar": Price(draw=2, keep=1, tokens=1),
    "thermometer": Price(draw=2, keep=1, tokens=1),
    "precision": Price(draw=1, keep=1, tokens=3),
    "photos": Price(draw=1, keep=1, tokens=3),
    "tentacles": Price(draw=4, keep=2, tokens=3),
}


class Split(NamedTuple):
    """The true answer and the candidates both come from this, so they can't disagree."""

    answers: tuple[str, ...]
    codes: NDArray[np.intp]
    """By station: its answer's position."""

    def answer_at(self, station: StationIndex) -> str:
        return self.answers[self.codes.item(station)]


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
    """The text with the seekers' side of it filled in."""
    overlay: Callable[[Ask, str], Overlay | None] = lambda ask, answer: None
    obstacle: Callable[[Ask], str | None] = lambda ask: None
    """Why it can't be asked from there."""
    takes: Literal["distance_km", "city"] | None = None
    radius_km: Km | None = None
    photo: PhotoSubject | None = None

    def worded(self, ask: Ask) -> str:
        return self.wording(ask) if self.wording else self.text
