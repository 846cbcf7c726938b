"""The learning curve, beside the scores on unseen seeds."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

_BLUE, _GREY = "#1f63b5", "#9aa3ad"
_SMOOTHING = 8


def draw(
    file: Path,
    curve: Sequence[float],
    matches_an_update: int,
    tested: Mapping[str, tuple[float, float]],
    seeds: int,
) -> None:
    figure = Figure(figsize=(9, 3.8), layout="constrained")
    training, testing = figure.subplots(1, 2, sharey=True, width_ratios=(2, 1))
    matches = matches_an_update * np.arange(1, len(curve) + 1)
    smooth = [np.mean(curve[max(0, end - _SMOOTHING) : end]) for end in range(1, len(curve) + 1)]
    training.plot(matches, curve, ".", color=_GREY, label="One update")
    training.plot(matches, smooth, color=_BLUE, label=f"Mean of the last {_SMOOTHING}")
    training.set(title="Training", xlabel="Matches played")
    training.set_ylabel("The hider's score in minutes (lower is better)")
    training.legend(frameon=False)
    means, margins = zip(*tested.values(), strict=True)
    colours = [_BLUE if name == "trained" else _GREY for name in tested]
    bars = testing.bar(list(tested), means, yerr=margins, capsize=4, color=colours)
    testing.bar_label(bars, fmt="%.0f", padding=3)
    testing.set(title=f"{seeds} unseen seeds", xlabel="With 95% intervals")
    for axes in (training, testing):
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(file, dpi=110)
