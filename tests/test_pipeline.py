"""Every way in gives the same documents and notices."""

import gzip
import json
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from cognomen import InputError, Notice, pipeline
from cognomen.batch.run import RunSettings, run_batch
from cognomen.document import Document
from cognomen.errors import OptionError
from cognomen.exporting import exported_bytes, planned
from cognomen.files import Upload
from cognomen.pipeline import Search
from cognomen.readers import Limits, Reading
from cognomen.records import to_record
from cognomen.server.app import create_app
from cognomen.server.guard import Access
from cognomen.writers import Export

LIST = (
    "The TAMARIN Study Group: Maria Kowalski, Oslo; Peter Andersson, Lagos; David Goldberg, Rome; Maria Kowalski, Oslo."
)
RECORD = b"<article><front><article-meta><contrib-group/></article-meta></front></article>"


@pytest.fixture
def client(tmp_path):
    return TestClient(create_app(tmp_path / "store", Access()), base_url="http://localhost:1")


@pytest.mark.slow
@pytest.mark.parametrize("format", ["jsonl", "parquet"])
def test_the_command_a_batch_and_the_route_agree(cli, client, finder, tmp_path, monkeypatch, format):
    monkeypatch.chdir(tmp_path)
    lines = "".join(json.dumps({"id": id, "text": text}) + "\n" for id, text in [("list", LIST), ("none", "Nobody.")])
    Path("a.jsonl").write_text(lines)
    search, reported = Search(investigators=True, unique=True, group="HERON"), []
    expected = list(map(to_record, pipeline.run(["a.jsonl"], Reading(), search, finder, reported.append)))
    assert [(name["last"], name["group"]) for name in expected[0]["names"]] == [
        (last, "HERON") for last in ("Kowalski", "Andersson", "Goldberg")
    ]
    assert (reported[-1].source, reported[-1].cause[:20]) == ("none", "no investigator list")

    done = cli("find", "a.jsonl", "--investigators", "--unique", "--group", "HERON", "-f", "jsonl")
    assert list(map(json.loads, done.stdout.splitlines())) == expected
    assert (done.returncode, done.stderr.splitlines()) == (0, [f"cognomen: {notice}" for notice in reported])

    form = {"investigators": "true", "unique": "true", "group": "HERON"}
    answer = client.post("/v1/find/file", files={"file": ("a.jsonl", lines)}, data=form)
    assert list(map(json.loads, answer.text.splitlines())) == expected
    assert [Notice(**notice) for notice in json.loads(answer.headers["Cognomen-Notices"])] == reported

    run_batch(["a.jsonl"], Path("out"), Reading(), search, RunSettings(workers=1), format=format)
    again = []
    assert list(map(to_record, pipeline.run(["out"], Reading(), Search(), None, again.append))) == expected
    assert again == reported


@pytest.mark.parametrize("option", [{"group": "A"}, {"unique": True}, {"marked_only": True}, {"one_record": True}])
def test_an_option_that_would_be_passed_over_is_refused(finder, option):
    with pytest.raises(OptionError, match="add --investigators"):
        Search(**option).over([], finder)


def test_a_supplement_and_its_article_are_one_record(finder):
    inputs = [Upload("article.txt", b"We fed patients early."), Upload("list.txt", LIST.encode())]
    (record,) = pipeline.run(inputs, Reading(), Search(investigators=True, one_record=True), finder, print)
    assert (record.id, len(record.names)) == ("article.txt", 4)


def test_members_go_into_a_record_by_any_way_in(cli, client, tmp_path):
    (tmp_path / "record.xml").write_bytes(RECORD)
    done = cli("find", "--into", "record.xml", "--unique", "-o", "new.xml.gz", stdin=LIST.encode(), cwd=tmp_path)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (0, "cognomen: record.xml: added 3 members")
    answer = client.post("/v1/find/file", files={"file": ("a", LIST), "into": ("b", RECORD)}, data={"unique": "true"})
    assert answer.content == gzip.decompress((tmp_path / "new.xml.gz").read_bytes())
    assert b"<surname>Goldberg</surname>" in answer.content


def test_a_record_is_compared_and_corrected_over_http(client):
    def post(text, **files):
        data = {"unique": "true", "replace": str("into" in files)}
        return client.post("/v1/find/file", files={"file": ("a", text), **files}, data=data)

    record = ("b", post(LIST, into=("b", RECORD)).content)
    changed = LIST.replace("David Goldberg", "Elena Petrova")
    report = post(changed, compare=record).text
    assert "Goldberg" in report and "Petrova" in report and "Andersson" not in report
    corrected = post(changed, into=record).text
    assert "Petrova" in corrected and "Goldberg" not in corrected


def test_works_by_any_way_in(client, finder):
    text = "Publications\nMaria Kowalski and Peter Andersson. Counting herons from the air. Journal of Wetlands, 2019."
    (document,) = Search(works=True).over([Document(text)], finder)
    (work,) = client.post("/v1/find", json={"text": text, "works": True}).json()["works"]
    assert (work["title"], work["year"], work["authors"]) == ("Counting herons from the air", 2019, [0, 1])
    assert document.works[0].title == work["title"]
    data = {"works": "true", "format": "bibtex"}
    assert "Counting herons" in client.post("/v1/find/file", files={"file": ("a", text)}, data=data).text


def test_an_unfit_record_is_refused_before_any_work():
    for content, limits in ((RECORD, Limits(file_mb=1e-6)), (b"<html/>", Limits()), (b'{"text": ""}', Limits())):
        with pytest.raises(InputError) as refusal:
            planned(Search(), Export(), limits, into=Upload("record", content))
        assert refusal.value.source == "record"
    with pytest.raises(OptionError, match="leave out --format"):
        planned(Search(), Export(format="csv"), Limits(), into=Upload("record", RECORD))


def test_rows_without_investigators_get_one_notice_between_them(finder):
    reported, sheet = [], Upload("a.csv", b"Title\nFeeding early\nFeeding late\n")
    list(pipeline.run([sheet], Reading(column="Title"), Search(investigators=True), finder, reported.append))
    assert [notice.cause[:20] for notice in reported] == ["no investigator list"]


@pytest.mark.slow
def test_several_columns_by_any_way_in(cli, client, tmp_path):
    sheet = "Authors,Editors\nMaria Kowalski + Peter Andersson,David Goldberg\n"
    (tmp_path / "a.csv").write_text(sheet)
    options = ["--column", "Authors", "--column", "Editors", "--separator", "+"]
    printed = cli("find", "a.csv", *options, "-f", "jsonl", cwd=tmp_path).stdout
    assert [len(json.loads(line)["names"]) for line in printed.splitlines()] == [2, 1]
    form = {"column": ["Authors", "Editors"], "separator": "+"}
    assert client.post("/v1/find/file", files={"file": ("a.csv", sheet)}, data=form).text == printed
    assert [cli("batch", "a.csv", *options, "-o", "out", cwd=tmp_path).returncode for _ in ("begin", "resume")] == [
        0,
        0,
    ]
    assert (tmp_path / "out/part-000000.jsonl").read_text() == printed


def test_cells_that_were_written_as_json_lines_are_read_as_cells_again(finder):
    people = ["Andersson Peter", "Kowalski Maria", "Whitaker Susan", "Schneider Robert", "Petrova Elena"] * 3
    cells = [*people, "Martin Thomas", '"Lindgren, Renée, 1950-2001; World Health Organization"']
    sheet = Upload("a.csv", "\n".join(["Editors", *cells]).encode())
    first = list(pipeline.run([sheet], Reading(column="Editors"), Search(), finder, print))
    lines = Upload("a.jsonl", exported_bytes(first, Export(format="jsonl"), print))
    *_, doubtful, detailed = pipeline.run([lines], Reading(), Search(), finder, print)
    assert (doubtful.names[0].last, doubtful.check is None) == ("Martin", False)
    assert (detailed.names[0].dates, detailed.names[0].relation) == ("1950-2001", first[-1].names[0].relation)
    assert detailed.organisations == first[-1].organisations != ()
