"""Races driven one answer at a time."""

from fogline.core import Match, Player
from fogline.games.race import GAME
from fogline.games.race.learning.facts import EVERY_PAIR, EVERY_TABLE, SUMS, facts_in
from fogline.games.race.views.schema import answer_to

START = 3.0
EVERY_FACT = tuple(dict.fromkeys(EVERY_PAIR + facts_in(SUMS + EVERY_TABLE)))


def racing(*players, seed=1, **settings):
    """A race just after its countdown. A player is a bot's name, a pace, or "room"."""
    seats = [
        Player(kind, kind)
        if kind.startswith("bot")
        else Player(f"Child {seat + 1}", "open", {"pace": kind})
        for seat, kind in enumerate(players or ["room"])
    ]
    match = Match(GAME, seats, seed, settings)
    match.advance(START)
    return match


def question(match, seat=0):
    return match.view(seat)["question"]


def right(match, seat=0):
    asked = question(match, seat)
    value = answer_to(asked)
    return match.call(seat, "answer", {"question_id": asked["id"], "value": value})


def wrong(match, seat=0):
    return match.call(seat, "answer", {"question_id": question(match, seat)["id"], "value": 0})


def after(match, seconds):
    match.advance(match.now + seconds)


def keep_answering(match, every, seats=(0,), until=lambda view: False):
    """Answers correctly for `seats` every `every` seconds, until the race ends or `until` holds."""
    while not match.outcome and not until(match.view(0)):
        after(match, every)
        for seat in seats:
            if question(match, seat):
                right(match, seat)
