"""What `fogline arena` prints."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer
from rich.console import Console
from rich.table import Column, Table

from fogline.agents.arena.estimate import Estimate
from fogline.agents.arena.folder import MatchResult
from fogline.agents.arena.report import wording
from fogline.agents.arena.report.standings import Report
from fogline.agents.arena.tournament import Tournament
from fogline.agents.models.usage import Budget, Usage
from fogline.cli.terminal import progress_bar


def show_estimates(
    estimates: Sequence[Estimate], matches: int, cap: Budget, seat_budget: Budget, *, at_most: bool
) -> None:
    """`cap` is the remaining spending limit."""
    planned = ("up to " if at_most else "") + wording.counted(matches, "match")
    if not estimates:
        print(f"No model plays in {planned}, so they cost nothing.")
        return
    tokens = sum(each.input_tokens + each.output_tokens for each in estimates)
    dollars = sum(each.dollars or 0 for each in estimates)
    unpriced = sum(each.dollars is None for each in estimates)
    price = wording.cost(Usage(dollars=dollars, unpriced=unpriced))
    print(f"Estimate for {planned}: about {_roughly(tokens)} tokens, {price}.")
    rows = [
        (
            each.player,
            f"{each.seats:,}",
            _roughly(each.input_tokens),
            _roughly(each.output_tokens),
            "no known price" if each.dollars is None else wording.dollars(each.dollars),
        )
        for each in estimates
    ]
    _print_table(("Seats", "Tokens in", "Tokens out", "Cost"), rows)
    if all(each.measured for each in estimates):
        print("That is at the rate of the matches in this folder.")
    else:
        print("That is from a trial between bots, at list prices and with no caching.")
    if cap.spent_by(Usage(input_tokens=tokens, dollars=dollars)):
        print("It is more than the cap allows: see --max-dollars and --max-tokens.")
    for each in estimates:
        a_seat = (each.input_tokens + each.output_tokens) // each.seats
        usage = Usage(input_tokens=a_seat, dollars=(each.dollars or 0) / each.seats)
        if limit := seat_budget.spent_by(usage):
            print(
                f"{each.player} may pass a seat's budget of {limit}, and such a match does not "
                "count: see --seat-dollars and --seat-tokens."
            )
    sys.stdout.flush()


def _roughly(tokens: int) -> str:
    return f"{float(f'{tokens:.2g}'):,.0f}"


@contextmanager
def showing_progress(tournament: Tournament) -> Iterator[Callable[[MatchResult], None]]:
    total, title = tournament.matches, tournament.game.title
    done = total - len(tournament.unplayed())
    with progress_bar() as progress:
        task = progress.add_task(title, total=total, completed=done)

        def on_result(result: MatchResult) -> None:
            spent = tournament.folder.total_spent
            so_far = f", {spent.tokens:,} tokens, ${spent.dollars:.2f}" if spent.requests else ""
            progress.update(task, advance=1, description=title + so_far)
            if progress.disable:
                played = progress.tasks[0].completed
                print(f"{played:.0f} of {total} matches{so_far}", file=sys.stderr)
            for seat in result.seats:
                if seat.stand_in:
                    why = f"a bot stepped in for {seat.player}. {seat.stand_in}"
                    print(f"Match {result.number} does not count: {why}", file=sys.stderr)

        yield on_result


def show_report(report: Report, awaited: Sequence[str], folder: Path) -> None:
    """Print the ratings, and the pairs among `awaited`. The HTML report has every pair."""
    rows = [
        (
            each.player,
            f"{each.rating.value:.0f} ± {each.rating.margin:.0f}" if each.rating else "none",
            str(each.seats),
            str(each.wins),
            wording.cost(each.usage) if each.usage and each.usage.requests else "",
        )
        for each in report.players
    ]
    _print_table(("Rating", "Seats", "First", "Cost"), rows)
    print(f"\nPlayers are compared by {report.compared_by}.")
    for pair in report.pairs:
        if pair.a in awaited and pair.b in awaited:
            print(*wording.answer(pair, report.unit))
    if report.stopped_after:
        print(f"Stopped early: the verdict came with match {report.stopped_after}.")
    if advice := wording.more_seeds_needed(report):
        print(advice)
    print(f"\nReport: {folder / 'report.html'}")
    print(f'To watch the matches: python3 run.py watch "{folder}"')


def explain_stop(tournament: Tournament) -> None:
    if left := len(tournament.unplayed()):
        print(
            f"fogline: The cap of {tournament.cap_reached()} is spent, with {left} of "
            f"{tournament.matches} matches left. Raise --max-dollars or --max-tokens to continue.",
            file=sys.stderr,
        )
        raise typer.Exit(1)


def _print_table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    figures = (Column(name, justify="right") for name in heads)
    table = Table(Column("Player", overflow="fold"), *figures, box=None)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False).print(table)
