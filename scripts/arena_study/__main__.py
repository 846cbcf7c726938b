"""How far the arena's comparisons of Hide & Seek's bots can be trusted, and what they cost.

python3 run.py python -m scripts.arena_study POOL.jsonl [--seeds 100] [--trials 2000]

Playing the pool takes about 20 s a seed. It is kept in the file, which a later run adds to.
"""

import argparse
from pathlib import Path

import numpy as np

from fogline.agents.arena.schedule import line_ups
from fogline.agents.arena.stats.pairs import Scoring
from fogline.games.hideseek import GAME
from scripts.arena_study.pool import Design, fill
from scripts.arena_study.resampling import Study

_SEEKING = Design(("bot", "bot:greedy", "bot:easy"), "seeking")
_HIDING = Design(("bot", "bot:far", "bot:easy"), "hiding")
RIVALS = {
    "bot:greedy": (Design(("bot", "bot:greedy")), _SEEKING),
    "bot:far": (Design(("bot", "bot:far")), _HIDING),
    "bot:easy": (Design(("bot", "bot:easy", "bot:random")), _SEEKING, _HIDING),
}
"""Each is compared with `bot`: first in a tournament, and then in the roles in which it differs."""
SIZES = (6, 10, 20, 50, 100)
LOOKS = 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pool", type=Path)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--trials", type=int, default=2000)
    options = parser.parse_args()
    designs = list(dict.fromkeys(design for each in RIVALS.values() for design in each))
    studies = {}
    for design, seeds in fill(options.pool, GAME, designs, options.seeds).items():
        scoring = Scoring.of(GAME, design.plan(GAME))
        studies[design] = Study(scoring, seeds, options.trials, np.random.default_rng(1))
    for rival, (tournament, *suites) in RIVALS.items():
        by_ratings = _matches(
            studies[tournament], studies[tournament].seeds_for_ratings("bot", rival)
        )
        print(f"\nbot against {rival}. The ratings of {tournament} take {by_ratings} matches.")
        for design in (tournament, *suites):
            print(f"  {design}")
            _describe(studies[design], rival)
    print(f"\nAny false verdict among three pairs, in {LOOKS} looks:")
    for design, study in studies.items():
        if len(design.players) == 3:
            print(f"  {design}: {study.false_verdicts(design.players, LOOKS):.1%}", flush=True)


def _describe(study: Study, rival: str) -> None:
    pair = "bot", rival
    pool = study.scores(*pair) @ (1, -1)
    shares = [(size, *study.coverage(*pair, size)) for size in SIZES]
    lines = (
        f"true difference {pool.mean():.1f}, standard deviation {pool.std():.1f}, "
        f"{np.mean(pool == 0):.0%} of seeds tied",
        "coverage, by seeds: "
        + ", ".join(f"{size}: {held:.1%} (of {given:.0%})" for size, held, given in shares),
        f"false verdicts in {LOOKS} looks: {study.false_verdicts(pair, LOOKS):.1%}, and by the "
        f"fixed interval {study.false_verdicts(pair, LOOKS, naive=True):.1%}",
        f"matches: {_matches(study, study.seeds_for_pairs(*pair))} if fixed beforehand, "
        f"{_matches(study, study.seeds_to_stop(*pair))} on average with --stop-early",
    )
    print(*(f"    {line}" for line in lines), sep="\n", flush=True)


def _matches(study: Study, seeds: float | None) -> str:
    """In a suite only the two players' own matches are needed."""
    plan = study.scoring.plan
    a_seed = 2 if plan.suite else len(line_ups(plan))
    return "too many" if seeds is None else f"{seeds * a_seed:,.0f}"


if __name__ == "__main__":
    main()
