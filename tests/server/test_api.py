import gzip
import json

import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st
from stores import edit_labels, labels_of, make_store

from cognomen import InputError
from cognomen.readers import Limits
from cognomen.records import name_record
from cognomen.server.app import create_app
from cognomen.server.guard import Access
from cognomen.writers import FORMATS

TEXT = "😀 We thank Maria Gonzalez and Peter J. Andersen for their help."
TOKEN = "a-token-of-some-length"
JSON = {"Content-Type": "application/json"}


def client_of(store, **access):
    return TestClient(create_app(store, Access(limits=Limits(file_mb=0.5), **access)), base_url="http://localhost:1")


@pytest.fixture(scope="module")
def client(store):
    with client_of(store) as client:
        yield client


@given(st.text(st.characters() | st.just("\ud800"), max_size=30))
def test_find_answers_as_the_library_does(client, finder, noise):
    answer = client.post("/v1/find", content=json.dumps({"text": noise + TEXT}), headers=JSON)
    assert answer.json() == {"names": [name_record(name) for name in finder.find(noise + TEXT)]}


def test_several_texts_and_single_names(client):
    documents = client.post("/v1/find/batch", json={"texts": ["", TEXT]}).json()["documents"]
    assert [[name["last"] for name in document["names"]] for document in documents] == [[], ["Gonzalez", "Andersen"]]
    name, nothing = client.post("/v1/parse", json={"names": ["Doe, Jane", "12"]}).json()["names"]
    assert (name["first"], name["last"], nothing) == ("Jane", "Doe", None)


@pytest.mark.parametrize("format", FORMATS)
def test_an_upload_comes_back_in_each_format(client, format):
    answer = client.post("/v1/find/file", files={"file": ("../a b.txt", TEXT)}, data={"format": format})
    assert answer.headers["content-type"].startswith(FORMATS[format].media_type)
    assert answer.headers["content-disposition"].endswith(f"''a-b-names{FORMATS[format].extension}")
    assert answer.content.startswith(b"PK") if format == "xlsx" else "Gonzalez" in answer.text


@pytest.mark.slow
def test_packed_files_are_read_in_another_process_with_the_same_outcome(client):
    plain, packed, cut = (
        client.post("/v1/find/file", files={"file": ("a.txt", content)})
        for content in (TEXT, gzip.compress(TEXT.encode()), gzip.compress(TEXT.encode())[:30])
    )
    assert packed.json() == plain.json()
    assert cut.status_code == 422 and "a.txt: damaged" in cut.json()["detail"]


@pytest.mark.parametrize(
    ("path", "request_", "status", "cause"),
    [
        ("find", {"json": {}}, 422, '"text" is missing'),
        ("find", {"json": {"text": 1}}, 422, '"text": Input should be a valid string'),
        ("find", {"json": [1]}, 422, "must be a JSON object"),
        ("find", {"json": {"text": "", "url": "page.html"}}, 422, '"url" is no field'),
        ("find", {"json": {"text": "", "min_confidence": 2}}, 422, "min_confidence"),
        ("find", {"content": '{"text": ', "headers": JSON}, 422, "broken JSON"),
        ("find", {"content": b'{"text": "\xff"}', "headers": JSON}, 400, "body"),
        ("find", {"data": {"text": "Doe"}}, 415, "Content-Type: application/json"),
        ("find", {"json": {"text": "x" * 500_001}}, 413, "limit of 0.5 MB"),
        ("find", {"content": iter([b" " * 300_000] * 2), "headers": JSON}, 413, "limit of 0.5 MB"),
        ("find/file", {"files": {"file": ("a", "x"), "supplement": ("b", "y")}}, 422, 'set "investigators" too'),
        ("find/file", {"data": {"format": "csv"}}, 422, '"file" is missing'),
        ("find/file", {"files": {"file": ("a", "x")}, "data": {"format": "doc"}}, 422, "choose one of table"),
        ("find/file", {"files": {"file": ("a.bin", b"\0\1\2" * 50)}}, 422, "a.bin: a binary file"),
        ("find", {"json": {"text": ""}, "headers": {"Host": "other.example"}}, 400, "unknown Host"),
        ("find", {"json": {"text": ""}, "headers": {"Origin": "http://localhost:2"}}, 403, "may not use"),
        ("find", {"json": {"text": ""}, "headers": {"Origin": "null"}}, 403, "may not use"),
    ],
)
def test_a_bad_request_gets_a_plain_cause(client, path, request_, status, cause):
    answer = client.post(f"/v1/{path}", **request_)
    assert answer.status_code == status and cause in answer.json()["detail"]


def test_openapi_describes_the_public_routes_alone(client):
    description = client.get("/openapi.json").json()
    assert set(description["paths"]) == {"/healthz", "/v1/find", "/v1/find/batch", "/v1/find/file", "/v1/parse"}
    (name, _) = client.post("/v1/find", json={"text": TEXT}).json()["names"]
    assert name.keys() <= description["components"]["schemas"]["Name"]["properties"].keys()


def test_any_address_but_loopback_needs_a_token(store):
    for access in ({"host": "0.0.0.0"}, {"names": ("names.example",)}, {"token": "short"}):
        with pytest.raises(InputError, match="token"):
            Access(**access)
    client = client_of(store, host="0.0.0.0", token=TOKEN, names=("names.example",))  # no socket is opened

    def status(path, **headers):
        return client.get(path, headers=headers).status_code

    assert [status(path) for path in ("/healthz", "/", "/static/main.js", "/page/store")] == [200, 200, 200, 401]
    assert client.post("/v1/find", json={"text": ""}).status_code == 401
    assert status("/page/store", authorization="Bearer wrong") == 401
    assert status("/page/store", authorization=f"Bearer {TOKEN}", host="names.example") == 200
    assert status("/page/store", authorization=f"Bearer {TOKEN}", host="other.example") == 400


@pytest.mark.parametrize(
    "path", ["/page/documents/%2E%2E", "/page/documents/..%2Fbeside%2Fpage", "/static/..%2Fapp.py"]
)
def test_no_path_leads_outside(client, store, path):
    make_store(store.parent / "beside", page="private")
    assert client.get(path).status_code == 404


def edit(client, key, **changes):
    digest = client.get(f"/page/documents/{key}").json()["digest"]
    edits = [{"tab": "a", "number": 1, **changes}]
    return client.post(f"/page/documents/{key}/edits", json={"digest": digest, "edits": edits})


def test_an_edit_keeps_unknown_keys_and_may_be_repeated(client, store):
    make_store(store, {"publications": {"a": 1}}, kept="[Jane <Doe>]")
    edit_labels(store / "kept", lambda labels: labels["names"][0].update(serial=2**70 + 1))
    assert [edit(client, "kept", comment=["", "first"]).status_code for _ in range(2)] == [200, 200]
    labels = labels_of(store / "kept")
    assert (labels["comment"], labels["publications"], labels["names"][0]["serial"]) == ("first", {"a": 1}, 2**70 + 1)


@pytest.mark.parametrize(
    "change", [{"names": [[[], [{"start": 9, "end": 99, "parts": []}]]]}, {"dismissed": [[], [[5, 99]]]}]
)
def test_an_unsound_edit_is_refused(client, store, change):
    key = f"sound-{next(iter(change))}"
    make_store(store, **{key: "[Jane <Doe>] spoke."})
    before = labels_of(store / key)
    assert edit(client, key, **change).status_code == 422
    assert labels_of(store / key) == before


def test_a_damaged_document_is_listed_with_its_problem(client, store):
    make_store(store, damaged="text")
    (store / "damaged/labels.json").write_text("{")
    listed = {document["key"]: document for document in client.get("/page/store").json()["damaged"]}
    assert "broken JSON" in listed["damaged"]["problem"]


def test_notices_come_in_the_body_or_in_a_header_of_bounded_size(client):
    asked = {"text": "Nobody.", "investigators": True}
    (notice,) = client.post("/v1/find", json=asked).json()["notices"]
    assert "no investigator list" in notice["cause"]
    lines = "".join(json.dumps({"id": f"é{number}", "text": "Nobody."}) + "\n" for number in range(100))
    answer = client.post("/v1/find/file", files={"file": ("a.jsonl", lines)}, data={"investigators": "true"})
    first, *others, last = json.loads(answer.headers["Cognomen-Notices"])
    assert first == notice | {"source": "é0"} == json.loads(answer.text.splitlines()[0])["notices"][0]
    assert last["cause"].startswith(f"{99 - len(others)} more notices")
    assert len(answer.headers["Cognomen-Notices"]) < 4_000
