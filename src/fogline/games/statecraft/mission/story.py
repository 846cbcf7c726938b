"""The mission's story text, and its part of the view."""

import json

from fogline.games.statecraft.intelligence.espionage import FRAMED, IDENTIFIED
from fogline.games.statecraft.mission.instructions import next_instruction
from fogline.games.statecraft.mission.records import (
    STEPS,
    Mission,
    MissionStep,
    MissionView,
    StepId,
)
from fogline.games.statecraft.state import World
from fogline.games.statecraft.world.names import nation_name

_TITLES: dict[StepId, str] = {
    "spy": "Send a spy",
    "false_flag": "Plant a false flag",
    "deal": "Strike a deal",
}
_REASONS: dict[StepId, str] = {
    "spy": "You lead {player}. {rival} and {neighbour}, old enemies, have suddenly become allies, "
    "and nobody will say against whom. No garrison can be seen from outside, but a spy walks "
    "through any border. Find out what {rival} keeps behind its walls.",
    "false_flag": "Set the allies against each other. {rival} has sworn to keep its spies out of "
    "{neighbour}. So sabotage {neighbour}'s fields, and leave evidence that points to {rival}. It "
    "is a gamble, and only what {neighbour} says in public will tell you whether it worked.",
    "deal": "{rival}'s army is still there, and you need a friend or a promise. You have something "
    "to bargain with: {neighbour} may like to know what you know. A bot weighs every offer, and "
    "will name its price or tell you why it refuses.",
}
_AFTER_SETBACK: dict[StepId, str] = {
    "false_flag": f"A false flag works {(1 - IDENTIFIED) * FRAMED:.0%} of the time, and spies are "
    "cheap. Send another, and blame {rival}.",
    "deal": "Diplomacy shows any reason that it gave. Try other terms, or the other nation.",
}


def mission_view(world: World, mission: Mission) -> MissionView:
    instruction = next_instruction(world, mission)
    return MissionView(
        steps=[_step(mission, step) for step in STEPS],
        current=mission.current,
        story=_story(mission),
        instruction=instruction.text,
        call=instruction.call,
    )


def to_do_line(view: MissionView) -> str:
    line = f"Mission: {view['instruction']}"
    if call := view["call"]:
        line += f" Call {call['tool']} with {json.dumps(call['arguments'])}."
    return line


def _step(mission: Mission, step: StepId) -> MissionStep:
    result = mission.results.get(step)
    return MissionStep(
        id=step,
        title=_TITLES[step],
        status="open" if result is None else "done" if result.done else "missed",
        outcome=result.text if result else None,
    )


def _story(mission: Mission) -> str:
    step = mission.current
    if step is None:
        return "The others have played their own game, and you have seen only part of it."
    setback = mission.setbacks.get(step)
    story = (_AFTER_SETBACK if setback else _REASONS)[step].format(
        player=nation_name(mission.player),
        rival=nation_name(mission.rival),
        neighbour=nation_name(mission.neighbour),
    )
    return f"{setback} {story}" if setback else story
