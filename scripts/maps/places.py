"""The landmarks that questions ask about: airports, big cities and capitals."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from fogline.rail.geometry import distance_km
from fogline.rail.network import Place
from scripts.maps import sources
from scripts.maps.sources import Town

COUNTRIES = {
    "AT": "Austria", "BE": "Belgium", "BG": "Bulgaria", "CH": "Switzerland", "CZ": "Czechia",
    "DE": "Germany", "DK": "Denmark", "ES": "Spain", "FR": "France", "GB": "United Kingdom",
    "HR": "Croatia", "HU": "Hungary", "IT": "Italy", "LT": "Lithuania", "LU": "Luxembourg",
    "MC": "Monaco", "NL": "Netherlands", "NO": "Norway", "PL": "Poland", "PT": "Portugal",
    "RO": "Romania", "RS": "Serbia", "SE": "Sweden", "SI": "Slovenia", "SK": "Slovakia",
}  # fmt: skip

# The data set does not say which airports are large, so this choice is model-written.
_AIRPORTS = """
VIE SZG INN GRZ BRU CRL SOF ZRH GVA BSL PRG BRQ FRA MUC BER DUS HAM CGN STR HAJ NUE LEJ BRE DRS DTM
CPH BLL AAL MAD BCN AGP ALC VLC SVQ BIO SCQ OVD ZAZ CDG ORY NCE LYS MRS TLS BOD NTE LIL MPL SXB BES
RNS BIQ CFE LHR LGW STN MAN BHX EDI GLA BRS NCL LPL LBA EMA ABZ INV SOU CWL EXT NWI ZAG SPU BUD DEB
FCO MXP BGY VCE NAP BLQ PSA BRI TRN VRN FLR GOA TRS SUF PSR AOI VNO LUX AMS EIN RTM OSL BGO TRD WAW
KRK GDN KTW WRO POZ RZE SZZ LIS OPO FAO OTP CLJ TSR BEG ARN GOT MMX LJU BTS KSC
"""
_BIG_CITY = 300_000
_SUBURB_KM = 15


def slug(name: str) -> str:
    plain = name.lower().translate(str.maketrans({"ł": "l", "ø": "o", "æ": "ae", "ß": "ss"}))
    letters = unicodedata.normalize("NFKD", plain.replace("'", "").replace(".", " "))
    return "-".join(re.findall("[a-z0-9]+", re.sub("[\u0300-\u036f]", "", letters)))


def landmarks(folder: Path, towns: Sequence[Town], names: Mapping[Town, str]) -> list[Place]:
    """List the landmarks. `names` gives the maps' name for a town, where it differs from
    GeoNames'."""
    airports = sources.airports(folder)
    places = []
    for code in sorted(_AIRPORTS.split()):
        row = airports[code]
        point = round(float(row["lat"]), 4), round(float(row["lon"]), 4)
        places.append(Place(code, "airport", row["name"], *point, COUNTRIES[row["country"]]))
    ours = [town for town in towns if town.country in COUNTRIES]
    for town in _big_cities(ours):
        name = names.get(town, town.name)
        places.append(Place(slug(name), "city", name, *town.point, COUNTRIES[town.country]))
    for town in ours:
        if town.kind == "PPLC":
            name, country = names.get(town, town.name), COUNTRIES[town.country]
            places.append(Place(f"capital-{slug(name)}", "capital", name, *town.point, country))
    return places


def _big_cities(towns: Sequence[Town]) -> Iterator[Town]:
    """GeoNames lists some boroughs as cities: only the largest of a cluster counts."""
    big = [town for town in towns if town.population >= _BIG_CITY and town.kind != "PPLX"]
    for town in big:
        near = [other for other in big if distance_km(town.point, other.point) < _SUBURB_KM]
        if max(near, key=lambda other: other.population) is town:
            yield town
