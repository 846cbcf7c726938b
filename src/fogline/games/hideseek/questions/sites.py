"""Sets of named points, such as airports, and which of them is nearest."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fogline.games.hideseek.arrays import Floats
from fogline.games.hideseek.views.scene_types import Nearer
from fogline.rail import LatLon, Place, RailMap, Station, distances_km

# A site's Voronoi cell is drawn from only this many of its nearest neighbours.
_NEIGHBOURS = 24


class Sites:
    def __init__(self, places: Sequence[Place | Station]) -> None:
        twice = {name for name, count in Counter(p.name for p in places).items() if count > 1}
        self.names = [f"{p.name} ({p.id})" if p.name in twice else p.name for p in places]
        self.points = [place.point for place in places]
        self._lats = np.array([place.lat for place in places])
        self._lons = np.array([place.lon for place in places])

    def __len__(self) -> int:
        return len(self.names)

    def distances(self, point: LatLon) -> Floats:
        return distances_km(point, self._lats, self._lons)

    def nearest(self, point: LatLon) -> int:
        return int(self.distances(point).argmin())

    def nearest_of(self, among: Sequence[int], lats: Floats, lons: Floats) -> NDArray[np.intp]:
        """For each point, return the index in `among` of its nearest site."""
        table = np.array([distances_km(self.points[site], lats, lons) for site in among])
        nearest: NDArray[np.intp] = table.argmin(axis=0)
        return nearest

    def cell(self, site: int, among: Sequence[int]) -> Nearer:
        away = self.distances(self.points[site])
        neighbours = sorted((other for other in among if other != site), key=away.item)[
            :_NEIGHBOURS
        ]
        return {"site": self.points[site], "others": [self.points[other] for other in neighbours]}


def places(railmap: RailMap, kind: str) -> Sites:
    return Sites([place for place in railmap.places if place.kind == kind])
