"""A refusal's message is for a person, and its hint for a program."""

import ast
import re
from dataclasses import replace
from typing import Annotated, Literal

import pytest
from pydantic import Field

from fogline.core import Arguments, ChatLine, Refusal, tool
from fogline.core.checks.fuzz import ArgumentFuzzer
from fogline.core.checks.recorded_match import RecordedMatch
from fogline.core.play.playout import default_bots
from fogline.core.registry import find_game, game_ids
from tests.support.games import VAULT
from tests.support.server import ROOT
from tests.support.wording import words_for_programs

WRONG_VALUES = [None, "x" * 600, -1, 10**6, 0.5, [], {}]


class Walk(Arguments):
    type: Literal["walk"]
    spot_id: str


class Rest(Arguments):
    type: Literal["rest"]
    minutes: Annotated[float, Field(gt=0, title="Length of the rest")]


@tool()
def plan(
    state,
    call,
    step: Annotated[Walk | Rest, Field(discriminator="type")] | None = None,
    card_ids: Annotated[list[int], Field(max_length=2)] = (),
    pace: Literal["very_slow", "fast"] = "fast",
    goal: int | bool = 0,
    text: ChatLine = "Hello",
):
    """Plan."""


def refused(attempt, *arguments):
    with pytest.raises(Refusal) as caught:
        attempt(*arguments)
    return caught.value


@pytest.mark.parametrize(
    ("arguments", "message", "in_hint"),
    [
        ({"step": {"type": "walk"}}, "Spot is missing.", "'step.walk.spot_id' is missing"),
        (
            {"step": {"type": "rest", "minutes": 0}},
            "Length of the rest must be more than 0.",
            "'step.rest.minutes'",
        ),
        ({"step": {"type": "fly"}}, "Step is not valid.", "'walk', 'rest'"),
        ({"card_ids": [1, 2, 3]}, "Cards must have at most 2 entries.", "'card_ids'"),
        ({"pace": "slow"}, "Pace must be very slow or fast.", "'very_slow' or 'fast'"),
        ({"goal": "x"}, "Goal must be a whole number.", "valid boolean"),
        ({"text": " ", "mood": 1}, "Text must not be empty. 'mood' is not known.", "'mood'"),
        ([], "That is not valid.", "should be an object"),
    ],
)
def test_bad_arguments_get_a_plain_message_and_exact_names_in_the_hint(arguments, message, in_hint):
    refusal = refused(plan.parse, arguments)
    assert refusal.message == message
    assert in_hint in refusal.hint
    assert refusal.hint.endswith("plan takes: step, card_ids, pace, goal, text.")


def test_a_setting_is_named_by_its_title():
    refusal = refused(find_game("hideseek").parse_settings, {"hiding_minutes": 721})
    assert refusal.to_json() == {
        "code": "invalid_settings",
        "message": "Head start must be at most 720.",
        "hint": "'hiding_minutes': Input should be less than or equal to 720.",
    }


def provoked(game):
    """Yield every refusal message that fuzzed calls and invalid settings produce, and every event's
    text."""
    attempts = [
        (parse, {name: value})
        for parse, model in (
            (game.parse_settings, game.settings),
            (game.parse_options, game.options),
            *((each.parse, each.arguments) for each in game.tools),
        )
        for name in model.model_fields
        for value in WRONG_VALUES
    ]
    yield from messages(attempts)
    for settings in game.quick_settings:
        bots = ["bot:random"] * len(default_bots(game, settings))
        yield from provoked_in_play(game, RecordedMatch(game, bots, 1, settings))


def provoked_in_play(game, trial):
    for table, _ in trial.checkpoints():
        for seat in table.match.seats:
            match = table.match.copy()
            guesser = ArgumentFuzzer(match.view(seat), trial.rng)
            yield from messages(
                (match.call, seat, each.name, guesser.guess(each.listing["input_schema"]))
                for each in [*game.tools] * 3
            )
    yield from (event.text for event in trial.played.events)


def messages(attempts):
    for attempt, *arguments in attempts:
        try:
            attempt(*arguments)
        except Refusal as refusal:
            # A message may quote what it was sent, or the start of that.
            sent = repr(arguments[-1])
            yield re.sub(
                r"'([^'…]*)…?'",
                lambda m, sent=sent: "" if f"'{m[1]}" in sent else m[0],
                refusal.message,
            )


@pytest.mark.parametrize("game_id", game_ids())
def test_no_message_that_a_game_produces_has_words_meant_for_a_program(game_id):
    texts = set(provoked(find_game(game_id)))
    assert len(texts) > 20
    assert sorted(filter(words_for_programs, texts)) == []


def written_messages(path):
    """The literal parts of each error's message, and of whatever is named `message`."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case (
                ast.Call(func=ast.Name("Refusal"), args=[_, message, *_])
                | ast.Call(func=ast.Name("NotFound" | "Unreadable"), args=[message, *_])
                | ast.Assign(targets=[ast.Name("message")], value=message)
            ):
                parts = (part.value for part in ast.walk(message) if isinstance(part, ast.Constant))
                yield from (part for part in parts if isinstance(part, str) and " " in part)


def test_no_message_in_the_source_has_words_meant_for_a_program():
    source = ROOT / "src/fogline"
    # These speak only to somebody at the command line.
    terminal = {*source.glob("cli/*.py"), source / "server/main.py"}
    terminal.add(source / "storage/sqlite.py")
    texts = {text for path in {*source.rglob("*.py")} - terminal for text in written_messages(path)}
    assert len(texts) > 100
    assert sorted(filter(words_for_programs, texts)) == []


def test_a_tools_name_in_a_message_is_caught():
    @tool()
    def knock(state, call):
        """Knock."""
        raise Refusal("shut", "Shut. Try ring_bell.")

    found = filter(words_for_programs, provoked(replace(VAULT, tools=[*VAULT.tools, knock])))
    assert set(found) == {"Shut. Try ring_bell."}
