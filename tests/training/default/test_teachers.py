from dataclasses import replace
from types import SimpleNamespace

import pytest

from cognomen import Document
from cognomen.models.bundle import open_bundle
from cognomen.models.loading import load_tagger
from cognomen.training.default.teachers import agreed, zoned


@pytest.fixture(scope="module")
def teachers():
    """The bundled model, and one that is like it but never sees an Okoro."""
    tagger = load_tagger(open_bundle())

    def decode(batch, scores, *, eager):
        found = tagger.decoder.decode(batch, scores, eager=eager)
        return [[name for name in names if name.last != "Okoro"] for names in found]

    return [tagger, replace(tagger, decoder=SimpleNamespace(decode=decode))]


def labels(document):
    return [name.text for name in document.names], [document.text[start:end] for start, end in document.ignore]


def reference(*zones):
    edges, text = [], ""
    for piece, kind in zones:
        edges.append([len(text), len(text + piece), kind])
        text += piece + " "
    return Document(text, fields={"zones": edges})


def test_a_name_that_one_teacher_misses_is_ignored(teachers):
    (document,) = agreed(["We thank Tilda Varnum, Peter Okoro and Lars Novak."], teachers)
    assert labels(document) == (["Tilda Varnum", "Lars Novak"], ["Peter Okoro"])


def test_no_name_runs_from_its_zone_into_the_title(teachers):
    plain = reference(("Varnum T., Novak L.", "author"), ("Peter Lind Revisited.", "title"), ("2004", "date"))
    (document,) = zoned([plain], teachers)
    assert [name.last for name in document.names if name.start < 20] == ["Varnum", "Novak"]
    assert all(name.end <= 19 or name.start >= 20 for name in document.names)


def test_a_zone_with_a_doubtful_name_is_ignored_whole(teachers):
    doubtful = reference(("Varnum, T., Okoro, P.", "author"), ("Early feeding of moths.", "title"))
    (document,) = zoned([doubtful], teachers)
    assert labels(document) == ([], ["Varnum, T., Okoro, P."])
