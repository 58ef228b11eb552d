"""Train the bundled locator again, with the names that the bundled model finds.

python -m cognomen.training.locator.rebuild DATA
"""

import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cognomen.document import Document
from cognomen.errors import CognomenError
from cognomen.finder import load
from cognomen.investigators.model import BUNDLED, Locator
from cognomen.progress import say
from cognomen.training.locator.articles import article_example, list_examples, whole_articles
from cognomen.training.locator.fitting import Sample, fit, sample
from cognomen.training.locator.naming import Decision, decisions, fit_groups
from cognomen.training.locator.variation import variations

_DRAWS = 3  # of the variations; with one, chance decides whole lists


class Lessons(NamedTuple):
    """All that the locator learns from: where the lists lie, and what their groups are called."""

    samples: list[Sample]
    decisions: list[Decision]

    def locator(self, is_used: Callable[[str], bool] = lambda article: True) -> Locator:
        rows, weights = fit([one for one in self.samples if is_used(one.article)])
        return Locator(rows, weights, fit_groups([one for one in self.decisions if is_used(one.article)]))


def lessons(corpus: Path, articles: Iterable[tuple[Mapping[str, Any], Document]]) -> Lessons:
    """The articles with their variations, and the lists that were cut out."""
    whole = [(article_example(labels, document), labels.get("groups")) for labels, document in articles]
    varied = (one for example, _ in whole for seed in range(_DRAWS) for one in variations(example, seed))
    plain = [*(example for example, _ in whole), *list_examples(corpus)]
    named = (
        one for example, groups in whole if example.members and groups is not None for one in decisions(example, groups)
    )
    return Lessons([*map(sample, varied), *list(map(sample, plain)) * _DRAWS], list(named))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    corpus = Path(sys.argv[1]) / "corpus"
    try:
        lessons(corpus, whole_articles(corpus, load())).locator().save(BUNDLED)
    except CognomenError as error:
        sys.exit(str(error))
    say(f"wrote {BUNDLED}")


if __name__ == "__main__":
    main()
