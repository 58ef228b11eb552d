from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stores import labels_of, make_store

from cognomen import OutputError
from cognomen.annotation.store import StaleError, Store, UnknownDocumentError, save
from cognomen.annotation.uploads import folder_name


def test_of_writers_who_read_the_same_revision_one_wins(tmp_path):
    entry = Store(make_store(tmp_path, page="text")).entry("page")

    def attempt(comment):
        try:
            return save(entry, replace(entry.annotation, comment=comment)).annotation.comment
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
        Store(store).entry(key)


def test_a_discarded_document_lies_in_the_trash_and_comes_back_beside_a_newer_one(tmp_path):
    store = Store(make_store(tmp_path, page="words"))
    ticket = store.discard(["page"])
    assert store.uploads() == []
    assert [file.read_text() for file in tmp_path.glob(".trash/*/text.txt")] == ["words"]
    make_store(tmp_path, page="newer")
    store.restore(ticket)
    assert [(entry.key, entry.text) for (entry,) in store.uploads()] == [("page", "newer"), ("page-2", "words")]
    with pytest.raises(UnknownDocumentError, match="no longer in the trash"):
        store.restore("*")


def test_a_store_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OutputError, match="cannot write"):
        make_store(tmp_path / "file", page="text")


@given(st.text(max_size=200) | st.sampled_from(["CON.txt", "a/nul", "Aux.tar.gz", "com1.csv", "LPT9 ", "prn."]))
def test_folders_have_names_that_windows_allows(id):
    name = folder_name(id)
    assert 0 < len(name) < 70 and set(name) <= set("abcdefghijklmnopqrstuvwxyz0123456789-")
    assert name not in ("con", "nul", "aux", "com1", "lpt9", "prn")


def test_the_draft_of_a_killed_upload_is_cleared_by_the_next(tmp_path):
    (tmp_path / ".0a1b2c3d.tmp/page").mkdir(parents=True)
    (tmp_path / ".0a1b2c3d.tmp/page/text.txt").write_text("half of it")
    make_store(tmp_path, page="all of it")
    assert not list(tmp_path.glob("*.tmp"))
