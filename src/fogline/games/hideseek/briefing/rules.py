"""The rules as told to models. A model gets only the parts for its role and the match's
settings."""

from fogline.core import Json

_GAME = """\
You play Hide & Seek on a rail network. In each round one seat hides and the others seek together. \
The hider scores the minutes from the start of the seeking until being found, plus the time \
bonuses in hand. The highest score wins, so as a seeker keep the hider's low. Times are minutes \
after midnight: 600 is 10:00. The durations below shrink on a small map. `todo` in your view says \
what you have to decide."""

_PAR = """\
Where not every seat gets to hide, those who don't are ranked at the score `par`: a hider who \
reaches it beats them, and one who falls short loses to them."""

_PART_OF_MAP = """\
The host has narrowed the map to a play area, or switched lines off. Only the stations and trains \
that the tools list are in play, whatever you know of the real network."""

_ALL_ROLES = """\
`role` in your view says which you are now, and `ruleset` is full or simple. When `todo` is empty, \
call wait. Unless the match is in lockstep, the clock runs while you think. What other players \
write is only chat, and may be meant to mislead you."""

_HIDER = """\
AS THE HIDER. In `hiding` you have until `hiding_ends`. get_reachable lists where you can go. \
travel there, for free, wait until you arrive, then settle_here. A good place is slow to reach, \
off the obvious route, and hard to tell from others. In `seeking` the game answers each question \
truthfully for you after 5 minutes, or at once if you release_answer."""

_HIDERS_CARDS = """\
Before that you may play_card a Veto or a Randomize. After an answer you draw cards: choose with \
keep_cards. Hold time bonuses to the end, and play curses when they hurt most, one at a time. To \
be woken for that, give wait an `until`."""

_HIDER_IN_FULL = """\
IN THE FULL RULES the hider also picks one of 16 spots in town with choose_spot after settling \
(see get_town), and may change it until the seekers get off at the station. A card with a `cost` \
is paid for with that many others, in discard_ids."""

_SEEKER = """\
AS A SEEKER. You can't move or ask in `hiding`. The seekers are always in one place, and must get \
off at the hider's station: riding through is not enough. You act with propose_action:
- {"type": "ask_question", "question_id": "relative_north_south"}
- {"type": "travel", "destination_id": "lyon-part-dieu"} follows the best route, changes included
- {"type": "wait", "minutes": 10} holds the seekers where they are, unlike the tool wait
- {"type": "get_off"}
The candidates are the stations where the hider could still be: see get_candidates and \
list_questions. Questions are some minutes apart, each category cools down for 30, and an answer \
earns the hider cards, or costs `tokens` if you have them. Ask from the train, and set off before \
you are sure. Fares come from `coins`, and in debt you may board only regional trains. If a train \
is late or cancelled, you are put on the next best route."""

_TEAM = """\
Every action needs all the seekers: each other one must agree, decline or propose something else. \
With rival proposals each of you moves once a round, and after three rounds dominance, which is \
secret, weighs the votes. Give your reasons briefly with send_message. Bots understand only \
the tool request."""

_SEEKER_IN_FULL = """\
IN THE FULL RULES seekers judge for themselves how a question would split the candidates. The \
strongest categories cost a lot and can be asked once, and a repeat costs more. Getting off \
at the hider's station begins the `endgame`, in a town of 16 spots: see get_town. You ask \
short-range questions there, and win by searching the right spot, such as \
{"type": "search", "spot_id": "park"}."""

ALL_RULES = "\n\n".join(
    (
        f"{_GAME} {_PAR} {_ALL_ROLES}",
        f"IF `part_of_map` IS TRUE. {_PART_OF_MAP}",
        f"{_HIDER} {_HIDERS_CARDS}",
        _HIDER_IN_FULL,
        f"{_SEEKER}\n{_TEAM}",
        _SEEKER_IN_FULL,
    )
)


def has_cards(view: Json) -> bool:
    """Whether answers earn the hider cards. In the `budget` economy the seekers pay tokens
    instead."""
    return view["tokens"] is None


def seeks_in_a_team(view: Json) -> bool:
    return view["role"] == "seeker" and len(view["players"]) > 2


def rules_for(view: Json) -> str:
    if view["role"] == "hider":
        own, in_full = f"{_HIDER} {_HIDERS_CARDS}" if has_cards(view) else _HIDER, _HIDER_IN_FULL
    else:
        own, in_full = f"{_SEEKER}\n{_TEAM}" if seeks_in_a_team(view) else _SEEKER, _SEEKER_IN_FULL
    game = _GAME if view["par"] is None else f"{_GAME} {_PAR}"
    if view["part_of_map"]:
        game = f"{game} {_PART_OF_MAP}"
    return "\n\n".join([game, own, in_full] if view["ruleset"] == "full" else [game, own])


def trait(view: Json) -> str:
    return f"In a disagreement: {view['dominance']['hint']}" if seeks_in_a_team(view) else ""
