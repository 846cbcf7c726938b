"""Storing reports, passing them on, and detecting false ones.

Whether a report is true is stored separately, in `Nation.false_reports`, so that it can't leak into
a view. A report is disproved only by what its holder sees, so an honest but outdated report can be
disproved too.
"""

from collections import Counter
from collections.abc import Sequence

from fogline.core import Call, Refusal, Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy import chat, conduct, lies
from fogline.games.statecraft.economy import opinion
from fogline.games.statecraft.intelligence.deception import LOST_WORD
from fogline.games.statecraft.military.units import SOLDIERS, counted
from fogline.games.statecraft.records import Message, Report
from fogline.games.statecraft.state import City, Copy, Nation, World
from fogline.games.statecraft.tables import DAY, UnitKind
from fogline.games.statecraft.tool_checks import NationId, count_daily_send, order, other_nation
from fogline.games.statecraft.world.names import nation_name

MESSAGES_INTERCEPTED = 10
REPORTS_KEPT = 20
"""The limit applies separately to reports from a nation's own spies, and to all its other
reports."""
COMPARABLE_HOURS = 8 * DAY
SOLDIERS_AMISS = 4
"""A city report is disproved if the holder sees the garrison within `COMPARABLE_HOURS`, and the
count differs by at least this many soldiers."""


@order()
def pass_report(world: World, call: Call, nation: NationId, report_id: int) -> None:
    """Privately give a nation a copy of one of your reports, true or forged. To sell one, put it
    in a deal."""
    other_nation(world, call.seat, nation)
    copy = copy_of(world.nations[call.seat], report_id)
    count_daily_send(world, world.nations[call.seat])
    chat.store_private_message(
        world, call.seat, nation, f"Here is a report on {subject_of(copy.report)}."
    )
    give_copy(world, call, call.seat, nation, copy)


def subject_of(report: Report) -> str:
    on_city = report["kind"] == "city"
    return report["name"] if on_city else f"{nation_name(report['nation'])}'s messages"


def next_id(nation: Nation) -> int:
    return nation.reports[-1]["id"] + 1 if nation.reports else 1


def is_genuine(nation: Nation, report: Report) -> bool:
    """Whether the report is neither forged nor falsified. The nation itself must not learn this."""
    return report["id"] not in nation.false_reports


def file(world: World, turn: Turn, nation: Nation, copy: Copy) -> None:
    nation.reports.append(copy.report)
    if not copy.genuine:
        nation.false_reports[copy.report["id"]] = copy.forger
    alike = [each for each in nation.reports if _is_first_hand(each) == _is_first_hand(copy.report)]
    if len(alike) > REPORTS_KEPT:
        # Drop the oldest report of the source with the most, so that one nation can't push out the
        # reports that others gave.
        [(busiest, _)] = Counter(each.get("source") for each in alike).most_common(1)
        old = next(each for each in alike if each.get("source") == busiest)
        nation.reports.remove(old)
        nation.false_reports.pop(old["id"], None)
    for report in _not_disproved(nation):
        if _is_contradicted(world, nation, report):
            _disprove(world, turn, nation, report)


def copy_of(nation: Nation, report_id: int) -> Copy:
    """Copies a report without the holder's annotations, or its id, which would reveal how many
    reports the holder has."""
    held = next((report for report in nation.reports if report["id"] == report_id), None)
    if held is None:
        hint = "read_desk lists your reports with their ids."
        raise Refusal("no_such_report", "You have no such report.", hint)
    report = held.copy()
    report["id"] = 0
    report.pop("source", None)
    report.pop("forged", None)
    report.pop("disproved", None)
    return Copy(report, is_genuine(nation, held), nation.false_reports.get(report_id))


def copy_on(nation: Nation, subject: Seat, report_id: int | None) -> Copy:
    """Copies the report that a deal asks for. A report known to be false is used only if
    `report_id` names it."""
    fitting = [
        report["id"]
        for report in nation.reports
        if report["nation"] == subject
        and (report["id"] == report_id or (report_id is None and not _known_false(report)))
    ]
    if not fitting:
        lack = "you have none" if report_id is None else "that is not one"
        message = f"The deal asks for a report on {nation_name(subject)}, and {lack}."
        raise Refusal("no_such_report", message)
    return copy_of(nation, fitting[-1])


def give_copy(world: World, turn: Turn, giver: Seat, taker: Seat, copy: Copy) -> None:
    reader, subject = world.nations[taker], subject_of(copy.report)
    about, tile = copy.report["nation"], copy.report["city_id"]
    story = f"{nation_name(giver)} gave {nation_name(taker)} a report on {subject}"
    if copy.forger is not None:
        story += f", forged by {nation_name(copy.forger)}"
    elif not copy.genuine:
        story += ", not knowing that it was false"
    news.record_secret(
        world,
        "report_passed",
        f"{story}.",
        giver,
        taker,
        tile=tile,
        subject=about,
        read=copy.report,
        lie=not copy.genuine,
    )
    show(world, giver, [taker], copy)
    conduct.note(world, taker, giver, "gave_report")
    text = f"{nation_name(giver)} gave you a report on {subject}."
    known = tile if tile in reader.seen else None
    news.report(world, turn, taker, "report", text, tile=known, nation=giver, wake=True)
    report: Report = {**copy.report, "id": next_id(reader), "source": giver}
    file(world, turn, reader, Copy(report, copy.genuine, copy.forger))


def show(world: World, giver: Seat, readers: Sequence[Seat], copy: Copy) -> None:
    """Showing one's own forgery counts as a lie. Showing another's counts as having believed it."""
    if copy.forger == giver:
        lies.tell(world, giver, "forgery", copy.report["nation"], readers)
        for reader in readers:
            lies.note_offence(world, giver, "forgery", reader)
    elif copy.forger is not None:
        lies.note_passed_on(world, giver, copy.report["nation"])


def check_against_garrison(world: World, turn: Turn, nation: Nation, city: City) -> None:
    """Checks reports against the garrison that an assault meets. Only the first attack after a
    report's date counts, because the siege itself then reduces the garrison."""
    garrison = counted(world.cache.units_at.get(city.id, ()))
    for report in _not_disproved(nation):
        if city.attacked_at <= report["at"] and _misstates(report, city.id, world.hour, garrison):
            _disprove(world, turn, nation, report)


def _is_first_hand(report: Report) -> bool:
    return "source" not in report and "forged" not in report


def _known_false(report: Report) -> bool:
    return "forged" in report or "disproved" in report


def _not_disproved(nation: Nation) -> list[Report]:
    return [each for each in nation.reports if "source" in each and "disproved" not in each]


def _is_contradicted(world: World, nation: Nation, report: Report) -> bool:
    own = [
        each
        for each in nation.reports
        if _is_first_hand(each)
        and (each["kind"], each["nation"]) == (report["kind"], report["nation"])
    ]
    if report["kind"] == "city":
        looks = [(each["city_id"], each["at"], each["garrison"]) for each in own]
        if (city := world.cities.get(report["city_id"])) and city.nation == nation.seat:
            looks.append((city.id, world.hour, counted(world.cache.units_at.get(city.id, ()))))
        return any(_misstates(report, *look) for look in looks)
    return any(
        _lacks(nation.cables, chat.LINES_KEPT, message)
        if nation.seat in (message["sender"], message["to"])
        else any(
            each["at"] > message["at"] and _lacks(each["messages"], MESSAGES_INTERCEPTED, message)
            for each in own
        )
        for message in report["messages"]
    )


def _lacks(latest: list[Message], most: int, message: Message) -> bool:
    """Whether `latest` covers the hour of `message` but does not contain it."""
    reaches_back = len(latest) < most or latest[0]["at"] < message["at"]
    return reaches_back and not any(_could_be_same(each, message) for each in latest)


def _could_be_same(one: Message, other: Message) -> bool:
    """Compares two messages, allowing for the lost words and changed addresses of garbling."""
    first, second = one["said"].split(), other["said"].split()
    return (one["at"], len(first)) == (other["at"], len(second)) and all(
        a == b or LOST_WORD in (a, b) for a, b in zip(first, second, strict=True)
    )


def _misstates(report: Report, city: int, hour: int, garrison: dict[UnitKind, int]) -> bool:
    if report["kind"] != "city" or report["city_id"] != city:
        return False
    error = sum(report["garrison"][kind] - garrison.get(kind, 0) for kind in SOLDIERS)
    return abs(hour - report["at"]) <= COMPARABLE_HOURS and abs(error) >= SOLDIERS_AMISS


def _disprove(world: World, turn: Turn, nation: Nation, report: Report) -> None:
    source, subject = report["source"], subject_of(report)
    nation.reports[nation.reports.index(report)] = {**report, "disproved": True}
    conduct.note(world, nation.seat, source, "false_report")
    opinion.remember(world, nation.seat, source, "Gave us a false report", -10)
    text = f"{nation_name(source)}'s report on {subject} has proved false."
    news.report(world, turn, nation.seat, "report", text, nation=source, alert=True)
    story = (
        f"{nation_name(nation.seat)} found fault with {nation_name(source)}'s report on {subject}."
    )
    genuine, forger = is_genuine(nation, report), nation.false_reports.get(report["id"])
    if forger is not None:
        story += f" {nation_name(forger)} had forged it."
        lies.note_exposed(world, nation.seat, forger)
    else:
        story += " It was true when it was made." if genuine else " Its spies had been misled."
    news.record_secret(world, "exposed", story, nation.seat, source, read=report, lie=not genuine)
