from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from stores import labels_of, make_store

from cognomen import OutputError, read
from cognomen.annotation.intake import add_files
from cognomen.annotation.store import StaleError, UnknownDocumentError, discard, entry_in, save
from cognomen.corpus.store_format import document_folders, read_entries


def add(store, *files, finder=None, **options):
    problems = []
    return list(add_files(store, list(map(str, files)), partial(read, **options), finder, problems.append)), problems


def test_a_document_has_its_original_its_visible_text_and_its_labels(tmp_path, finder):
    page = tmp_path / "Home Page.html"
    page.write_text("<html><script>x</script><p>Contact: Prof. <b>Maria Gonzalez</b></p>")
    add(tmp_path / "store", page, finder=finder)
    folder = tmp_path / "store/home-page"
    assert (folder / "original.html").read_bytes() == page.read_bytes()
    assert (folder / "text.txt").read_text().strip() == "Contact: Prof. Maria Gonzalez"
    (name,) = labels_of(folder)["names"]
    assert (name["text"], name["form"]) == ("Maria Gonzalez", "Begin_First_Full End_Last_Full")


def test_adding_again_never_overwrites(tmp_path):
    page, store = tmp_path / "page.txt", tmp_path / "store"
    page.write_text("Jane Doe")
    add(store, page)
    corrected = save(entry_in(store, "page"), {"comment": "mine"})
    assert add(store, tmp_path) == ([("page", False)], [])  # nor is the store itself read
    page.write_text("Jane Doe and Ann Roe")
    assert add(store, page)[0] == [("page-2", True)]
    assert add(store, page)[0] == [("page-2", False)]
    assert entry_in(store, "page") == corrected
    assert entry_in(store, "page-2").id != corrected.id


def test_a_file_of_many_documents_is_kept_once_and_a_bad_file_stops_nothing(tmp_path):
    (tmp_path / "list.csv").write_text("Title,Authors\nOne,Doe J\nTwo,Doe J\n")
    _, problems = add(tmp_path / "store", tmp_path / "absent.txt", tmp_path / "list.csv", column="Authors")
    entries = list(read_entries(tmp_path / "store"))
    assert [entry.labels["fields"]["row"]["Title"] for entry in entries] == ["One", "Two"]
    assert len({(entry.folder / entry.labels["original"]).resolve(strict=True) for entry in entries}) == 1
    assert "absent.txt" in str(*problems)


def test_a_changed_spreadsheet_is_a_file_of_its_own(tmp_path):
    for last_row in ("Two,Roe A", "Three,Lund B", "Three,Lund B"):
        (tmp_path / "list.csv").write_text(f"Title,Authors\nOne,Doe J\n{last_row}\n")
        add(tmp_path / "store", tmp_path / "list.csv", column="Authors")
    rows = [(Path(entry.labels["source"]).name, entry.text) for entry in read_entries(tmp_path / "store")]
    assert sorted(rows) == [
        ("list (2).csv", "Doe J"),
        ("list (2).csv", "Lund B"),
        ("list.csv", "Doe J"),
        ("list.csv", "Roe A"),
    ]


def test_of_writers_who_read_the_same_revision_one_wins(tmp_path):
    entry = entry_in(make_store(tmp_path, page="text"), "page")

    def attempt(comment):
        try:
            return save(entry, {"comment": comment}).labels["comment"]
        except StaleError:
            return None

    with ThreadPoolExecutor(6) as pool:
        winners = list(filter(None, pool.map(attempt, "abcdef")))
    assert winners == [labels_of(tmp_path / "page")["comment"]]


@pytest.mark.parametrize("key", ["..", "../other/page", "", ".", "link", "half", "a\x00", "x" * 500])
def test_no_key_or_link_leads_outside(tmp_path, key):
    other, store = make_store(tmp_path / "other", page="secret"), make_store(tmp_path / "store", half="text")
    (store / "link").symlink_to(other / "page")
    (store / "half/text.txt").unlink()
    (store / "half/text.txt").symlink_to(other / "page/text.txt")
    with pytest.raises(UnknownDocumentError):
        entry_in(store, key)


def test_a_discarded_document_lies_in_the_trash(tmp_path):
    discard(make_store(tmp_path, page="words"), "page")
    assert document_folders(tmp_path) == []
    assert [file.read_text() for file in tmp_path.glob(".trash/*/text.txt")] == ["words"]


def test_a_store_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OutputError, match="cannot write"):
        make_store(tmp_path / "file", page="text")
