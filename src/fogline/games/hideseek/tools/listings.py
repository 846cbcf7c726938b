"""Lists of stations, kept short enough for a language model."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, TypeAlias, cast

from pydantic import Field

from fogline.games.hideseek.arrays import Floats
from fogline.games.hideseek.tools.result_types import CandidateList, CandidateView, StationBrief
from fogline.games.hideseek.views.parties import rounded
from fogline.rail import LatLon, RailMap, Station, distance_km

ListLimit: TypeAlias = Annotated[int, Field(ge=1, le=200, description="How many to list at most.")]


def brief(station: Station) -> StationBrief:
    view: StationBrief = {"station_id": station.id, "name": station.name}
    if station.country:
        view["country"] = station.country
    return view


def station_list(
    railmap: RailMap, stations: Sequence[Station], origin: LatLon, arrivals: Floats, most: int
) -> CandidateList:
    """List stations in order of arrival. A list that is too long is sampled evenly, so that it
    still spans the map."""

    def arrival(station: Station) -> float:
        return float(arrivals[railmap.index[station.id]])

    ordered = sorted(stations, key=arrival)
    if len(ordered) > most:
        ordered = [ordered[n * (len(stations) - 1) // max(1, most - 1)] for n in range(most)]
    listing: CandidateList = {
        "count": len(stations),
        "candidates": [
            {
                **cast(CandidateView, brief(station)),
                "km": round(distance_km(origin, station.point), 1),
                "arrive": rounded(arrival(station)) if math.isfinite(arrival(station)) else None,
            }
            for station in ordered
        ],
    }
    if countries := Counter(station.country for station in stations if station.country):
        listing["by_country"] = dict(countries.most_common())
    return listing
