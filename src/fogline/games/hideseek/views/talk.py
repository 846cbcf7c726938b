"""The seekers' proposals, and everybody's messages."""

import msgspec

from fogline.games.hideseek.state import Discussion, HideSeek, Message, Proposal
from fogline.games.hideseek.views.parties import rounded
from fogline.games.hideseek.views.types import DiscussionView, MessageView, ProposalView, Talk

_LATEST = 6


def talk(state: HideSeek, *, everything: bool) -> Talk:
    """Build the discussion and the chat. Without `everything`, include only the hider's own
    taunts."""
    round_ = state.round
    messages = list(map(_message, round_.messages if everything else round_.taunts))
    return {
        "discussion": _discussion(round_.discussion) if everything and round_.discussion else None,
        "declined": msgspec.to_builtins(round_.declined) if everything else None,
        "messages": messages[-_LATEST:],
        "messages_scene": messages,
    }


def _message(message: Message) -> MessageView:
    view: MessageView = {"at": rounded(message.at), "seat": message.seat, "said": message.said}
    if message.request:
        view["request"] = msgspec.to_builtins(message.request)
    if message.name:
        view["name"] = message.name
    return view


def _discussion(discussion: Discussion) -> DiscussionView:
    return {
        "proposals": list(map(_proposal, discussion.proposals)),
        "round": discussion.round,
        "awaiting": list(discussion.awaiting),
    }


def _proposal(proposal: Proposal) -> ProposalView:
    view: ProposalView = {
        "id": proposal.id,
        "seat": proposal.seat,
        "action": msgspec.to_builtins(proposal.action),
        "text": proposal.text,
        "backers": list(proposal.backers),
    }
    if proposal.argument:
        view["argument"] = proposal.argument
    return view
