import gzip
import json

from markup import labelled

from cognomen.network.clustering import link_block
from cognomen.records import to_record
from cognomen.training.network.pairs import labelled_blocks, learn_pairs, read_references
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


def test_only_common_names_are_kept_and_none_of_the_scored_source(tmp_path):
    rows = ["given\tlast\tcount\tsource", *["Ida\tRoe\t1\tnsf"] * 3, "Kim\tAsh\t9\tnsf", *["Al\tPoe\t1\tacl"] * 3]
    (tmp_path / "people.tsv.gz").write_bytes(gzip.compress("\n".join(rows).encode()))
    assert count_names(tmp_path) == {"people": 4, "surnames": {"roe": 3}, "given": {"ida": 3}}
