"""What each people thinks of each nation, and the unrest that follows."""

from fogline.core import Seat
from fogline.games.statecraft.state import City, Nation, World
from fogline.games.statecraft.tables import NATIONS, POLICIES, RESOURCES, SPIES_RESOURCE
from fogline.games.statecraft.world.names import nation_name

LOYALTY = 25
GOODWILL = 15
CONTENT = 20
"""Below this opinion of the government, unrest begins."""
UNREST_PER_POINT = 0.4
UNREST_PER_LIKING = 0.5
OCCUPATION_UNREST = 30
MOST_UNREST = 75
PER_CITY = -3
PER_WAR = -6
PER_SATELLITE = 5
MEMORY_KEPT = 0.97
DEEPEST_MEMORY = 60.0

Causes = list[tuple[str, float]]


def remember(world: World, people: Seat, subject: Seat, cause: str, change: float) -> None:
    memories = world.nations[people].memories[subject]
    total = memories.get(cause, 0.0) + change
    memories[cause] = max(-DEEPEST_MEMORY, min(DEEPEST_MEMORY, total))


def soften(world: World, people: Seat, subject: Seat, cause: str, relief: float) -> None:
    """Reduces a negative memory with this cause, if there is one."""
    memories = world.nations[people].memories[subject]
    if cause in memories:
        memories[cause] = min(0.0, memories[cause] + relief)


def fade_memories(nation: Nation) -> None:
    nation.memories = [
        {cause: value * MEMORY_KEPT for cause, value in memories.items() if abs(value) > 1}
        for memories in nation.memories
    ]


def causes(world: World, people: Seat, subject: Seat) -> Causes:
    nation = world.nations[people]
    standing = _of_government(world, nation) if people == subject else _of(world, nation, subject)
    shifts = {
        sponsor.seat: campaign.shift
        for sponsor in world.nations
        for campaign in sponsor.campaigns
        if campaign.audience == people and campaign.subject == subject
    }
    own = round(shifts.get(people, 0))
    # All foreign campaigns are summed, so that the audience can't count their sponsors.
    swayed = [("Our campaign", own), ("Unexplained", round(sum(shifts.values())) - own)]
    everything = [*standing, *nation.memories[subject].items(), *swayed]
    return [(label, round(value)) for label, value in everything if round(value)]


def total(of: Causes) -> int:
    return max(-100, min(100, round(sum(value for _, value in of))))


def national_unrest(world: World, nation: Nation) -> Causes:
    seat = nation.seat
    discontent = CONTENT - total(causes(world, seat, seat))
    found = [("Opinion of the government", discontent * UNREST_PER_POINT)]
    for enemy, relation in enumerate(nation.relations):
        if relation == "war":
            liking = total(causes(world, seat, enemy))
            found.append((f"Unpopular war on {nation_name(enemy)}", liking * UNREST_PER_LIKING))
    return [(label, value) for label, value in found if value > 0]


def local_unrest(world: World, city: City) -> Causes:
    policies, population = world.nations[city.nation].policies, city.population
    found = [
        (NATIONS[origin].people, POLICIES[policies[origin]].unrest * people / population)
        for origin, people in city.peoples.items()
        if origin != city.nation
    ]
    if world.hour < city.occupied_until:
        found.append(("Occupation", OCCUPATION_UNREST))
    return found


def _of_government(world: World, nation: Nation) -> Causes:
    cities = sum(city.nation == nation.seat for city in world.cities.values())
    missed = [resource for resource in nation.short_of if resource != SPIES_RESOURCE]
    return [
        ("Loyalty", LOYALTY),
        ("Size of the realm", PER_CITY * max(0, cities - 1)),
        ("War weariness", PER_WAR * nation.relations.count("war")),
        ("Pride in our satellites", PER_SATELLITE * len(nation.satellites)),
        *((f"No {RESOURCES[resource].name.lower()}", -5) for resource in missed),
    ]


def _of(world: World, nation: Nation, subject: Seat) -> Causes:
    relation = nation.relations[subject]
    policy = POLICIES[world.nations[subject].policies[nation.seat]]
    return [
        ("Goodwill", GOODWILL),
        ("Allies", 20 if relation == "alliance" else 0),
        ("How they treat our people", policy.homeland_opinion),
    ]
