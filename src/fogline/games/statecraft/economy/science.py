"""Research. Science is saved up, so none is lost while no goal is set."""

from collections.abc import Collection

from fogline.core import Call, Refusal, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.economy.income import national_output
from fogline.games.statecraft.state import Nation, World
from fogline.games.statecraft.tables import TECHNOLOGIES, Technology
from fogline.games.statecraft.tool_checks import order
from fogline.games.statecraft.world.land import invalidate_output


@order(examples=[{"technology": "intelligence_agencies"}])
def research(world: World, call: Call, technology: Technology) -> None:
    """Set the goal of your research. What it needs is researched first."""
    nation = world.nations[call.seat]
    if technology in nation.known:
        choices = ", ".join(available(nation)) or "nothing more"
        message = f"You know {TECHNOLOGIES[technology].name} already."
        raise Refusal("already_known", message, f"You could research: {choices}.")
    nation.goal = technology
    learn(world, call, nation)


def available(nation: Nation) -> list[Technology]:
    known = set(nation.known)
    rows = TECHNOLOGIES.items()
    return [name for name, row in rows if name not in known and known.issuperset(row.needs)]


def steps_to(goal: Technology | None, known: Collection[Technology]) -> list[Technology]:
    """What must be researched to know `goal`, in order."""
    if goal is None or goal in known:
        return []
    steps = [step for need in TECHNOLOGIES[goal].needs for step in steps_to(need, known)]
    return [*dict.fromkeys(steps), goal]


def study(world: World, turn: Turn, nation: Nation) -> None:
    """Adds one day's science, and spends it."""
    nation.science += national_output(world, nation.seat).science
    learn(world, turn, nation)


def learn(world: World, turn: Turn, nation: Nation) -> None:
    """Spends the saved science on the goal, and then on the queued technologies."""
    while _reach_goal(world, turn, nation):
        queue = [name for name in nation.research_queue if name not in nation.known]
        nation.goal, nation.research_queue = queue[0] if queue else None, queue[1:]
        if nation.goal is None:
            return
    passed = (nation.goal, *nation.known)
    nation.research_queue = [name for name in nation.research_queue if name not in passed]


def _reach_goal(world: World, turn: Turn, nation: Nation) -> bool:
    for step in steps_to(nation.goal, nation.known):
        row = TECHNOLOGIES[step]
        if nation.science < row.cost:
            return False
        nation.science -= row.cost
        nation.known.append(step)
        for city in world.cities_of(nation.seat):
            invalidate_output(world, city)
        text = f"You discovered {row.name.lower()}. {row.text}"
        news.report(world, turn, nation.seat, "research", text, review=step == nation.goal)
    return True
