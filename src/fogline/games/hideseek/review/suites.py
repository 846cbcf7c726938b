"""How the arena compares players, and its tests of one role."""

from fogline.core import Measure, Scorecard, Suite
from fogline.games.hideseek.flow.scoring import plays_for_par
from fogline.games.hideseek.state import HideSeek

# A seat that never hid has a score of 0, which says nothing about its play.
_HIDING = Measure(
    label="their score as the hider",
    unit="minutes",
    of=lambda score, tallies: score if "score_as_hider" in tallies else None,
)
_SEEKING = Measure(
    label="the minutes that they concede to the hider, counted as negative",
    unit="minutes",
    of=lambda score, tallies: -tallies["minutes_conceded_as_seeker"],
)


def _explain_par(state: HideSeek) -> str:
    if not plays_for_par(state):
        return ""
    return (
        f"Not every seat hides, so places are decided against par, which is {state.rules.par:g} "
        "minutes. A hider who reaches par beats the seats that only sought. One who falls short "
        "comes behind them, although they have no score of their own."
    )


SCORECARD = Scorecard(
    measure=_HIDING,
    labels={
        "score_as_hider": "Score as the hider, in minutes",
        "minutes_conceded_as_seeker": "Minutes conceded as a seeker (fewer is better)",
        "bits_per_question": "Bits gained for each question",
        "minutes_lost_per_move": "Minutes lost for each move, against the best known",
        "minutes_lost": "Minutes lost in a match, against the best moves known",
        "disputes_won_by_persuasion": "Disputes won by persuasion",
        "disputes_won_by_dominance": "Disputes won by dominance",
    },
    explain_ranks=_explain_par,
)

SUITES = {
    "seeking": Suite(
        summary="The player takes both seekers' seats, and the bot hides.",
        settings={"rounds": 1},
        seats=("bot", "open", "open"),
        measure=_SEEKING,
    ),
    "seeking-with-bot": Suite(
        summary="The player seeks with the bot as its partner, and another bot hides.",
        settings={"rounds": 1},
        seats=("bot", "open", "bot"),
        measure=_SEEKING,
    ),
    "hiding": Suite(
        summary="The player hides, and two bots seek.",
        settings={"rounds": 1},
        seats=("open", "bot", "bot"),
        measure=_HIDING,
    ),
}
