"""Sentences and figures that the page and the terminal share."""

from fogline.agents.arena.report.standings import Report
from fogline.agents.arena.schedule import line_ups
from fogline.agents.arena.stats.intervals import fewest_seeds
from fogline.agents.arena.stats.pairs import Pair
from fogline.agents.models.usage import Usage


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 2) + 0:.3g}"


def dollars(amount: float) -> str:
    return f"${amount:,.{2 if amount >= 1 else 3}f}"


def cost(usage: Usage) -> str:
    if usage.unpriced and not usage.dollars:
        return "no known price"
    return dollars(usage.dollars) + ("+" if usage.unpriced else "")


def counted(count: int, thing: str) -> str:
    plural = "es" if thing.endswith("ch") else "s"
    return f"{count:,} {thing}{'' if count == 1 else plural}"


def answer(pair: Pair, unit: str) -> tuple[str, str]:
    """Return two sentences: whether one of the pair is better, and the evidence."""
    both, seeds = f"{pair.a} and {pair.b}", counted(pair.seeds, "seed")
    if pair.difference is None:
        return f"{both} cannot be compared yet.", "They have finished no seed without a stand-in."
    if pair.seeds_left_out:
        seeds += f", leaving out {pair.seeds_left_out} unfinished or with a stand-in"
    if pair.tied_seeds == pair.seeds:
        return f"{both} are level so far.", f"They scored the same on {seeds}."
    leader, other, sign = (pair.a, pair.b, 1) if pair.difference >= 0 else (pair.b, pair.a, -1)
    lead = f"by {number(abs(pair.difference))} {unit} on {seeds}"
    if pair.low is None or pair.high is None:
        ties = f", of which {pair.tied_seeds} tied" if pair.tied_seeds else ""
        return f"Too few seeds to compare {both}.", f"So far {leader} leads {lead}{ties}."
    low, high = sorted((sign * pair.low, sign * pair.high))
    evidence = f"{lead} (95% interval: {number(low)} to {number(high)})."
    if pair.better:
        return f"{leader} is better than {other}.", f"It leads {evidence}"
    return f"Undecided between {both}.", f"{leader} leads {evidence}"


def more_seeds_needed(report: Report) -> str:
    """Advice for a tournament that is too short to give any interval."""
    if len({match.seed for match in report.matches}) >= fewest_seeds():
        return ""
    each_seed = counted(len(line_ups(report.plan)), "match")
    return (
        f"A verdict takes at least {fewest_seeds()} seeds, of {each_seed} each. "
        "To add to these, run the command again with a higher --matches or --seeds."
    )
