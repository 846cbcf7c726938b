"""How long a model's prompts are, over whole matches between bots.

python -m benchmarks.prompt_sizes [--matches 3] [--tokenizer tokenizer.json]

With a Hugging Face tokenizer file and the package `tokenizers<1` it counts tokens, and otherwise
characters.
"""

import argparse
import importlib
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from statistics import median

import msgspec

from fogline.agents.models.prompts import Wording, system_prompt
from fogline.core import Bot, CallTool, Json, Refusal, Seat, Time
from fogline.core.builtin_tools import shown, tools_for
from fogline.core.game import AnyGame
from fogline.core.playout import bot_match, default_bots, make_bot, steps
from fogline.core.registry import find_game, game_ids
from fogline.core.table import Table


def texts(game: AnyGame, seed: int) -> dict[str, list[str]]:
    """What a model would have been given, at each wake with a decision in it."""
    match = bot_match(game, default_bots(game, {}), seed)
    wording, found = Wording([]), defaultdict(list)

    def watched(seat: Seat) -> Bot:
        bot = make_bot(match, seat, match.players[seat].kind)

        def turn(view: Json, call: CallTool) -> Time | None:
            if game.briefing.to_decide(view):
                tools = [tool.listing for tool in tools_for(game, view["role"])]
                prefix = system_prompt(game.briefing, view) + msgspec.json.encode(tools).decode()
                found[f"briefing and tools, {view['role']}"].append(prefix)
                found[f"view, {view['role']}"].append(wording.json(shown(view, scene=False)))
                for tool in game.tools:
                    plain = not tool.listing["input_schema"].get("required")
                    in_phase = tool.phases is None or view["phase"] in tool.phases
                    if tool.reads and plain and in_phase and tool.serves(view["role"]):
                        with suppress(Refusal):
                            result = wording.json(call(tool.name))
                            found[f"result of {tool.name}"].append(result)
            return bot(view, call)

        return turn

    for _ in steps(Table(match), {seat: watched(seat) for seat in match.seats}):
        pass
    return found


def _counter(tokenizer_file: str | None) -> Callable[[str], int]:
    if tokenizer_file is None:
        return len
    tokenizer = importlib.import_module("tokenizers").Tokenizer.from_file(tokenizer_file)
    return lambda text: len(tokenizer.encode(text).ids)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--tokenizer")
    options = parser.parse_args()
    count = cache(_counter(options.tokenizer))
    for game in (game for game in map(find_game, game_ids()) if game.rated):
        sizes: dict[str, list[int]] = defaultdict(list)
        for seed in range(1, options.matches + 1):
            for part, found in texts(game, seed).items():
                sizes[part] += map(count, found)
        for part, each in sorted(sizes.items()):
            figures = f"median {median(each):.0f}, most {max(each)}, of {len(each)}"
            print(f"{game.id}: {part}: {figures}", flush=True)


if __name__ == "__main__":
    main()
