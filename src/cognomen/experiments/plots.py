"""The experiments' plots, as PNG."""

import io
from collections.abc import Mapping, Sequence

from matplotlib.figure import Figure

_OURS, _OTHER, _PAPER = "#1f5fa8", "#c8551b", "#8a8a8a"


def scores_plot(title: str, labels: Sequence[str], ours: Sequence[float], paper: Sequence[float | None]) -> bytes:
    """A line for each row of a table, with our F1 and the paper's."""
    figure = Figure(figsize=(8, 1.3 + 0.26 * len(labels)), layout="constrained")
    axes = figure.subplots()
    known = [(score, line) for line, score in enumerate(paper) if score is not None]
    axes.plot(ours, range(len(labels)), "o", color=_OURS, label="here")
    axes.plot(*zip(*known, strict=True), "x", color=_PAPER, label="the paper, as context")
    axes.set_yticks(range(len(labels)), labels, fontsize=8)
    axes.set(xlabel=title, ylim=(len(labels) - 0.4, -0.6))
    axes.grid(color="#e4e4e4")
    figure.legend(loc="outside upper right", ncols=2, frameon=False)
    return _png(figure)


def context_plot(panels: Mapping[str, Mapping[str, tuple[Sequence[float], Sequence[float]]]]) -> bytes:
    """Paper 2's Figure 3: a panel for each measure, with each model's scores by order, ours and the paper's."""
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
