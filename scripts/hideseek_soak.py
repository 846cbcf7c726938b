"""Many seeded bot matches, with the rules' invariants checked after every step.

python3 run.py python -m scripts.hideseek_soak [--matches 200] [--map NAME ...] [--ruleset full]

It fails on a crash, a stuck round or a broken invariant, and if a card or a question is never used.
"""

import argparse
import sys
from collections import Counter
from itertools import cycle, islice, pairwise

import numpy as np

from fogline.core import Json
from fogline.core.play.playout import bot_match, play_out
from fogline.core.play.table import Table
from fogline.core.records.inputs import Called
from fogline.games.hideseek import GAME
from fogline.games.hideseek.cards.deck import BONUSES
from fogline.games.hideseek.endgame.questions import town_catalogue
from fogline.games.hideseek.endgame.town import town_of
from fogline.games.hideseek.questions.catalogue import catalogue
from fogline.games.hideseek.rulesets import RULESETS
from fogline.games.hideseek.state import HideSeek, Party
from fogline.games.hideseek.travel.railway import live_timetable_at, map_named, map_of
from fogline.games.hideseek.travel.riding import standpoint
from fogline.games.hideseek.travel.routes import ride_of
from fogline.rail.geometry import distance_km
from fogline.rail.live import LiveTimetable
from fogline.rail.units import Minute, RunIndex

LINE_UPS = (
    ("bot", "bot", "bot"),
    ("bot:random", "bot:random", "bot:random"),
    ("bot", "bot:random", "bot:easy"),
)
VARIANTS: tuple[dict[str, Json], ...] = (
    {},
    {"disruptions": False},
    {"question_gap": 0, "hider_hears_seekers": False},
    {"show_candidates": False, "accidents": "harmless"},
    {"economy": "budget", "disruptions": False},
)
_DRAWN_WITHIN_KM = 0.05


class Inspector:
    """Watches one match. A failed assertion is a fault in the rules."""

    def __init__(self) -> None:
        self.used: Counter[str] = Counter()
        self._rides: dict[tuple[int, bool], tuple[RunIndex, int, float]] = {}
        self._spots: dict[int, str] = {}
        self._rounds_counted = 0

    def __call__(self, table: Table) -> None:
        state: HideSeek = table.match.state
        round_, now = state.round, table.match.now
        if state.seekers_act:
            assert round_.hider.station_id in round_.candidates, "the hider is no candidate"
        if round_.endgame and not state.round_is_over:
            self._check_town(state)
        assert len(round_.cards.hand) <= round_.cards.hand_limit, "the hand is over its limit"
        if not state.round_is_over:
            for party in (round_.hider, round_.seekers):
                if party.trip:
                    key = round_.number, party is round_.hider
                    self._check_rider(live_timetable_at(state, now), party, key, now)
        elif self._rounds_counted < round_.number:
            self._rounds_counted = round_.number
            self._check_tracks(state)
            self.used.update(each.ask.question_id for each in round_.asked if each.answer)
            self.used.update(card.kind for card in round_.cards.hand if card.kind in BONUSES)

    def _check_town(self, state: HideSeek) -> None:
        round_, endgame, spot = state.round, state.round.endgame, state.round.spot
        assert endgame
        assert spot
        assert spot.spot_id in endgame.spots, "the hider's spot is ruled out"
        assert self._spots.setdefault(round_.number, spot.spot_id) == spot.spot_id, "a hider moved"
        assert round_.seekers.trip is None, "the seekers are in town and on a trip"
        times = [minute for minute, _, _ in endgame.walk]
        assert times == sorted(times), "a walk runs backward in time"

    def _check_rider(
        self, live: LiveTimetable, party: Party, key: tuple[int, bool], now: Minute
    ) -> None:
        assert party.trip
        for leg, following in pairwise(party.trip.legs):
            joined = following.stay_aboard or leg.to_station == following.from_station
            assert joined, "a route has a gap"
            assert leg.arrive <= following.depart + 1e-6, "a connection leaves too soon"
        for leg in party.trip.legs:
            if leg.scheduled_arrive is not None:
                assert leg.arrive >= leg.scheduled_arrive, "a rider arrives early"
                assert leg.arrive == live.arrival(leg.run, leg.alight), "rider and board differ"
        if ride := ride_of(party):
            at = live.position(ride.run, now)
            assert at.state in ("between", "at_station"), f"a rider's train is {at.state}"
            assert at.stop == party.trip.stop, "a rider is not where the train is"
            progress, before = (ride.run, at.stop, at.share), self._rides.get(key)
            assert not before or before[0] != ride.run or before <= progress, "a rider ran backward"
            self._rides[key] = progress
        else:
            first = party.trip.legs[0]
            if first.stay_aboard and first.from_station != party.station_id:
                return  # The train is drawn on its way between the two, where it has no position.
            assert first.from_station == party.station_id, "a rider jumped"
        times, lats, lons = np.array([party.track[-1], *party.path]).T
        drawn = float(np.interp(now, times, lats)), float(np.interp(now, times, lons))
        gap = distance_km(drawn, standpoint(live, party, now).point)
        assert gap <= _DRAWN_WITHIN_KM, f"a rider is drawn {gap:.2f} km from the train"

    def _check_tracks(self, state: HideSeek) -> None:
        for party in (state.round.hider, state.round.seekers):
            times = [minute for minute, _, _ in party.track]
            assert times == sorted(times), "a track runs backward in time"
        stood = [map_of(state).station(each).point for each in state.round.seekers.stations]
        passed = [(lat, lon) for _, lat, lon in state.round.seekers.track]
        for point in stood:
            nearest = min(distance_km(point, other) for other in passed)
            assert nearest <= _DRAWN_WITHIN_KM, "the seekers stood where their track never led"


def inspected_match(map_name: str, seed: int, more: dict[str, Json] | None = None) -> Counter[str]:
    """The cards and questions that the match used, and how its rounds ended."""
    settings = {"map": map_name, **VARIANTS[seed % len(VARIANTS)], **(more or {})}
    least, most = RULESETS[settings.get("ruleset", "simple")].seats
    # The division keeps a number of seats from always getting the same variant.
    seats = least + (seed + seed // len(VARIANTS)) % (most - least + 1)
    bots = list(islice(cycle(LINE_UPS[seed % len(LINE_UPS)]), seats))
    match, inspector = bot_match(GAME, bots, seed, settings), Inspector()
    table = play_out(match, inspector)
    plays = (each for each in table.inputs if isinstance(each, Called) and each.tool == "play_card")
    inspector.used.update(each.arguments["card_id"].partition("#")[0] for each in plays)
    return inspector.used + Counter(result.outcome for result in match.state.results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--map", nargs="+", default=["classic"])
    parser.add_argument("--ruleset", choices=RULESETS, default="full")
    options = parser.parse_args()
    missing = []
    for map_name in options.map:
        used: Counter[str] = Counter()
        for seed in range(options.seed, options.seed + options.matches):
            print(f"\r{map_name}, seed {seed}", end="", file=sys.stderr, flush=True)
            used += inspected_match(map_name, seed, {"ruleset": options.ruleset})
        railmap, rules = map_named(map_name), RULESETS[options.ruleset]
        wanted = [*rules.cards, *catalogue(railmap, options.ruleset)]
        if rules.endgame:
            wanted += town_catalogue(town_of(railmap, railmap.stations[0].id))
        unused = [name for name in wanted if not used[name]]
        endings = {name: count for name, count in used.items() if name not in wanted}
        rarest = min(wanted, key=used.__getitem__)
        print(f"\n{map_name}: {options.matches} matches, rounds {endings}")
        print(f"  never used: {unused or 'nothing'}; rarest: {rarest}, {used[rarest]} times")
        missing += unused
    sys.exit(bool(missing))


if __name__ == "__main__":
    main()
