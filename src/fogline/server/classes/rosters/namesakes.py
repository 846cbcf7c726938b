"""Makes the names in a roster unique."""

from collections import Counter, defaultdict

from fogline.core.arguments.text import appearance
from fogline.server.classes.rosters.entries import Entry
from fogline.server.rooms.seating import MAX_NAME_LENGTH


def make_names_unique(children: list[Entry]) -> None:
    """Sets each `name`. Namesakes get as much of the last name as they need, or else a number."""
    last_names = defaultdict(list)
    for child in children:
        last_names[appearance(child.first)].append(child.last)
    endings = {first: _shortened(lasts) for first, lasts in last_names.items() if len(lasts) > 1}
    taken = set()
    numbers: Counter[str] = Counter()
    for child in children:
        plain = child.first
        if child.last and (shortened := endings.get(appearance(plain))):
            plain = f"{plain} {shortened[child.last]}"[:MAX_NAME_LENGTH].strip()
        child.name = plain
        while appearance(child.name) in taken:
            numbers[plain] += 1
            child.name = f"{plain[: MAX_NAME_LENGTH - 4].strip()} {numbers[plain] + 1}"
            child.doubt = "numbered"
        taken.add(appearance(child.name))


def _shortened(last_names: list[str]) -> dict[str, str]:
    """Maps each last name to its shortest unique prefix of up to three letters, or to itself if it
    has none."""
    shortened = {last: last for last in last_names}
    for length in (3, 2, 1):
        beginnings = Counter(appearance(last[:length]) for last in last_names)
        for last in last_names:
            if length < len(last) and beginnings[appearance(last[:length])] == 1:
                shortened[last] = f"{last[:length]}."
    return shortened
