"""A Hide & Seek match to be stepped by hand, on a tiny drawn railway.

a --RE-- b --RE-- c --RE-- d        g has one train, too late for any head start
 \\                |      /
  \\               f     /
   `---ICE-- e --ICE---'
"""

import msgspec
import pytest

from fogline.core import Attention, Match, Player, Refusal
from fogline.core.play.playout import make_bot, take_turn
from fogline.core.play.table import Table
from fogline.core.play.views import ViewTracker
from fogline.core.records.log import Log, LogReader
from fogline.games.hideseek import GAME
from fogline.games.hideseek.travel.railway import day_of, map_of
from tests.support.timetables import at, drawn_map

HIDER, ANN, BEN, CY, DI, ED = range(6)

VALLEY = drawn_map(
    """
    RE 1 every 60 until 23:00: a 6:10, b 6:40-6:42, c 7:10-7:12, d 7:40
    RE 2 every 60 until 23:00: d 6:10, c 6:40-6:42, b 7:10-7:12, a 7:40
    ICE 3 every 60 until 23:00: a 6:05, e 6:35-6:37, d 7:05
    ICE 4 every 60 until 23:00: d 6:15, e 6:43-6:45, a 7:15
    RE 5 every 60 until 23:00: c 6:20, f 6:50
    RE 6 every 60 until 23:00: f 6:00, c 6:30
    RE 7: a 18:00, g 18:30
    at a 48.0 2.0
    at b 48.1 2.5
    at c 48.1 3.0
    at d 48.0 3.5
    at e 47.5 2.7
    at f 47.8 3.0
    at g 48.5 1.5
    """,
    name="valley",
)


class Stage:
    """Seat 0 hides first. Disruptions are off unless asked for."""

    def __init__(self, seed=1, seats=3, **settings):
        usual = {"map": "valley", "start_station": "a", "disruptions": False}
        players = [Player(name) for name in ("Hal", "Ann", "Ben", "Cy", "Di", "Ed")[:seats]]
        self.match = Match(GAME, players, seed, usual | settings)
        self.table = Table(self.match)

    @property
    def state(self):
        return self.match.state

    def call(self, seat, tool, /, **arguments):
        return self.table.call(seat, tool, arguments)

    def refused(self, seat, tool, /, **arguments):
        """The refusal's code. It must have changed nothing."""
        before = self.match.snapshot()
        with pytest.raises(Refusal) as refusal:
            self.call(seat, tool, **arguments)
        assert self.match.snapshot() == before
        return refusal.value.code

    def view(self, seat=ANN):
        return self.match.view(seat)

    def until(self, time):
        self.table.advance(at(time) if isinstance(time, str) else time)
        return self

    def hide(self, station):
        """Go there, settle, and let the seeking begin."""
        hider = self.state.round.hider_seat
        self.until(self.call(hider, "travel", destination_id=station)["trip"]["arrive"])
        self.call(hider, "settle_here")
        return self.until(self.state.round.getaway.until)

    def do(self, action):
        first, *others = self.state.round.seeker_seats
        result = self.call(first, "propose_action", action=action)
        for seat in others:
            result = self.call(seat, "agree")
        return result

    def reach(self, station):
        """Take the seekers there."""
        self.do(go(station))
        return self.until(self.view()["seekers"]["trip"]["arrive"])

    def cannot(self, action):
        return self.refused(ANN, "propose_action", action=action)

    def learn(self, question_id, **choice):
        """Ask, and have the answer released."""
        self.do(ask(question_id, **choice))
        self.call(self.state.round.hider_seat, "release_answer")
        return self.view()["answers"][-1]["answer"]

    def deal(self, *kinds):
        """Put cards from the deck into the hand, and give their ids."""
        cards, ids = self.state.round.cards, []
        for kind in kinds:
            card = next(card for card in cards.deck if card.kind == kind)
            cards.deck.remove(card)
            cards.hand.append(card)
            ids.append(card.id)
        return ids

    def play(self, kind, target=None):
        return self.call(HIDER, "play_card", card_id=self.deal(kind)[0], target=target)

    def hand(self):
        return [card["kind"] for card in self.view(HIDER)["hiding"]["hand"]]

    def heard(self, seat, kind):
        return [e.text for e in self.table.events if e.kind == kind and e.reaches(seat)]

    def speed(self, **attention):
        seats = {name: frozenset(seats) for name, seats in attention.items()}
        return GAME.clock.speed(self.state, Attention(**seats))

    def limits(self, away=()):
        return GAME.clock.limits(self.state, Attention(away=frozenset(away)))

    def train(self, station, time):
        """The id of the train that the timetable has leaving then."""
        railmap = map_of(self.state)
        table = railmap.timetable
        [call] = [
            c for c in table.calls_at(railmap.index[station]) if table.depart[c] == at(time) * 60
        ]
        return table.numbers[table.run[call]]

    def add_incidents(self, *incidents):
        """Add these incidents, in order of time, to a day that has none. Call it before they are
        due."""
        day = day_of(self.state)
        day._incidents += incidents
        day._incidents_of = lambda run: [each for each in incidents if each.run == run]
        return self


class Watched(Stage):
    """Records all that one seat is sent: patches, events, wake-ups, tool results, its log, and the
    speeds of its clock."""

    def __init__(self, seat, seed=5, **settings):
        super().__init__(seed, **settings)
        self.seat, self.table.log = seat, Log()
        self.tracker = ViewTracker(self.table)
        self.patches, self.speeds = [], []

    def call(self, seat, tool, /, **arguments):
        result = super().call(seat, tool, **arguments)
        self._send()
        return result

    def until(self, time):
        """Advance from event to event, as a server does."""
        while (due := self.match.next_due()) is not None and due <= time:
            super().until(due)
            self._send()
        return super().until(time)

    def look_around(self):
        self.call(self.seat, "wait", timeout_s=0)
        self.call(self.seat, "get_schedule", station_id="paris")
        self.call(self.seat, "plan_route", from_station="paris", to_station="berlin-hbf")

    def received(self):
        entries = LogReader(self.seat).read(self.table.log.lines)
        log = [msgspec.json.encode(entry.to_json()) for entry in entries]
        return [*self.patches, *self.speeds], log

    def _send(self):
        speed = self.speed()
        if self.speeds[-1:] != [speed] and not self.state.round.getting_away:
            self.speeds.append(speed)
        changes = self.tracker.refresh()
        if changes.shared or changes.seats[self.seat]:
            self.patches.append(
                (self.match.shown_time(self.seat), changes.shared, changes.seats[self.seat])
            )


class BesideABot(Stage):
    """Ann is a person, and Ben a bot."""

    def __init__(self, dominance=5, **settings):
        super().__init__(**{"map": "classic", "start_station": "paris"} | settings)
        self.state.players[BEN].kind, self.state.players[BEN].dominance = "bot", dominance
        self.bot = make_bot(self.match, BEN, "bot")
        self.hide("lyon-part-dieu")

    def bots_turn(self):
        take_turn(self.table, BEN, self.bot)
        return self.view()

    def said(self):
        return [each["said"] for each in self.view()["messages"] if each["seat"] == BEN]


def offered(stage, **arguments):
    questions = stage.call(ANN, "list_questions", **arguments)["questions"]
    return {each["question_id"]: each for each in questions}


def go(station, train_id=None):
    return {"type": "travel", "destination_id": station} | (
        {"train_id": train_id} if train_id else {}
    )


def ask(question_id, **choice):
    return {"type": "ask_question", "question_id": question_id, **choice}


def search(spot_id):
    return {"type": "search", "spot_id": spot_id}


def pause(minutes):
    return {"type": "wait", "minutes": minutes}
