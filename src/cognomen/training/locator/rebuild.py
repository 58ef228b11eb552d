"""Train the bundled locator again, with the names that the bundled model finds.

python -m cognomen.training.locator.rebuild DATA
"""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from cognomen.document import Document
from cognomen.errors import CognomenError
from cognomen.finder import load
from cognomen.investigators.model import BUNDLED
from cognomen.progress import say
from cognomen.training.locator.articles import article_example, list_examples, whole_articles
from cognomen.training.locator.fitting import Sample, fit, sample
from cognomen.training.locator.variation import variations

_DRAWS = 3  # of the variations; with one, chance decides whole lists


def samples(corpus: Path, articles: Iterable[tuple[Mapping[str, Any], Document]]) -> list[Sample]:
    """All that the locator learns from: the articles with their variations, and the lists that were cut out."""
    whole = [article_example(labels, document) for labels, document in articles]
    varied = (one for example in whole for seed in range(_DRAWS) for one in variations(example, seed))
    return [*map(sample, varied), *[sample(one) for one in (*whole, *list_examples(corpus))] * _DRAWS]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    corpus = Path(sys.argv[1]) / "corpus"
    try:
        fit(samples(corpus, whole_articles(corpus, load()))).save(BUNDLED)
    except CognomenError as error:
        sys.exit(str(error))
    say(f"wrote {BUNDLED}")


if __name__ == "__main__":
    main()
