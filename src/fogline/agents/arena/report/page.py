"""The report as one HTML file, which loads nothing and runs no script."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from typing import Self

import msgspec

from fogline.agents.arena.folder import MatchResult
from fogline.agents.arena.report.plots import Point, interval_plot
from fogline.agents.arena.report.standings import Report, Standing
from fogline.agents.arena.report.wording import answer, cost, more_seeds_needed, number
from fogline.agents.arena.schedule import ANCHORS, Plan
from fogline.agents.arena.stats.ratings import ANCHOR_RATING
from fogline.agents.models.options import ModelOptions
from fogline.agents.models.usage import Usage
from fogline.core import Resource, Scorecard
from fogline.core.contract.game import AnyGame
from fogline.core.play.playout import bot_match

_COLOURS = 8
_NONE = "–"


@dataclass(frozen=True)
class Legend:
    """The game's own explanations of the report's figures."""

    scorecard: Scorecard
    ranks: str
    suite: str

    @classmethod
    def of(cls, game: AnyGame, plan: Plan, resource: Resource | None = None) -> Self:
        card = game.scorecard
        match = bot_match(game, ["bot"] * plan.seats, plan.seed, plan.settings, resource)
        ranks = card.explain_ranks(match.state)
        suite = game.suites[plan.suite.name].summary if plan.suite else ""
        return cls(card, ranks, suite)


def render(report: Report, legend: Legend) -> str:
    style = (files(__package__) / "page.css").read_text(encoding="utf-8")
    suite = report.plan.suite
    title = escape(f"{report.title}: {suite.name}" if suite else report.title)
    about = f"<p>{escape(legend.suite)}</p>" if suite else ""
    sections = (
        _pairs(report),
        _ratings(report),
        _head_to_head(report),
        _figures(report, legend),
        _configurations(report),
        _models(report),
        _matches(report, legend),
    )
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:,"><title>{title} · Fogline arena</title><style>{style}</style></head>
<body><header><div><p class="eyebrow">Fogline arena</p><h1>{title}</h1>{about}{_totals(report)}
<p class="jump"><a href="#matches">Watch a match</a></p></div>
</header><main>{"".join(sections)}</main>
<footer>{_settings(report)}<p>The same figures: <a href="report.json">report.json</a>,
<a href="players.csv">players.csv</a>, <a href="matches.csv">matches.csv</a>.</p></footer>
</body></html>
"""


def _totals(report: Report) -> str:
    spent = sum((each.usage for each in report.players if each.usage), Usage())
    totals = {
        "Matches": str(len(report.matches)),
        "Counted": str(len(report.matches) - len(report.uncounted)),
        "Seeds": str(len({match.seed for match in report.matches})),
    }
    if spent.tokens:
        totals |= {"Tokens": f"{spent.tokens:,}", "Cost": cost(spent)}
    items = "".join(f"<div><dt>{name}</dt><dd>{value}</dd></div>" for name, value in totals.items())
    return f"<dl>{items}</dl>"


def _settings(report: Report) -> str:
    listed = ", ".join(
        f"{name}={value if isinstance(value, str) else json.dumps(value)}"
        for name, value in report.plan.settings.items()
        if value is not None
    )
    return f"<p>Settings: {escape(listed or 'none')}.</p>"


def _pairs(report: Report) -> str:
    answers, points = [], []
    for pair in report.pairs:
        verdict, reason = answer(pair, report.unit)
        answers.append(
            f'<li class="{"decided" if pair.better else "open"}">'
            f"<b>{escape(verdict)}</b> <span>{escape(reason)}</span></li>"
        )
        if pair.difference is not None and pair.high is not None:
            first, second = (pair.a, pair.b) if pair.difference >= 0 else (pair.b, pair.a)
            lead, margin = abs(pair.difference), pair.high - pair.difference
            text = f"{number(lead)} ± {number(margin)}"
            points.append(
                Point(f"{first} over {second}", _colour(report, first), lead, margin, text)
            )
    note = f"Players are compared by {report.compared_by}, seed by seed. "
    if report.pairs[0].method == "sequential":
        note += "The intervals are widened to allow for stopping early."
    else:
        note += "Each interval holds by itself: among many pairs, one in twenty may miss."
    if report.stopped_after:
        note += f" The verdict came with match {report.stopped_after}, and later ones are not used."
    body = f'<ul class="answers">{"".join(answers)}</ul>'
    if advice := more_seeds_needed(report):
        body += f'<p class="aside">{escape(advice)}</p>'
    if points:
        body += f"<h3>The lead, in {escape(report.unit)}</h3>"
        body += interval_plot(points, from_zero=True, guides=[0])
    return _section("Who is better?", escape(note), body)


def _ratings(report: Report) -> str:
    points, guides = [], []
    for each in report.players:
        if rating := each.rating:
            text = f"{rating.value:.0f}" + (f" ± {rating.margin:.0f}" if rating.margin else "")
            colour = _colour(report, each.player)
            points.append(Point(each.player, colour, rating.value, rating.margin, text))
            guides += [rating.value] if each.player in ANCHORS else []
    rows = [
        [
            _name(report, each.player),
            str(each.seats),
            f"{each.wins} ({each.wins / each.seats:.0%})" if each.seats else _NONE,
            number(each.compared_score.value) if each.compared_score else _NONE,
            str(each.stand_ins) if each.usage else _NONE,
        ]
        for each in report.players
    ]
    plot = interval_plot(points, guides=guides) if points else "<p>No match counts yet.</p>"
    table = _table("Results", ["Player", "Seats", "First", "Mean score", "Bot stepped in"], rows)
    note = (
        f"On the Elo scale, with {escape(report.anchor)} fixed at {ANCHOR_RATING:.0f}: a lead of "
        "400 is odds of ten to one. Bars are 95% intervals, and dashed lines mark the game's bots."
    )
    if report.plan.suite:
        note += " Players never meet in a suite, so they are ranked by their scores on each seed."
    return _section("Ratings", note, plot + table)


def _head_to_head(report: Report) -> str:
    rated = [each for each in report.players if each.rating]

    def share(each: Standing, other: Standing) -> str:
        if (ahead := each.ahead_of.get(other.player)) is None:
            return _NONE
        side, strength = "ahead" if ahead >= 0.5 else "behind", abs(ahead - 0.5) * 70
        return f'<span class="share {side}" style="--strength:{strength:.0f}%">{ahead:.0%}</span>'

    rows = [[_name(report, each.player), *(share(each, o) for o in rated)] for each in rated]
    heads = ["Player", *(escape(each.player) for each in rated)]
    table = _table("Head to head", heads, rows)
    note = "How often the row's player finished ahead of the column's. A tie counts half."
    return _section("Head to head", note, table) if rated else ""


def _figures(report: Report, legend: Legend) -> str:
    plots, labels = [], legend.scorecard.labels
    order = dict.fromkeys(["score", *labels, *report.figures])
    for name in (name for name in order if name in report.figures):
        # Skip the plain mean, which would include zeros for seats that had no chance to score.
        if name == "score" and legend.ranks:
            continue
        points = []
        for each in report.players:
            if mean := each.means.get(name):
                scale, unit = (100, "%") if name.startswith("share") else (1, "")
                value, margin = mean.value * scale, (mean.error or 0) * scale
                colour = _colour(report, each.player)
                points.append(Point(each.player, colour, value, margin, number(value) + unit))
        title = escape(labels.get(name, name.replace("_", " ").capitalize()))
        plots.append(f"<div><h3>{title}</h3>{interval_plot(points, from_zero=True)}</div>")
    note = "Means for a seat in one match. Bars are one standard error."
    body = f'<div class="plots">{"".join(plots)}</div>'
    return _section("Scores and play", note, body) if plots else ""


def _configurations(report: Report) -> str:
    usual, items = msgspec.structs.asdict(ModelOptions()), []
    for name, given in report.plan.configurations.items():
        options = [
            f"{key} = {json.dumps(value)}"
            for key, value in msgspec.structs.asdict(given.options).items()
            if value != usual[key] and key != "system_prompt"
        ]
        item = f"<b>{_name(report, name)}</b> {escape(', '.join([given.player, *options]))}"
        if prompt := given.options.system_prompt:
            item += f"<details><summary>System prompt</summary><p>{escape(prompt)}</p></details>"
        items.append(f"<li>{item}</li>")
    body = f'<ul class="configured">{"".join(items)}</ul>'
    return _section("Players", "As the configuration file names them.", body) if items else ""


def _models(report: Report) -> str:
    rows = [
        [
            _name(report, each.player),
            f"{used.requests:,}",
            f"{used.failures:,}",
            f"{used.refused:,} ({used.refused / max(used.calls, 1):.0%})",
            f"{used.input_tokens:,}",
            f"{used.cached_tokens / max(used.input_tokens, 1):.0%}",
            f"{used.output_tokens:,}",
            f"{used.seconds / used.requests:.1f} s" if used.requests else _NONE,
            cost(used) if used.requests else _NONE,
        ]
        for each in report.players
        if (used := each.usage)
    ]
    heads = ["Player", "Requests", "Failed", "Refused calls", "Tokens in", "Cached", "Tokens out"]
    table = _table("Usage", [*heads, "Latency", "Cost"], rows)
    note = "Over all matches, counted or not. Cost is an estimate from list prices."
    return _section("Usage", note, table) if rows else ""


def _matches(report: Report, legend: Legend) -> str:
    note = (
        "Each seat's place and score. <b>Watch</b> plays a match in your browser, "
        "through <code>python3 run.py watch</code>."
    )
    ranks = f'<p class="aside">{escape(legend.ranks)}</p>' if legend.ranks else ""
    items = "".join(_match(report, legend, match) for match in report.matches)
    return _section("Matches", note, f'{ranks}<ol class="matches">{items}</ol>')


def _match(report: Report, legend: Legend, match: MatchResult) -> str:
    seats = []
    for n, seat in enumerate(match.seats):
        tested = report.plan.is_tested(n)
        place = f'<b class="rank{" first" if seat.rank == 1 else ""}">{seat.rank}</b>'
        name = escape(seat.player) if tested else f"<i>{escape(seat.player)} (fixed)</i>"
        score = legend.scorecard.measure.of(seat.score, seat.tallies)
        scored = "no score" if score is None else number(seat.score)
        why = f'<p class="mark">Not counted. {escape(seat.stand_in)}</p>' if seat.stand_in else ""
        seats.append(f"<li>{place}<div>{name} <small>{scored}</small>{why}</div></li>")
    links = (
        f'<a class="play" href="watch.html?match={match.number}" '
        f'aria-label="Watch match {match.number}">Watch</a>'
    )
    if match.log:
        links += f'<a href="{escape(match.log)}" aria-label="Log of match {match.number}">Log</a>'
    return (
        f"<li><p><b>Match {match.number}</b> <small>seed {match.seed}</small></p>"
        f'<ol class="seats">{"".join(seats)}</ol><p class="links">{links}</p></li>'
    )


def _section(title: str, note: str, body: str) -> str:
    anchor = "-".join(title.lower().rstrip("?").split())
    return f'<section id="{anchor}"><h2>{title}</h2><p class="note">{note}</p>{body}</section>'


def _table(label: str, heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """On a phone each row becomes a block, whose cells repeat their headings."""
    top = "".join(f'<th scope="col">{head}</th>' for head in heads)
    body = ""
    for first, *rest in rows:
        cells = zip(heads[1:], rest, strict=True)
        tagged = "".join(f'<td data-head="{head}">{cell}</td>' for head, cell in cells)
        body += f'<tr><th scope="row">{first}</th>{tagged}</tr>'
    return f'<table aria-label="{label}"><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table>'


def _colour(report: Report, player: str) -> int:
    return report.plan.players.index(player) % _COLOURS


def _name(report: Report, player: str) -> str:
    return f'<i class="key c{_colour(report, player)}"></i>{escape(player)}'
