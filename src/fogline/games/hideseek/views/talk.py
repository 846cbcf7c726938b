"""The seekers' proposals, and everybody's messages."""

from typing import NamedTuple

import msgspec

from fogline.games.hideseek.state import Discussion, HideSeek
from fogline.games.hideseek.views.parties import shown
from fogline.games.hideseek.views.types import DiscussionView, MessageView

_LATEST = 6


class Heard(NamedTuple):
    discussion: DiscussionView | None
    latest: list[MessageView]
    messages: list[MessageView]


def talk(state: HideSeek, *, everything: bool) -> Heard:
    """All of it, or what a hider hears who does not hear the seekers."""
    round_ = state.round
    said = round_.messages if everything else round_.taunts
    messages: list[MessageView] = [
        {"at": shown(m.at), "seat": m.seat, "said": m.said} for m in said
    ]
    discussion = _discussion(round_.discussion) if everything and round_.discussion else None
    return Heard(discussion, messages[-_LATEST:], messages)


def _discussion(discussion: Discussion) -> DiscussionView:
    return {
        "proposals": [
            {"seat": each.seat, "action": msgspec.to_builtins(each.action), "text": each.text}
            for each in discussion.proposals
        ],
        "round": discussion.round,
        "awaiting": list(discussion.awaiting),
    }
