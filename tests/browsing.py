"""The browser of the tests."""

import os

import pytest
from playwright.sync_api import sync_playwright
from serving import NO_BROWSER, launch_browser


def open_browser():
    """Yield Chromium to a fixture. Without it a test is skipped, but fails in CI."""
    with sync_playwright() as playwright:
        browser = launch_browser(playwright)
        if not browser:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NO_BROWSER)
        yield browser
        browser.close()
