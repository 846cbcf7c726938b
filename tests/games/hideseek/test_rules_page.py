"""The rules page has the game's own numbers."""

from pathlib import Path

import pytest

from fogline.games.hideseek.cards.deck import BONUSES, CURSES, POWERS
from fogline.games.hideseek.endgame import walking
from fogline.games.hideseek.rulesets import FULL, SIMPLE
from fogline.games.hideseek.terms import CATEGORIES
from fogline.games.hideseek.travel import purse
from tests.support.hideseek import Stage

PAGE = (Path(__file__).parents[3] / "docs/hideseek.md").read_text(encoding="utf-8")


def last_two_cells(heading):
    """Return the `full` and `simple` cells of the first table row with this heading."""
    row = next(line for line in PAGE.splitlines() if line.startswith(f"| {heading} |"))
    return [cell.strip() for cell in row.split("|")[-3:-1]]


def price_cell(ruleset, category):
    price = ruleset.prices[category]
    once = "; once" if ruleset.allowances.get(category) == 1 else ""
    return f"{price.draw}, {price.keep}, or {price.tokens}{once}"


def card_cell(rule):
    length = f" of {rule.minutes} min" if rule.minutes else ""
    return f"{rule.copies}{length}" + (f", price {rule.cost}" if rule.cost else "")


def bonus_cell(ruleset):
    return ", ".join(card_cell(rule) for kind, rule in ruleset.cards.items() if kind in BONUSES)


@pytest.mark.parametrize("category", CATEGORIES)
def test_the_prices_of_questions(category):
    assert last_two_cells(category.title()) == [price_cell(r, category) for r in (FULL, SIMPLE)]


def test_the_deck():
    assert last_two_cells("Time bonus") == [bonus_cell(FULL), bonus_cell(SIMPLE)]
    for kind, design in (POWERS | CURSES).items():
        assert last_two_cells(design.name) == [card_cell(r.cards[kind]) for r in (FULL, SIMPLE)]


def test_the_limits():
    both = [
        Stage(map="classic", start_station="paris", ruleset=name).state.rules
        for name in ("full", "simple")
    ]
    for heading, field in [
        ("Time limit", "seeking_minutes"),
        ("Par", "par"),
        ("Gap between questions", "question_gap"),
    ]:
        assert last_two_cells(heading) == [f"{getattr(rules, field):g}" for rules in both]
    assert last_two_cells("Tokens in the `budget` economy") == [
        f"{FULL.tokens}",
        f"{SIMPLE.tokens}",
    ]
    assert f"at least {FULL.question_gap} minutes apart" in PAGE


def test_fares_and_walking():
    assert f"{purse.STARTING_COINS:,} coins and earn {purse.INCOME_PER_MINUTE} a minute" in PAGE
    pace, search = walking.METRES_PER_MINUTE, walking.SEARCH_MINUTES
    assert f"walk {pace} m a minute, and a search takes {search} minutes" in PAGE
