"""Working in the review page, as the browser tests do."""

import csv

from playwright.sync_api import expect

from cognomen.annotation.validation import problems
from cognomen.corpus.store_format import read_entry


class Reviewer:
    """Opens one document of a store in a page, and works on it."""

    def __init__(self, page, server, store, key):
        self.page, self.folder = page, store / key
        page.goto(f"{server.url}/#{key}")
        expect(page.locator("#title")).to_have_text(read_entry(self.folder).id)
        expect(page.locator("#busy")).to_be_hidden()

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def select(self, text):
        self.press("/")
        self.page.keyboard.type(text)
        self.press("Enter")

    def click(self, text, nth=0, **options):
        self.page.locator(".piece .name", has_text=text).nth(nth).click(**options)

    def fill(self, field, value):
        self.page.get_by_label(field, exact=True).fill(value)
        self.press("Enter")

    def button(self, name):
        return self.page.locator("#review").get_by_role("button", name=name, exact=True)

    def settle(self):
        """Wait until every key so far has taken effect and is saved."""
        self.press("m")
        expect(self.page.locator("#mask")).to_have_attribute("aria-pressed", "true")
        self.press("m")
        expect(self.page.locator("#mask")).to_have_attribute("aria-pressed", "false")
        expect(self.page.locator("#save-status")).to_have_text("Saved")

    def document(self):
        return read_entry(self.folder).annotation.document()

    def stored(self):
        """The stored labels in the tests' markup, once every key so far has taken effect."""
        self.settle()
        assert not problems(self.folder)
        document = self.document()
        text = document.text
        for name in reversed(document.names):
            marked = name.text
            for start, end, role in reversed(name.parts):
                opening, closing = {"last": "<>", "suffix": "{}"}.get(role, ("", ""))
                start, end = start - name.start, end - name.start
                marked = marked[:start] + opening + marked[start:end] + closing + marked[end:]
            text = f"{text[: name.start]}[{marked}]{text[name.end :]}"
        return text


def open_download(page):
    page.get_by_role("banner").get_by_role("button", name="Download").click()
    return page.locator("#download-dialog")


def download(page, format, *options):
    """Return the path of a download, with the options of these labels ticked."""
    dialog = open_download(page)
    for label in options:
        dialog.get_by_label(label, exact=True).check()
    dialog.locator(f"input[value={format}]").check()
    with page.expect_download() as waiting:
        page.locator("#download-now").click()
    return waiting.value.path()


def downloaded(page, columns, *options):
    """Return these columns of each row of a CSV download."""
    with download(page, "csv", *options).open(encoding="utf-8") as file:
        return [tuple(row[column] for column in columns.split()) for row in csv.DictReader(file)]
