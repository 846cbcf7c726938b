"""A bot's chat messages. It can't read free text, and tells the sender so."""

from fogline.core import Seat
from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy import trust
from fogline.games.statecraft.bots.memory import Memory
from fogline.games.statecraft.intelligence import set_phrases

CANNOT_READ = (
    "This nation is led by a bot, which can't read free text. It weighs deals, reports and "
    "accusations, and what it sees you do."
)
ARMY_AT_BORDER = "Your army is at our border. Take it away, or we will treat you as an enemy."
UNMOVED = "A bare denial does not move us. Show us an intercept of whoever did it."
HALF_PERSUADED = "You have dealt fairly with us, so we give your denial some credit."
PERSUADED = "We have read the evidence, and now blame {nation}."
UNCONVINCED = "We have read your evidence, and it does not clear you."
DECLINED = "We decline your treaty. {why}"
NOT_NOW = "It does not suit our plans."

_OWN_LINES = tuple(
    line.partition("{")[0]
    for line in (
        CANNOT_READ,
        ARMY_AT_BORDER,
        UNMOVED,
        HALF_PERSUADED,
        PERSUADED,
        UNCONVINCED,
        DECLINED,
    )
)
_GRIEVANCES: dict[trust.Ground, str] = {
    "broke_promise": "You broke your promise to us.",
    "false_report": "Your report proved false.",
    "sabotage": "We blame you for sabotage.",
    "proof": "Your own messages show that you sabotaged us.",
    "plot": "We have read that you plan a war on us.",
    "caught_spying": "We caught your spies.",
    "army_at_border": "Your army has stood at our border.",
    "declared_war": "You made war on us.",
    "broke_treaty": "You broke a treaty.",
    "hearsay": "Others accuse you, and we believe them.",
    "slander": "You accused us falsely.",
    "opinion": "Our people think ill of you.",
}


def grievance(view: BotView, memory: Memory, nation: Seat) -> str:
    """A sentence that states the bot's strongest reason to distrust the nation."""
    grounds = trust.grounds(view, memory, nation)
    return _GRIEVANCES[min(_GRIEVANCES, key=lambda ground: grounds.get(ground, 0))]


def answer_free_text(view: BotView) -> None:
    """Replies once to each unanswered private message, unless it is one of the bots' fixed
    sentences."""
    waiting: dict[Seat, bool] = {}
    for line in view.desk["chat"][-8:]:
        if line["to"] == view.seat and not _is_set_line(line["said"]):
            waiting[line["sender"]] = True
        elif line["sender"] == view.seat and line["to"] is not None and line["said"] == CANNOT_READ:
            waiting[line["to"]] = False
    for sender, unanswered in waiting.items():
        if unanswered and sender in view.others:
            view.attempt("say", text=CANNOT_READ, to=sender)


def _is_set_line(said: str) -> bool:
    return said.startswith(_OWN_LINES) or set_phrases.parse_soldiers(said) is not None
