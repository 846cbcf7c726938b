"""Reads a `.lines` file.

    hubs: Paris, Lyon
    [SNCF | TGV | highspeed]
    30: Paris 117 Lyon 102 Marseille
    4/day: Valence 72 Die 86 Gap

A heading gives the operator, brand and class of the lines below it. A line gives how often it
runs, then its towns with the minutes between them.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from fogline.rail.builder import MapError
from fogline.rail.units import TRAIN_CLASSES, TrainClass

_HEADING = re.compile(r"\[(.+) \| (.+) \| (\w+)\]")
_SERVICE = re.compile(r"([1-9]\d*)(/day)?: (\D+(?: [1-9]\d* \D+)+)")


class Brand(NamedTuple):
    operator: str
    prefix: str  # the start of its train numbers, such as "ICE"
    train_class: TrainClass


class Service(NamedTuple):
    brand: Brand
    frequency: int  # minutes between trains, or trains a day
    daily: bool
    towns: tuple[str, ...]
    minutes: tuple[int, ...]  # from each departure to the next, so a stop's time is included


class LineSheet(NamedTuple):
    hubs: tuple[str, ...]  # where a match may start
    services: tuple[Service, ...]

    def links(self) -> set[tuple[str, str]]:
        """The pairs of towns that some train joins without a stop, each in sorted order."""
        return {(min(hop), max(hop)) for s in self.services for hop in pairwise(s.towns)}


def parse_lines(text: str, source: str) -> LineSheet:
    hubs: list[str] = []
    services: list[Service] = []
    brand: Brand | None = None
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if not line or line.startswith("#"):
            continue
        if line.startswith("hubs:"):
            hubs += map(str.strip, line.removeprefix("hubs:").split(","))
        elif (heading := _HEADING.fullmatch(line)) and heading[3] in TRAIN_CLASSES:
            brand = Brand(heading[1], heading[2], TRAIN_CLASSES[TRAIN_CLASSES.index(heading[3])])
        elif brand and (found := _SERVICE.fullmatch(line)):
            parts = re.split(r" (\d+) ", found[3])
            towns, minutes = tuple(parts[::2]), tuple(map(int, parts[1::2]))
            services.append(Service(brand, int(found[1]), bool(found[2]), towns, minutes))
        else:
            raise MapError(
                f"{source}, line {number}: expected `[operator | brand | class]`, "
                f"or below one a line like `60: Paris 117 Lyon`."
            )
    return LineSheet(tuple(hubs), tuple(services))
