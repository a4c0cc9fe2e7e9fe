"""What a browser gets that can't run the page."""

from playwright.sync_api import expect

from tests.browser.conftest import ROOT
from tests.browser.editions import Pocket


def test_a_browser_that_is_too_old_is_told_what_the_docs_ask_for(open_page, backend):
    page = open_page(service_workers="block")  # one would answer before the route below
    expect(page.locator(".too-old")).to_have_count(0)

    def without_the_unit(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("dvh", "unknown"))

    page.route("**/app.{css,js}*", without_the_unit)
    page.reload()
    for language in ("en", "nb", "hu"):
        expect(page.locator(f".too-old [lang={language}]")).to_be_visible()
    expect(page.locator("main")).to_have_count(0)
    needs = page.locator(".too-old [lang=en]").inner_text().split("Ricordo needs ")[1]
    docs = "pocket.md" if isinstance(backend, Pocket) else "how-to-play.md"
    assert needs.removesuffix(".") in " ".join((ROOT / "docs" / docs).read_text("utf-8").split())


def test_without_javascript_the_page_asks_for_it(browser, backend):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{backend.url}/")
        expect(page.locator("noscript [lang=en]")).to_be_visible()
        expect(page.locator(".too-old")).to_be_hidden()
