import json

from markup import labelled, write_corpus


def test_parse_reports_a_string_without_letters_and_does_the_rest(cli):
    done = cli("parse", "Okoro, Peter K.", "1984", "-f", "jsonl")
    names = [json.loads(line)["names"] for line in done.stdout.splitlines()]
    assert [[(n["first"], n["middle"], n["last"]) for n in found] for found in names] == [
        [("Peter", "K.", "Okoro")],
        [],
    ]
    assert done.returncode == 1
    assert "'1984'" in done.stderr


def test_parse_reads_standard_input(cli):
    assert cli("parse", stdin=b"Okoro JA\n\n").stdout.splitlines()[1].split()[:5] == ["Okoro", "JA", "J", "A", "Okoro"]


def test_evaluate_a_model_and_its_saved_predictions_alike(cli, tmp_path):
    gold = write_corpus(tmp_path / "gold.jsonl", [labelled("We thank [Peter <Okoro>] and Maria Lindgren.", "a")])
    cli("find", gold, "-o", tmp_path / "found.jsonl")
    direct = cli("evaluate", gold, "--errors", 5).stdout
    assert direct == cli("evaluate", gold, "--predicted", tmp_path / "found.jsonl", "--errors", 5).stdout
    assert direct.startswith("spurious    'Maria Lindgren'")


def test_predictions_need_only_id_and_names(cli, tmp_path):
    gold = write_corpus(tmp_path / "gold.jsonl", [labelled("[Ida <Roe>]", "a")])
    (tmp_path / "found.jsonl").write_text('{"id": "a", "names": [{"start": 0, "end": 7}]}')
    figures = json.loads(cli("evaluate", gold, "--predicted", tmp_path / "found.jsonl", "--json").stdout)
    assert (figures["name"]["f1"], figures["parts"]["f1"], figures["clean"]) == (100, 0, 0)


def test_parse_names_a_guessed_encoding_and_takes_a_stated_one(cli):
    name = "Dvořáček, Jiří\n".encode("cp1250")
    assert "--encoding" in cli("parse", stdin=name).stderr
    stated = cli("parse", "--encoding", "cp1250", stdin=name)
    assert "Dvořáček" in stated.stdout and stated.stderr == ""
