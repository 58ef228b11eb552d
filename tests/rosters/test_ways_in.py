import csv
import json
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from cognomen import pipeline
from cognomen.batch.run import RunSettings, run_batch
from cognomen.errors import OptionError
from cognomen.pipeline import Search
from cognomen.readers import Reading
from cognomen.server.app import create_app
from cognomen.server.guard import Access

PAGE = Path(__file__).parents[2] / "examples" / "people.html"


@pytest.mark.slow
@pytest.mark.parametrize("format", ["jsonl", "parquet"])
def test_a_batch_keeps_the_roster_and_its_fingerprint(format, finder, tmp_path):
    search, notices = Search(roster=True), []
    (expected,) = pipeline.run([str(PAGE)], Reading(), search, finder, notices.append)
    run_batch([str(PAGE)], tmp_path / "out", Reading(), search, RunSettings(workers=1), format=format)
    (stored,) = pipeline.run([str(tmp_path / "out")], Reading(), Search(), None, notices.append)
    assert len(expected.roster) == 5 and stored.roster == expected.roster
    assert search.fingerprints()["roster"] in (tmp_path / "out" / "manifest.json").read_text()


def test_over_http(tmp_path):
    with TestClient(create_app(tmp_path / "store", Access()), base_url="http://localhost:1") as client:
        text = "Alumni\nMaria Kowalski, postdoc\nPeter Andersson, technician"
        names = client.post("/v1/find", json={"text": text, "roster": True}).json()["names"]
        assert [(name["position"], name["former"]) for name in names] == [("postdoc", True), ("staff", True)]
        files = {"file": (PAGE.name, PAGE.read_bytes())}
        table = client.post("/v1/find/file", files=files, data={"roster": "true", "format": "csv"}).text
        assert next(csv.DictReader(table.splitlines()))["roster_position"] == "faculty"
        assert "position" not in json.loads(client.post("/v1/find/file", files=files).text)["names"][0]


def test_investigators_are_refused_beside_it():
    with pytest.raises(OptionError, match="--roster"):
        Search(roster=True, investigators=True).check()
