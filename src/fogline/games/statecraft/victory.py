"""Scores, defeat and the end of the match."""

from fogline.core import Json, Outcome, Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy import promises, proposals
from fogline.games.statecraft.military.units import cease_fire, remove
from fogline.games.statecraft.mission.records import Mission
from fogline.games.statecraft.state import World
from fogline.games.statecraft.tables import DAY, TECHNOLOGIES
from fogline.games.statecraft.views.view_types import Result, Score, Victory
from fogline.games.statecraft.world.names import listed, nation_name

OUTPUT_PER_POINT = 5
PEOPLE_PER_POINT = 20
SCIENCE_PER_POINT = 40

_WON: dict[Victory, str] = {
    "score": "with the highest score",
    "conquest": "by holding every capital",
    "mission": "by accomplishing its mission",
}
_TALLIED = (
    *("sabotage", "spy_city", "spy_comms", "campaign", "satellite", "war", "capture", "bomb"),
    *("deal", "forgery", "promises_kept", "promises_broken", "lies_told", "lies_believed"),
)


def score(world: World, seat: Seat) -> Score:
    """Output is a moving average, so that one bad hour at the end can't decide the match."""
    nation = world.nations[seat]
    output = round(nation.mean_output / OUTPUT_PER_POINT)
    people = round(sum(city.population for city in world.cities_of(seat)) / PEOPLE_PER_POINT)
    technology = round(sum(TECHNOLOGIES[known].cost for known in nation.known) / SCIENCE_PER_POINT)
    total = output + people + technology
    return Score(total=total, output=output, people=people, technology=technology)


def after_capture(world: World, turn: Turn, loser: Seat, victor: Seat) -> None:
    if not world.cities_of(loser):
        _defeat(world, turn, loser, victor)
    if all(city.nation == victor for city in world.cities.values() if world.plots[city.id].capital):
        finish(world, turn, victor)


def after_mission(world: World, turn: Turn, mission: Mission) -> None:
    if mission.ends_at is not None and world.hour >= mission.ends_at:
        finish(world, turn)


def finish(world: World, turn: Turn, conqueror: Seat | None = None) -> None:
    """Ends the match. A nation that conquered the others or completed its mission ranks first, then
    the surviving nations by score, then the defeated ones, the most recently defeated first."""
    reason: Victory = "score" if conqueror is None else "conquest"
    victor = conqueror
    if victor is None and world.mission and world.mission.accomplished:
        reason, victor = "mission", world.mission.player
    promises.settle_all(world)
    scores = [score(world, nation.seat) for nation in world.nations]
    ranks = Outcome.ranks_by(
        [
            (n.seat == victor, n.alive, n.defeated_at or 0, scores[n.seat]["total"])
            for n in world.nations
        ]
    )
    winners = [seat for seat, rank in enumerate(ranks) if rank == 1]
    world.result = Result(reason=reason, winners=winners, ranks=ranks, scores=scores)
    world.cache.revision += 1
    turn.tell("finished", f"{listed(map(nation_name, winners))} won {_WON[reason]}.")


def outcome(world: World) -> Outcome | None:
    result = world.result
    if result is None:
        return None
    return world.cache.memoize("outcome", None, lambda: _outcome(world, result))


def _outcome(world: World, result: Result) -> Outcome:
    tallies: list[dict[str, float]] = [
        {
            "cities": len(world.cities_of(nation.seat)),
            **{kind: nation.tallies.get(kind, 0) for kind in _TALLIED},
        }
        for nation in world.nations
    ]
    details: dict[str, Json] = {
        "reason": result["reason"],
        "days": -(-world.hour // DAY),
        "nations": [{"name": nation_name(seat), **tally} for seat, tally in enumerate(tallies)],
    }
    scores = [float(each["total"]) for each in result["scores"]]
    return Outcome(scores, result["ranks"], details, tallies=tallies)


def _defeat(world: World, turn: Turn, seat: Seat, victor: Seat) -> None:
    nation = world.nations[seat]
    nation.defeated_at = world.hour
    while nation.units:
        remove(world, next(iter(nation.units.values())))
    nation.satellites, nation.campaigns, nation.goal = [], [], None
    nation.mean_output = nation.uranium = 0.0
    world.offers = [offer for offer in world.offers if seat not in (offer["sender"], offer["to"])]
    proposals.cancel(world, lambda deal: seat in (deal["sender"], deal["to"]))
    promises.release(world, seat)
    for other in world.living():
        other.relations[seat] = nation.relations[other.seat] = "peace"
        other.campaigns = [c for c in other.campaigns if seat not in (c.audience, c.subject)]
        cease_fire(other)
    text = f"{nation_name(seat)} has fallen to {nation_name(victor)}."
    news.record_secret(world, "defeat", text, victor, seat)
    news.announce(world, turn, "defeat", text, victor, alerts=(seat,))
