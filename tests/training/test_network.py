import gzip
import json
from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen.network.clustering import link_block
from cognomen.network.model import PairScorer
from cognomen.records import to_record
from cognomen.training.network.pairs import ensemble, labelled_blocks, learn_pairs, read_references
from cognomen.training.network.rebuild import count_names

TREES = "Alder Birch Cedar Damson Elder Fig Gorse Hazel".split()


def test_a_scorer_learns_that_co_authors_tell_namesakes_apart(tmp_path):
    lines = []
    for number in range(480):
        surname, friend = f"Roe{'abcdefghijklmnopqrst'[number % 20]}", TREES[number // 20 % 8]
        record = to_record(labelled(f"[Y. <{surname}>], [A. <{friend}>]. On lakes and ice. Lake Letters, 2019."))
        record["names"][0]["person"] = surname + friend
        lines.append(json.dumps(record))
    path = tmp_path / "identities" / "train.jsonl.gz"
    path.parent.mkdir()
    path.write_bytes(gzip.compress("\n".join(lines).encode()))
    scorer = learn_pairs(tmp_path)
    references, person_of = read_references(path)
    links = link_block(labelled_blocks(references, person_of)[0], 0.5, lambda _, rows: scorer(rows))
    assert len(links) == 24 - len(TREES)
    assert all(person_of[link.profile] == person_of[link.other] for link in links)


@given(st.lists(st.integers(1, 5), min_size=2, max_size=4), st.integers(1, 4), st.integers(0, 99))
def test_an_ensemble_gives_the_mean_of_its_members(widths, size, seed):
    normal = np.random.default_rng(seed).normal
    shapes, bound = list(pairwise([*widths, 1])), np.ones(widths[0])
    members = [PairScorer(-bound, bound, [(normal(size=s), normal(size=s[1])) for s in shapes]) for _ in range(size)]
    rows = normal(size=(6, widths[0])).tolist()
    np.testing.assert_allclose(ensemble(members)(rows), np.mean([each(rows) for each in members], axis=0), atol=1e-9)


def test_only_common_names_are_kept_and_none_of_the_scored_source(tmp_path):
    rows = ["given\tlast\tcount\tsource", *["Ida\tRoe\t1\tnsf"] * 3, "Kim\tAsh\t9\tnsf", *["Al\tPoe\t1\tacl"] * 3]
    (tmp_path / "people.tsv.gz").write_bytes(gzip.compress("\n".join(rows).encode()))
    assert count_names(tmp_path) == {"people": 4, "surnames": {"roe": 3}, "given": {"ida": 3}}
