"""The roster route's options and reply."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from fogline.server.classes.rosters.entries import Entry

Question: TypeAlias = Literal["column", "header", "encoding"]


@dataclass(frozen=True)
class Choices:
    """Each field overrides a guess. Columns and sheets are counted from 0."""

    column: int | Literal["all"] | None = None
    header: bool | None = None
    encoding: str | None = None
    sheet: int | None = None


@dataclass
class Reading:
    encoding: str
    sample: list[str]
    """Some names as they read in that encoding."""


@dataclass
class Roster:
    names: list[str]
    rows: list[Entry]
    columns: list[str]
    """The cells of the top row, which is the first under any titles."""
    column: int
    all_cells: bool
    """Whether every cell is a child, and has an entry of its own in `rows`."""
    header: bool
    """Whether the top row is a heading."""
    unsure: list[Question]
    notes: list[str] = field(default_factory=list)
    encoding: str | None = None
    readings: list[Reading] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)
    sheet: int = 0
