"""Train the bundled locator again, with the names that the bundled model finds."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import torch

from cognomen.document import Document
from cognomen.finder import load
from cognomen.investigators.model import BUNDLED, Locator
from cognomen.training.command import rebuild
from cognomen.training.locator.articles import article_example, homepage_examples, list_examples, whole_articles
from cognomen.training.locator.fitting import Sample, fit, memberships, sample
from cognomen.training.locator.naming import Decision, decisions, fit_groups
from cognomen.training.locator.transformer import published_pieces
from cognomen.training.locator.tuning import Reading, readings, tuned
from cognomen.training.locator.variation import variations

_DRAWS = 3  # of the variations; with one, chance decides whole lists


class Lessons(NamedTuple):
    """All that the locator learns from: where the lists lie, and what their groups are called."""

    real: list[Sample]
    varied: list[Sample]
    decisions: list[Decision]

    def locator(self, encoder: Path, is_used: Callable[[str], bool] = lambda article: True) -> Locator:
        """``encoder`` is the folder of the pretrained one."""
        real, varied = ([one for one in samples if is_used(one.article)] for samples in (self.real, self.varied))
        rows, weights = fit([*varied, *real * _DRAWS])

        def read(samples: list[Sample]) -> list[list[Reading]]:
            return list(map(readings, samples, memberships(samples, rows, weights)))

        reader = tuned(encoder, read(real), [one for own in read(varied) for one in own])
        return Locator(rows, weights, reader, fit_groups([one for one in self.decisions if is_used(one.article)]))


def lessons(corpus: Path, articles: Iterable[tuple[Mapping[str, Any], Document]]) -> Lessons:
    """The articles with their variations, the lists that were cut out, and pages that have none."""
    whole = [(article_example(labels, document), labels.get("groups")) for labels, document in articles]
    varied = (one for example, _ in whole for seed in range(_DRAWS) for one in variations(example, seed))
    real = [*(example for example, _ in whole), *list_examples(corpus), *homepage_examples(corpus)]
    named = (
        one for example, groups in whole if example.members and groups is not None for one in decisions(example, groups)
    )
    return Lessons(list(map(sample, real)), list(map(sample, varied)), list(named))


def train(data: Path, output: Path, encoder: Path) -> None:
    published_pieces(encoder)  # a wrong folder is refused before the long work
    torch.set_num_threads(1)  # results depend on the number of threads
    lessons(data / "corpus", whole_articles(data / "corpus", load())).locator(encoder).save(output)


if __name__ == "__main__":
    rebuild(train, BUNDLED, encoder="the folder of sentence-transformers/all-MiniLM-L6-v2")
