"""Whether a Statecraft player loses by acting only when the game wakes it.

python -m benchmarks.statecraft_wakeups [--matches 30] [--players bot,bot:delegate]

Each player meets `bot` on the same maps, from both seats. Its own alarms are ignored, so it acts
only when a model in its seat would be asked. Its rival gives orders every 16 hours as usual.
"""

import argparse
from collections import Counter
from statistics import mean, stdev

from fogline.core import CallTool, Json
from fogline.core.play.playout import bot_match, make_bot, steps
from fogline.core.play.table import Table
from fogline.games.statecraft import GAME


def play(player: str, seat: int, seed: int) -> tuple[int, float, bool]:
    """How often it was asked, its share of the two scores, and whether it won."""
    match = bot_match(GAME, [player, "bot"] if seat == 0 else ["bot", player], seed)
    bot, count = make_bot(match, seat, player), Counter[str]()

    def when_asked(view: Json, call: CallTool) -> None:
        if GAME.briefing.to_decide(view):
            count["asked"] += 1
            bot(view, call)

    bots = {seat: when_asked, 1 - seat: make_bot(match, 1 - seat, "bot")}
    for _ in steps(Table(match), bots):
        pass
    assert match.outcome
    scores, ranks = match.outcome.scores, match.outcome.ranks
    return count["asked"], scores[seat] / sum(scores), ranks[seat] < ranks[1 - seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=30)
    parser.add_argument("--players", default="bot,bot:delegate")
    options = parser.parse_args()
    for player in options.players.split(","):
        results = [play(player, n % 2, 1 + n // 2) for n in range(options.matches)]
        asked, shares, wins = zip(*results, strict=True)
        margin = 1.96 * stdev(shares) / len(shares) ** 0.5
        print(
            f"{player}: asked {mean(asked):.0f} times (most {max(asked)}), won {sum(wins)} of "
            f"{len(wins)}, share of the score {mean(shares):.1%} ± {margin:.1%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
