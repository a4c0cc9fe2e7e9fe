"""What the tests of the review, progress and training screens share."""

import json

from ricordo.progress.files import progress_as_json
from tests.browser.looks import assert_accessible

LOOKS = [
    {"width": 320, "height": 568, "locale": "hu", "theme": "light"},
    {"width": 1440, "height": 900, "locale": "nb", "theme": "dark"},
]


def visit(page, path):
    page.evaluate("(path) => { location.hash = path }", path)


def choose_file(page, content: bytes):
    file = {"name": "ricordo.json", "mimeType": "application/json", "buffer": content}
    page.locator("[type=file]").set_input_files(file)


def open_record(page, record):
    visit(page, "/review")
    choose_file(page, json.dumps(record).encode())


def import_progress(page, name, games):
    visit(page, "/progress")
    choose_file(page, progress_as_json(name, games))
    page.locator(".history").wait_for()


def panel(page, title):
    return page.get_by_role("region", name=title)


def downloaded(page, button) -> bytes:
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_bytes()


def assert_accessible_in_both_themes(page):
    for summary in page.locator("summary").all():
        summary.click()
    for theme in ("light", "dark"):
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme }", theme)
        assert_accessible(page)
