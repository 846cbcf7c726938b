"""Statecraft matches on maps that are drawn as text."""

from dataclasses import replace

import msgspec
import pytest

from fogline.core import Match, Player, Refusal
from fogline.core.play.table import Table
from fogline.core.play.views import ViewTracker
from fogline.core.records.log import Log, LogReader
from fogline.games.statecraft import GAME
from fogline.games.statecraft.economy import cities
from fogline.games.statecraft.military import units
from fogline.games.statecraft.state import Plot, World
from fogline.games.statecraft.world.hexes import tile_at
from fogline.games.statecraft.world.initial_state import new_nation
from fogline.games.statecraft.world.land import invalidate_output
from fogline.games.statecraft.world.sight import explore, update_sight

A, B, C = 0, 1, 2
CAPITAL_A, CAPITAL_B, CAPITAL_C, PORT_A, PORT_B = 303, 312, 321, 803, 812
FARM_B, ORE_B, ISLAND = 311, 313, 1107

# Capitals are A, B and C, and their other cities a, b and c. F is farmland, o ore and r ruins.
WORLD = """
. . . . . . . . . . . . . . . . . . . . . . . . . .
 . . . . . . . . . . . . . . . . . . . . . . . . . .
. . . . . . . . . . . . . . . . . . . . . . . . . .
 . . F A o . . . . . . F B o . . . . . . . C . . . .
. . . . . . . . . . . . . . . . . . . . . . . . . .
 . . . . . . . t . . . . . . . . . . . . . . . . . .
. . . . . . . M . . . . . . . . . . . . . . . . . .
 . . . . . . . . . . . . . . . . . . . . . . . . . .
. . . a . . . . . . . . b . . . . . . . . . . . . .
 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
 ~ ~ ~ ~ ~ ~ ~ r ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
"""

_LEGEND = {
    "t": Plot("forest"),
    "M": Plot("mountains"),
    "~": Plot("sea"),
    "F": Plot("plains", "farmland"),
    "o": Plot("hills", "ore"),
    "r": Plot("plains", "ruins"),
}


def drawn_world(picture, days, spy_detection):
    rows = [line.split() for line in picture.strip().splitlines()]
    marks = {tile_at(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    count = sum(mark in "ABC" for mark in marks.values())
    world = World(
        width=len(rows[0]),
        height=len(rows),
        last_day=days,
        research_pace=1.0,
        spy_detection=spy_detection,
        plots={tile: _LEGEND.get(mark, Plot("plains")) for tile, mark in marks.items()},
        nations=[new_nation(seat, f"Player {seat}", count) for seat in range(count)],
    )
    for tile, mark in marks.items():
        if mark in "ABCabc":
            people = 400.0 if mark.isupper() else 100.0
            cities.found(world, "abc".index(mark.lower()), tile, people, capital=mark.isupper())
    for nation in world.nations:
        nation.money = 50_000.0
    update_sight(world)
    return world


class Stage:
    """A match whose state a test sets up directly, and then plays through the real tools."""

    def __init__(self, picture=WORLD, *, seed=1, days=150, spy_detection=False):
        world = drawn_world(picture, days, spy_detection)
        game = replace(GAME, setup=lambda setup, turn: world)
        self.match = Match(game, [Player(nation.player) for nation in world.nations], seed)

    @property
    def world(self):
        return self.match.state

    def call(self, seat, tool, /, **arguments):
        return self.match.call(seat, tool, arguments)

    def refused(self, seat, tool, /, **arguments):
        """Returns the call's refusal, after checking that it changed nothing."""
        before = self.match.snapshot()
        with pytest.raises(Refusal) as caught:
            self.call(seat, tool, **arguments)
        assert self.match.snapshot() == before
        return caught.value

    def wait(self, hours=0, days=0):
        self.match.advance(self.match.now + hours + 24 * days)

    def view(self, seat):
        return self.match.view(seat)

    def put(self, seat, kind, tile, count=1):
        ids = [units.create_unit(self.world, seat, kind, tile).id for _ in range(count)]
        update_sight(self.world)
        return ids

    def teach(self, seat, *technologies):
        self.world.nations[seat].known += technologies
        self.world.clear_cache()

    def set_buildings(self, city_id, **levels):
        self.world.cities[city_id].buildings.update(levels)
        invalidate_output(self.world, self.world.cities[city_id])

    def ally(self, seat, other):
        self.call(seat, "offer_treaty", nation=other, treaty="alliance")
        self.call(other, "answer_offer", nation=seat, accept=True)

    def deal(self, seat, other, **terms):
        """Makes a deal that is accepted at once."""
        proposed = self.call(seat, "propose_deal", nation=other, **terms)
        self.call(other, "answer_deal", deal_id=proposed["deal_id"], accept=True)

    def spy(self, seat, tool, city_id, team=1):
        """Puts spies next to the city, runs the operation, and returns the report."""
        spies = self.put(seat, "spy", city_id - 1, team)
        return self.call(seat, tool, unit_ids=spies, city_id=city_id)

    def meet(self, seat, *city_ids):
        """Reveals these cities to the nation, and gives it the technology to forge reports."""
        explore(self.world, self.world.nations[seat], city_ids)
        if "intelligence_agencies" not in self.world.nations[seat].known:
            self.teach(seat, "intelligence_agencies")

    def conquer(self, seat, by):
        """Takes all of a nation's cities, which must have no garrisons."""
        self.call(by, "declare_war", nation=seat)
        for city in self.world.cities_of(seat):
            city.walls = 0.0
            self.call(by, "move", unit_ids=self.put(by, "armour", city.id + 1), tile=city.id)
        self.wait(6)
        assert not self.world.nations[seat].alive

    def finish(self):
        """Plays to the next midnight, makes that the end, and gives each nation's tallies."""
        self.world.last_day = self.world.hour // 24 + 1
        self.wait(24 - self.world.hour % 24)
        return self.match.outcome.tallies

    def restart(self):
        self.match = Match.restore(GAME, self.match.snapshot())

    def unit(self, unit_id):
        return self.view(unit_id % 10)["scene"]["units"].get(str(unit_id))

    def city(self, city_id):
        return self.call(self.world.cities[city_id].nation, "inspect_city", city_id=city_id)["city"]

    def news(self, seat, kind):
        return [line for line in self.view(seat)["desk_scene"]["news"] if line["kind"] == kind]

    def told(self, seat, kind):
        return [line["text"] for line in self.news(seat, kind)]

    def reports(self, seat):
        return self.view(seat)["desk_scene"]["reports"]

    def relations(self, seat):
        return self.view(seat)["desk_scene"]["relations"]

    def conduct(self, observer, subject):
        marks = self.relations(observer)["conduct"][subject]
        return {deed: mark["count"] for deed, mark in marks.items()}

    def opinion(self, people, subject):
        opinions = self.view(people)["desk_scene"]["politics"]["opinions"]
        [opinion] = [each for each in opinions if each["nation"] == subject]
        return {cause["label"]: cause["value"] for cause in opinion["causes"]}


def after_frame_up(suspect, arrange=lambda stage: None):
    """A stage on which A has sabotaged B and tried to frame C, and B blames the `suspect`."""
    for seed in range(50):
        stage = Stage(seed=seed)
        arrange(stage)
        stage.call(A, "sabotage", unit_ids=stage.put(A, "spy", FARM_B), frame=C)
        if stage.news(B, "sabotage")[0]["suspect"] == suspect:
            return stage
    raise AssertionError(f"B never blamed {suspect}")


class SeatRecorder:
    """Plays a stage as a server would, and records every byte that one seat receives: its first
    view, patches, events, wake-ups, results, refusals and log."""

    def __init__(self, stage, seat):
        stage.match.events.clear()
        self.seat = seat
        self.log = Log()
        self.table = Table(stage.match, self.log)
        self.tracker = ViewTracker(self.table)
        self._received = [self.tracker.view(seat)]
        self._listen()

    def call(self, seat, tool, /, **arguments):
        try:
            reply = self.table.call(seat, tool, arguments)
        except Refusal as refusal:
            if seat != self.seat:
                raise
            reply = refusal.to_json()
        if seat == self.seat:
            self._received.append(reply)
        self._listen()
        return reply

    def wait(self, hours):
        for _ in range(hours):
            self.table.advance(self.table.match.now + 1)
            self._listen()

    def received(self):
        entries = LogReader(self.seat).read(self.log.lines)
        return [msgspec.json.encode(item) for item in [*self._received, *entries]]

    def _listen(self):
        changes, wakeups = self.tracker.refresh(), self.table.wakeups
        patch = changes.shared + changes.seats[self.seat]
        woken = wakeups.woken(self.seat)
        events = [event.to_json() for event in wakeups.take_events(self.seat)]
        if patch or woken or events:
            self._received.append([self.table.match.now, patch, woken, events])
