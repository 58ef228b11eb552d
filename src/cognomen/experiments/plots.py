"""The experiments' plots, as PNG."""

import io
from collections.abc import Mapping, Sequence

from matplotlib.figure import Figure

from cognomen.experiments.tables import Row

_OURS, _OTHER, _PAPER = "#1f5fa8", "#c8551b", "#8a8a8a"


def scores_plot(title: str, rows: Sequence[Row], key: str) -> bytes:
    """A line for each row of a table, with the mean and spread of our score under ``key``, and the paper's."""
    figure = Figure(figsize=(8, 1.3 + 0.26 * len(rows)), layout="constrained")
    axes, labels = figure.subplots(), [f"{row['model']} {row['labels']}" for row in rows]
    known = [(row[f"paper_{key}"], line) for line, row in enumerate(rows) if row[f"paper_{key}"] is not None]
    means, spreads = [row[key] for row in rows], [row["spread"] or 0 for row in rows]
    axes.errorbar(means, range(len(rows)), xerr=spreads, fmt="o", color=_OURS, label="here, ± standard deviation")
    axes.plot(*zip(*known, strict=True), "x", color=_PAPER, label="the paper, as context")
    axes.set_yticks(range(len(labels)), labels, fontsize=8)
    axes.set(xlabel=title, ylim=(len(labels) - 0.4, -0.6))
    axes.grid(color="#e4e4e4")
    figure.legend(loc="outside upper right", ncols=2, frameon=False)
    return _png(figure)


def context_plot(panels: Mapping[str, Mapping[str, tuple[Sequence[float], Sequence[float]]]]) -> bytes:
    """The investigator paper's Figure 3: a panel for each measure, with each model's scores by order."""
    figure = Figure(figsize=(11, 3.9), layout="constrained")
    for axes, (title, models) in zip(figure.subplots(1, len(panels), sharey=True), panels.items(), strict=True):
        for colour, (model, (ours, paper)) in zip((_OURS, _OTHER), models.items(), strict=True):
            axes.plot(ours, "o-", color=colour, label=model)
            axes.plot(paper, "x:", color=colour, alpha=0.6, label=f"{model} in the paper, on other data")
        axes.set(xlabel="order of context", xticks=range(len(ours)))
        axes.set_title(title, fontsize=10)
        axes.grid(color="#e4e4e4")
    figure.axes[0].set_ylabel("percent")
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=4, frameon=False)
    return _png(figure)


def _png(figure: Figure) -> bytes:
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=100, metadata={"Software": None})
    return image.getvalue()
