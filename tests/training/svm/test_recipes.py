import gzip
from functools import partial

import numpy as np
import pytest
from markup import labelled, write_corpus
from rosters import UNSEEN, rosters
from scipy.sparse import csr_array

import cognomen
from cognomen.errors import InputError
from cognomen.models.bundle import open_bundle
from cognomen.training.command import train_on_files
from cognomen.training.svm import dictionaries, svm
from cognomen.training.svm.recipes import SvmSettings, train_recipe
from cognomen.training.svm.samples import Samples, samples_of
from cognomen.training.svm.search import best_point


def train_model(model, train, out, **settings):
    train_on_files(
        partial(train_recipe, model, dictionaries.read_dictionaries(), SvmSettings(**settings)), train, [], out
    )


@pytest.mark.parametrize("peak", [(2, 2), (1 / 64, 2), (1, 256)])
def test_the_grid_widens_until_its_best_point_lies_inside(peak):
    tried = []

    def score(point):
        tried.append(point)
        return -int(np.abs(np.log2(point) - np.log2(peak)).sum())

    assert best_point(score, [(1, 2, 4), (1, 2, 4)]) == (peak, 0)
    assert (np.min(tried, axis=0) < peak).all() and (np.max(tried, axis=0) > peak).all()
    assert len(tried) == len(set(tried))


@pytest.mark.parametrize("model", ["svm", "structural-svm"])
def test_trains_saves_reloads_and_predicts(tmp_path, model):
    train = [write_corpus(tmp_path / "train.jsonl", rosters(8))]
    train_model(model, train, tmp_path / "model", max_words=300, search_words=100)
    finder = cognomen.load(tmp_path / "model")
    parts = [(name.first, name.middle, name.last) for name in finder.find(UNSEEN)]
    assert parts == [("Laura", None, "Novak"), ("Peter", "K.", "Silva")]
    assert finder.parse("Anna Varga").last == "Varga"
    assert finder.find("; ;") == []
    assert open_bundle(tmp_path / "model").settings["order"] == 2


@pytest.mark.parametrize("model", ["svm", "structural-svm"])
def test_one_short_document_is_enough_but_one_class_is_not(tmp_path, model):
    train = [write_corpus(tmp_path / "train.jsonl", [labelled("by [<Roe>]")])]
    train_model(model, train, tmp_path / "model")
    assert cognomen.load(tmp_path / "model").has_parts
    write_corpus(train[0], [labelled("[<Roe>]")])
    with pytest.raises(InputError, match=r"train\.jsonl: all labelled words are of one class"):
        train_model(model, train, tmp_path / "other")


@pytest.mark.parametrize("classes", [(0, 1, 2), (0, 2), (1, 2)])
def test_the_exported_svm_decides_as_scikit_learn_does(classes):
    generator = np.random.default_rng(0)
    train, unseen = generator.random((2, 150, 12)) < 0.4
    samples = Samples(csr_array(train * 1.0), generator.choice(classes, 150), *np.zeros((2, 150), int))
    svc = svm.fit(samples, 4.0, 0.3)
    machine, sparse = svm.export(svc), csr_array(unseen * 1.0)
    expected = svc.decision_function(sparse).reshape(150, -1) * (-1 if len(classes) == 2 else 1)
    np.testing.assert_allclose(machine.decisions(unseen), expected, atol=1e-8)
    assert machine(unseen).argmax(axis=1).tolist() == svc.predict(sparse).tolist()


def test_an_article_lies_in_one_fold():
    documents = [labelled("[Ida <Roe>]", f"article{n // 2}#{n}") for n in range(12)]
    folds = samples_of(documents, dictionaries.read_dictionaries(), 0, 0).fold.reshape(6, 4)
    assert (folds == folds[:, :1]).all()
    assert set(folds[:, 0]) == {0, 1, 2}


def test_dictionaries_are_built_from_a_lexicon_and_read_back(tmp_path):
    lexicon = {
        "people.tsv": "given\tlast\n" + "Ida\tRoe\n" * 5,
        "given-names.tsv": "name\tcount\tsource\nIda\t5\tpeople\nRoe\t2\tpeople\nRare\t1\tpeople",
        "surnames.tsv": "name\tcount\tsource\nRoe\t5\tpeople\nMüller\t\tus-census-1990",
        "organisations.tsv": "name\n" + "Harbour Clinic\n" * 20,
        "affiliations.txt": "Clinic, Somewhere",
        "places.tsv": "name\tkind\tcode\nNorway\tcountry\t\nOntario\tprovince\tON\nOslo\tcity\t",
    }
    for name, content in lexicon.items():
        (tmp_path / f"{name}.gz").write_bytes(gzip.compress(content.encode()))
    dictionaries.write_dictionaries(dictionaries.build_dictionaries(tmp_path), tmp_path / "six.npz")
    assert dictionaries.read_dictionaries(tmp_path / "six.npz") == {
        "first name": {"ida"},
        "last name": {"roe", "muller"},
        "affiliation": {"harbour", "clinic"},
        "country": {"norway", "usa", "uk"},
        "state": {"ontario", "on"},
        "degree": set(dictionaries.DEGREES),
    }


def test_refuses_dictionaries_that_are_damaged_or_too_new(tmp_path):
    (tmp_path / "bad.npz").write_text("words")
    np.savez(tmp_path / "new.npz", format_version=99)
    for name, message in (("bad", "damaged"), ("new", "too new"), ("none", "No such file")):
        with pytest.raises(InputError, match=f"{name}.npz: .*{message}"):
            dictionaries.read_dictionaries(tmp_path / f"{name}.npz")
