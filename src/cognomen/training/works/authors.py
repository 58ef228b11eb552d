"""Learn which lists of names are the authors of a work."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from cognomen.corpus import read_labelled
from cognomen.document import Document
from cognomen.training.works.pages import Labelled, made_pages
from cognomen.works.authors import Cues, Weights, cues
from cognomen.works.runs import runs

_REGULARISATION = 0.3  # scikit-learn's C
_LEAST_DOCUMENTS = 6  # that must show a feature, which keeps names and rare words out of the weights
_LEAST_WEIGHT = 0.02
_SIZES = ("one", "several")
_FULL_WEIGHT_RUNS = 30  # a page with more lists than this counts no more for them


def learn_authors(corpus: Path) -> Weights:
    """Return each feature's weight, learnt from the train splits."""
    examples: list[set[str]] = []
    labels: list[bool] = []
    importance: list[float] = []
    documents_with: Counter[str] = Counter()
    for weight, (document, works) in _pages(corpus):
        found, authors = runs(document), {name.start for work in works for name in work}
        features = list(map(_features, cues(document.text, found)))
        documents_with.update(set().union(*features))
        examples += features
        labels += [2 * sum(name.start in authors for name in run) > len(run) for run in found]
        importance += [weight * min(1, _FULL_WEIGHT_RUNS / len(found)) for _ in found]
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform(
        {cue: 1 for cue in sorted(each) if documents_with[cue] >= _LEAST_DOCUMENTS} for each in examples
    )
    model = LogisticRegression(C=_REGULARISATION, fit_intercept=False, max_iter=300).fit(matrix, labels, importance)
    weights: dict[str, Counter[str]] = defaultdict(Counter)
    for feature, weight in zip(vectoriser.feature_names_, model.coef_[0].tolist(), strict=True):
        kind, _, cue = feature.partition(":")
        for each in _SIZES if kind == "any" else [kind]:
            weights[each][cue] += weight
    return {
        kind: {cue: round(weight, 3) for cue, weight in table.items() if abs(weight) >= _LEAST_WEIGHT}
        for kind, table in weights.items()
    }


def _features(found: Cues) -> set[str]:
    """What is learnt of single names and of lists is partly shared."""
    shared = {f"any:{cue}" for size in _SIZES for cue in found.get(size, ())}
    return shared | {f"{kind}:{cue}" for kind, each in found.items() for cue in each}


def _pages(corpus: Path) -> Iterator[tuple[float, Labelled]]:
    """Labelled text with how much each of its lists counts."""
    random = Random(0)

    def train(name: str, most: int | None = None) -> list[Document]:
        documents = [document for document in read_labelled(corpus / name / "train.jsonl.gz") if document.names]
        return random.sample(documents, min(most or len(documents), len(documents)))

    for page in train("works"):
        works = [[page.names[index] for index in work["authors"]] for work in page.fields["works"]]
        yield 2, (page, works)
        yield 1, (_on_one_line(page), works)
    references = train("identities", 6000)
    for page, works in made_pages(references, 1300, random):
        yield 0.3, (page if random.random() < 0.6 else _on_one_line(page), works)
    for reference in references[:1500] + train("references", 1000) + train("citation-styles", 700):
        yield 0.3, (reference, runs(reference)[:1])
    for name, most in (("faculty", None), ("acknowledgements", None), ("prose", 1200), ("investigators", 40)):
        for document in train(name, most):
            yield 0.5, (document, [])


def _on_one_line(page: Document) -> Document:
    """Crawlers often drop line breaks."""
    return replace(page, text=page.text.replace("\n", " "))
