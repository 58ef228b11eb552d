import json

from markup import labelled, write_corpus
from stores import edit_labels, make_store

from cognomen.corpus import read_labelled


def test_from_a_file_to_gold(cli, tmp_path):
    (tmp_path / "page.txt").write_text("Written by Doe J and Roe A; ask Doe J.\n")

    def annotate(*arguments):
        return cli("annotate", *arguments, cwd=tmp_path)

    assert annotate("init", "store", "page.txt", "--labels", "none").stdout == "store: 1 added, 0 already there\n"
    done = annotate("label", "store", "Doe J", "Nemo X", "--form", "Begin_Last_Full End_First_Initial")
    assert (done.returncode, done.stdout) == (1, "Doe J: 2 labelled\n") and "'Nemo X' is not in the text" in done.stderr
    assert annotate("mask", "store/page").stdout == "Written by ANNOTATED and Roe A; ask ANNOTATED.\n"
    assert annotate("index", "store", "Roe A").stdout.startswith("page\t21\t26\t")
    assert annotate("mark", "store/page", "--reviewed").returncode == 0
    assert cli("evaluate", "store", "--predicted", "store", cwd=tmp_path).returncode == 0

    edit_labels(tmp_path / "store/page", lambda labels: labels["names"][0].update(start=12))
    done = annotate("validate", "store")
    assert done.returncode == 1 and "store/page/labels.json: 'Doe J' at 12-16" in done.stderr


def test_labelled_data_is_imported_compared_and_merged(cli, tmp_path):
    write_corpus(tmp_path / "gold.jsonl", [labelled("[Wei <Lin>] wrote it", "page")])
    make_store(tmp_path / "b", page="[<Wei> Lin] wrote it")
    cli("annotate", "init", "a", "gold.jsonl", "--labels", "input", cwd=tmp_path)
    report = cli("annotate", "compare", "a", "b", "--json", cwd=tmp_path).stdout
    assert json.loads(report)["kappa_names"] == 1
    (tmp_path / "decisions.json").write_text(report.replace('"choice": null', '"choice": "b"'))
    done = cli("annotate", "compare", "a", "b", "--into", "c", "--decisions", "decisions.json", cwd=tmp_path)
    assert "open disagreements: 0" in done.stderr
    edit_labels(tmp_path / "c/page", lambda labels: labels.update(reviewed=True))
    assert read_labelled(tmp_path / "c")[0].names[0].last == "Wei"
