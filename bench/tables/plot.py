"""Bars for the medians, and whiskers for the range."""

import statistics
from pathlib import Path

from matplotlib.figure import Figure


def draw(runs: dict[str, list[dict[str, float]]], headings: dict[str, str], path: Path) -> None:
    figure = Figure(figsize=(10, 2.6), layout="constrained")
    panels = figure.subplots(1, len(headings), sharey=True)
    colours = ["#c2410c" if name.startswith("99") else "#94a3b8" for name in runs]
    for panel, (column, heading) in zip(panels, headings.items(), strict=True):
        samples = [[result[column] for result in results] for results in runs.values()]
        middles = [statistics.median(sample) for sample in samples]
        whiskers = [
            [abs(end(sample) - middle) for sample, middle in zip(samples, middles, strict=True)]
            for end in (min, max)
        ]
        panel.barh(list(runs), middles, xerr=whiskers, color=colours, capsize=3)
        panel.set_title(heading, loc="left", fontsize=11)
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].invert_yaxis()
    figure.savefig(path, dpi=110)
