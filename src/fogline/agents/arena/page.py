"""The report as one HTML file, which loads nothing and runs no script."""

import json
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files

from fogline.agents.arena.folder import MatchResult, SeatResult
from fogline.agents.arena.plots import Point, interval_plot
from fogline.agents.arena.ratings import ANCHOR_RATING
from fogline.agents.arena.schedule import ANCHORS
from fogline.agents.arena.standings import Report, Standing
from fogline.agents.models.usage import Usage

_COLOURS = 8
_NONE = "–"
_HOW_TO_WATCH = """<div class="watch" id="watch"><h3>Watch a match</h3><ol>
<li>Start Fogline with <code>fogline serve</code>, or <code>python3 run.py</code> in a clone.
Any Fogline server that is already running will do too.</li>
<li>On its home page, choose <b>Open a replay</b>.</li>
<li>Drop in the match's file, from the <code>replays</code> folder beside this report.
The table names it.</li></ol></div>"""


def render(report: Report) -> str:
    style = (files(__package__) / "page.css").read_text(encoding="utf-8")
    title = escape(report.title)
    sections = (_ratings, _head_to_head, _figures, _models, _matches)
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:,"><title>{title} · Fogline arena</title><style>{style}</style></head>
<body><header><div><p class="eyebrow">Fogline arena</p><h1>{title}</h1>{_totals(report)}
<p class="jump"><a href="#watch">Watch a match</a></p></div>
</header><main>{"".join(section(report) for section in sections)}</main>
<footer>{_settings(report)}<p>The same figures: <a href="report.json">report.json</a>,
<a href="players.csv">players.csv</a>, <a href="matches.csv">matches.csv</a>.</p></footer>
</body></html>
"""


def cost(usage: Usage) -> str:
    if usage.unpriced and not usage.dollars:
        return "no known price"
    return f"${usage.dollars:,.{2 if usage.dollars >= 1 else 3}f}{'+' if usage.unpriced else ''}"


def _totals(report: Report) -> str:
    spent = sum((each.usage for each in report.players if each.usage), Usage())
    totals = {
        "Matches": str(len(report.matches)),
        "Counted": str(len(report.matches) - len(report.uncounted)),
        "Seeds": str(len({match.seed for match in report.matches})),
    }
    if spent.requests:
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
            _number(each.means["score"].value) if each.seats else _NONE,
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
    return _section("Ratings", note, plot + table)


def _head_to_head(report: Report) -> str:
    rated = [each for each in report.players if each.rating]

    def share(each: Standing, other: Standing) -> str:
        if (ahead := each.ahead_of.get(other.player)) is None:
            return _NONE
        side, strength = "ahead" if ahead >= 0.5 else "behind", abs(ahead - 0.5) * 70
        return f'<span class="share {side}" style="--strength:{strength:.0f}%">{ahead:.0%}</span>'

    rows = [[_name(report, each.player), *(share(each, o) for o in rated)] for each in rated]
    table = _table("Head to head", ["Player", *(escape(each.player) for each in rated)], rows)
    note = "How often the row's player finished ahead of the column's. A tie counts half."
    return _section("Head to head", note, table) if rated else ""


def _figures(report: Report) -> str:
    plots = []
    for name in report.figures:
        points = []
        for each in report.players:
            if mean := each.means.get(name):
                scale, unit = (100, "%") if name.startswith("share") else (1, "")
                value, margin = mean.value * scale, (mean.error or 0) * scale
                colour = _colour(report, each.player)
                points.append(Point(each.player, colour, value, margin, _number(value) + unit))
        title = escape(name.replace("_", " ").capitalize())
        plots.append(f"<div><h3>{title}</h3>{interval_plot(points, from_zero=True)}</div>")
    note = "Means for a seat in one match. Bars are one standard error."
    body = f'<div class="plots">{"".join(plots)}</div>'
    return _section("Scores and play", note, body) if plots else ""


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
            cost(used),
        ]
        for each in report.players
        if (used := each.usage)
    ]
    heads = ["Model", "Requests", "Failed", "Refused calls", "Tokens in", "Cached", "Tokens out"]
    table = _table("Models", [*heads, "Latency", "Cost"], rows)
    note = "Over all matches, counted or not. Cost is an estimate from list prices."
    return _section("Models", note, table) if rows else ""


def _matches(report: Report) -> str:
    def seat_cell(seat: SeatResult) -> str:
        place = f'<b class="rank{" first" if seat.rank == 1 else ""}">{seat.rank}</b>'
        why = f'<p class="mark">Not counted. {escape(seat.stand_in)}</p>' if seat.stand_in else ""
        return f"{place} {escape(seat.player)} <small>{_number(seat.score)}</small>{why}"

    def links(match: MatchResult) -> str:
        paths = [escape(path) for path in (match.replay, match.log) if path]
        return "<br>".join(f'<a href="{path}" download>{path}</a>' for path in paths)

    heads = ["Match", "Seed", *(f"Seat {n + 1}" for n in range(report.plan.seats)), "Files"]
    rows = [
        [str(match.number), str(match.seed), *map(seat_cell, match.seats), links(match)]
        for match in report.matches
    ]
    table = _table("Every match", heads, rows, "matches")
    return _section("Matches", "Each seat's place and score.", _HOW_TO_WATCH + table)


def _section(title: str, note: str, body: str) -> str:
    return f'<section><h2>{title}</h2><p class="note">{note}</p>{body}</section>'


def _table(label: str, heads: Sequence[str], rows: Iterable[Sequence[str]], kind: str = "") -> str:
    top = "".join(f'<th scope="col">{head}</th>' for head in heads)
    body = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in rows
    )
    return (
        f'<div class="scroll {kind}" role="group" aria-label="{label}" tabindex="0">'
        f"<table><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _colour(report: Report, player: str) -> int:
    return report.plan.players.index(player) % _COLOURS


def _name(report: Report, player: str) -> str:
    return f'<i class="key c{_colour(report, player)}"></i>{escape(player)}'


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 2):.3g}"
