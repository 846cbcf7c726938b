"""How hard each station is to tell from the others."""

import numpy as np

from fogline.games.hideseek.bots.belief import Belief
from fogline.games.hideseek.questions import catalogue
from fogline.games.hideseek.state import Ask, Standpoint
from fogline.rail.railmap import RailMap
from fogline.rail.units import Floats


def questions_needed(railmap: RailMap, seekers: Standpoint, places: Belief) -> Floats:
    """For each place: how many questions single it out, if each is the most telling one of another
    category than the last."""
    asks = [(question, Ask(question.id, seekers)) for question in catalogue(railmap).values()]
    usable = [(question, ask) for question, ask in asks if not question.obstacle(ask)]
    answers = np.array([question.split(ask).codes[places] for question, ask in usable])
    categories = np.array([question.category for question, _ in usable])
    needed = np.zeros(len(places))
    groups = [(np.arange(len(places)), "")]
    while groups:
        group, last = groups.pop()
        if len(group) < 2:
            continue
        needed[group] += 1
        given = answers[:, group]
        alike = (given[:, :, None] == given[:, None, :]).mean(axis=(1, 2))
        best = int(np.where(categories == last, 1, alike).argmin())
        if alike[best] < 1:
            groups += [(group[given[best] == code], categories[best]) for code in set(given[best])]
    return needed
