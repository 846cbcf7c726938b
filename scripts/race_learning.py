"""How many answers simulated children need to become fluent, by what chooses their questions.

    python -m scripts.race_learning [--children 40]

The children are simulated. They learn from each answer and forget between them, by two models of
memory that share nothing with the schedule. Fluency is read from the model, not from the record.
"""

import argparse
import math
import random
import statistics
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from fogline.games.race.learning.adaptive import pick_facts
from fogline.games.race.learning.facts import Fact, Mode, Syllabus, facts_in
from fogline.games.race.learning.placement import place
from fogline.games.race.learning.profile import Grade, Profile, Try, record_try
from fogline.games.race.learning.schedule import next_fact
from fogline.games.race.learning.tries import STRUGGLING
from fogline.games.race.settings import RaceSettings

ANSWERS_A_DAY, SCHOOL_DAYS_A_WEEK = 50, 5
FLUENT_SHARE = 0.9
"""A child is fluent once they would recall this share of the facts at the start of a day."""
GIVE_UP_AFTER = 50_000
_DAY_S = 86_400
_BETWEEN_ANSWERS_S = 6.0
_SLIPS, _WORKS_OUT = 0.03, 0.7
"""The chances of a wrong key when a fact is recalled, and of a right answer when it is not."""
_KNOWN_ALREADY = 0.98


class Memory(Protocol):
    """A model of a child's memory of one fact."""

    def recall(self, now: float) -> float: ...
    def practise(self, now: float) -> None: ...


@dataclass
class Traces:
    """Each answer leaves a memory trace that decays by a power law. A trace decays faster if the
    fact was still fresh, so spaced practice lasts longer than massed practice."""

    aptitude: float
    traces: list[tuple[float, float]] = field(default_factory=list)

    def recall(self, now: float) -> float:
        strength = self._strength(now) * self.aptitude
        return strength**4 / (strength**4 + 0.5**4)

    def practise(self, now: float) -> None:
        self.traces.append((now, 0.17 + 0.22 * self._strength(now)))

    def _strength(self, now: float) -> float:
        return sum(_effective_seconds(now - at) ** -decay for at, decay in self.traces)


def _effective_seconds(seconds: float) -> float:
    """Elapsed time for the purpose of decay. Time between sessions counts for less than time within
    one."""
    return float(min(seconds, 300) + max(0, seconds - 300) / 40)


@dataclass
class HalfLife:
    """Recall decays exponentially. Every answer lengthens the half-life by the same factor, so
    spacing brings no benefit."""

    aptitude: float
    half_life: float = 0.0
    last: float = 0.0

    def recall(self, now: float) -> float:
        return math.exp2((self.last - now) / self.half_life) if self.half_life else 0.0

    def practise(self, now: float) -> None:
        longer = self.half_life * (1 + 0.6 * self.aptitude)
        self.half_life, self.last = min(max(longer, _DAY_S / 4), 1e12), now


MEMORIES: dict[str, Callable[[float], Memory]] = {"traces": Traces, "half-life": HalfLife}


class Learner:
    """A simulated child who already knows most facts of the first stages, and a few later ones."""

    def __init__(self, stages: Syllabus, memory: Callable[[float], Memory], seed: int) -> None:
        self.rng = rng = random.Random(f"learner {seed}")
        self.stage = rng.randrange(len(stages) * 3 // 4)
        aptitude = rng.uniform(0.8, 1.2)
        self.facts = facts_in(stages)
        self.unknown = {
            fact: memory(aptitude * rng.uniform(0.8, 1.2))
            for index, stage in enumerate(stages)
            for fact in stage.facts
            if rng.random() > (0.9 if index < self.stage else 0.1)
        }

    def recall(self, fact: Fact, now: float) -> float:
        return self.unknown[fact].recall(now) if fact in self.unknown else _KNOWN_ALREADY

    def answer(self, fact: Fact, now: float) -> Try:
        recalled = self.rng.random() < self.recall(fact, now)
        right = self.rng.random() < (1 - _SLIPS if recalled else _WORKS_OUT)
        if fact in self.unknown:
            self.unknown[fact].practise(now)
        grade: Grade = "missed" if not right else "quick" if recalled else "slow"
        return Try(fact.key, grade, 2.0 if recalled else 7.0)

    def is_fluent(self, now: float) -> bool:
        return statistics.fmean(self.recall(fact, now) for fact in self.facts) >= FLUENT_SHARE


Chooser: TypeAlias = Callable[[Profile, Syllabus, Fact | None, bool, random.Random], Fact]


def _at_random(
    _: Profile, stages: Syllabus, last: Fact | None, __: bool, rng: random.Random
) -> Fact:
    return rng.choice([fact for fact in facts_in(stages) if fact != last])


def _by_weight(
    profile: Profile, stages: Syllabus, last: Fact | None, _: bool, rng: random.Random
) -> Fact:
    """The weighted draw that races use for pairs: weak, slow and unseen facts come more often."""
    return pick_facts(facts_in(stages), [profile], last, [rng.random()])[0]


CHOOSERS: dict[str, Chooser] = {"random": _at_random, "weighted": _by_weight, "spaced": next_fact}


def answers_to_fluency(mode: Mode, memory: str, chooser: str, seed: int) -> int:
    stages = RaceSettings(mode=mode).syllabus
    child, profile = Learner(stages, MEMORIES[memory], seed), Profile()
    rng, fact, misses = random.Random(seed), None, 0
    while profile.tries < GIVE_UP_AFTER:
        profile.today += 1
        if profile.today % 7 >= SCHOOL_DAYS_A_WEEK:
            continue
        if child.is_fluent(now := float(profile.today * _DAY_S)):
            break
        for nth in range(ANSWERS_A_DAY):
            fact = CHOOSERS[chooser](profile, stages, fact, misses >= STRUGGLING, rng)
            record_try(profile, attempt := child.answer(fact, now + nth * _BETWEEN_ANSWERS_S))
            misses = misses + 1 if attempt.grade == "missed" else 0
    return profile.tries


def placement(mode: Mode, seed: int) -> tuple[int, int]:
    """Returns how many questions the placement takes, and how many stages too high it places the
    child."""
    stages = RaceSettings(mode=mode).syllabus
    child, profile, rng, fact = (
        Learner(stages, Traces, seed),
        Profile(),
        random.Random(seed),
        None,
    )
    while (placed := place(profile, stages)).to_ask:
        fact = next_fact(profile, stages, fact, False, rng)
        record_try(profile, child.answer(fact, profile.tries * _BETWEEN_ANSWERS_S))
    return profile.tries, placed.stage - child.stage


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=40)
    parser.add_argument("--first-seed", type=int, default=1000)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.children)
    modes: tuple[Mode, ...] = ("sums20", "times")
    for mode in modes:
        for memory in MEMORIES:
            spaced = [answers_to_fluency(mode, memory, "spaced", seed) for seed in seeds]
            print(f"{mode}, {memory}: spaced {statistics.fmean(spaced):,.0f}", flush=True)
            for other in ("random", "weighted"):
                needed = [answers_to_fluency(mode, memory, other, seed) for seed in seeds]
                print(
                    f"  {other} {statistics.fmean(needed):,.0f}; spaced needs "
                    f"{1 - sum(spaced) / sum(needed):.0%} fewer, and fewer for "
                    f"{sum(a < b for a, b in zip(spaced, needed, strict=True))} of {len(seeds)}; "
                    f"{(spaced + needed).count(GIVE_UP_AFTER)} runs never got there",
                    flush=True,
                )
    questions, errors = zip(*(placement("all_facts", seed) for seed in range(1000)), strict=True)
    print(
        f"Placement: median {statistics.median(questions):g} questions, at most {max(questions)}; "
        f"the right stage for {errors.count(0) / len(errors):.0%}, "
        f"within one for {sum(abs(error) <= 1 for error in errors) / len(errors):.0%}"
    )


if __name__ == "__main__":
    main()
