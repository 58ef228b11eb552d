import pytest
from browsing import open_browser
from playwright.sync_api import expect
from reviewer import Reviewer
from serving import Server
from stores import edit_labels, make_store

expect.set_options(timeout=30_000)


# Not for the session: while Playwright runs, it holds this thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser():
    yield from open_browser()


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    return tmp_path_factory.mktemp("served") / "store"


@pytest.fixture(scope="module")
def server(browser, store):
    with Server(store) as server:
        yield server


@pytest.fixture
def page(browser):
    """A tab in a fresh profile. No script may fail in it, and no request may leave the loopback address."""
    context, errors, addresses = browser.new_context(), [], []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("request", lambda request: addresses.append(request.url))
    yield context.new_page()
    context.close()
    assert not errors
    assert all(address.removeprefix("blob:").startswith("http://127.0.0.1:") for address in addresses)


@pytest.fixture
def review(page, server, store):
    """Opens a new document, made from marked-up text and a change to its JSON."""

    def open_document(marked, change=lambda labels: None):
        key = f"document-{len(list(store.glob('*')))}"
        edit_labels(make_store(store, **{key: marked}) / key, change)
        return Reviewer(page, server, store, key)

    return open_document
