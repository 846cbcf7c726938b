"""What a language model or an outside agent is told, and when a model is asked."""

from fogline.core import Briefing
from fogline.games.hideseek.briefing import rules, tools, wakeups

BRIEFING = Briefing(
    text=rules.ALL_RULES,
    text_for=rules.rules_for,
    trait=rules.trait,
    tool_for=tools.tool_for,
    to_decide=wakeups.to_decide,
    is_news=wakeups.is_news,
    wait_warning=wakeups.wait_warning,
)
