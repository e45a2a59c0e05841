import json
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.service.harness import CUSTOMERS, POLICY, TOKEN, missing

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not program:
        missing("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser, service):
    """Signed in. Fails the test on a script's error, or on a request to anywhere else."""
    page, faults = browser.new_page(viewport={"width": 1400, "height": 900}, base_url=service.url), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda sent: sent.url.startswith((service.url, "blob:")) or faults.append(sent.url))
    page.goto("/")
    page.get_by_label("Your name").fill("Noor Haddad")
    page.get_by_label("Token").fill(TOKEN)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Suites")).to_be_visible()
    yield page
    page.close()
    assert not faults


def choose(page, **files):
    given = [{"name": f"{name}.md", "mimeType": "text/plain", "buffer": text.encode()} for name, text in files.items()]
    page.locator("[type=file]").set_input_files(given)


def press(page, name):
    page.get_by_role("button", name=name).click()


def go(page, tab):
    page.get_by_role("navigation").get_by_role("link", name=tab).click()


def test_upload_review_change_diff_approve_download(page):
    choose(page, policy=POLICY, leaflet="# Prices\n\nThe standard membership costs $29.00 a month.\n")
    press(page, "Generate suite")
    expect(page.get_by_role("button", name="Approve")).to_be_disabled()
    page.locator(".side", has_text="$32.50").get_by_role("button", name="This one is right").click()
    expect(page.locator(".change", has_text="dismissed")).to_contain_text("$29.00")

    go(page, "Documents")
    page.get_by_role("link", name="policy.md").click()
    page.locator("mark", has_text="$7.25").click()
    panel = page.get_by_role("complementary")
    expect(panel.get_by_role("heading").first).to_contain_text("$7.25")
    panel.locator("a.line").first.click()
    expect(panel.locator(".bubble").first).to_be_visible()
    expect(panel.locator(".example.fail").first).to_be_visible()

    press(page, "Upload a new version")
    choose(page, policy=POLICY.replace("7.25", "9.75"))
    press(page, "Update the suite")
    expect(page.locator("details[open] del")).to_contain_text("7.25")
    expect(page.locator("details[open] ins")).to_contain_text("9.75")

    go(page, "Scope")
    page.get_by_label("State", exact=True).select_option(label="OR")
    page.get_by_role("checkbox", name="zip").first.check()
    press(page, "Confirm the scope")
    expect(page.get_by_text("Scope confirmed")).to_be_visible()
    go(page, "Review")
    press(page, "Approve")
    expect(page.get_by_text("Approved by Noor Haddad on")).to_be_visible()

    go(page, "Download")
    with page.expect_download() as download:
        press(page, "The whole suite as one object")
    whole = json.loads(download.value.path().read_text())
    assert {scenario["approved_by"] for scenario in whole["scenarios"]} == {"Noor Haddad"}
    assert "$9.75" in json.dumps(whole["requirements"])
    flow = whole["scope"]["flows"][0]
    assert (flow["state"], flow["decided_by"], "zip" in flow["verification"]) == ("OR", "Noor Haddad", True)


def test_a_refusal_and_a_bad_file_explain_themselves(page):
    choose(page, empty=" ")
    press(page, "Generate suite")
    expect(page.get_by_role("alert")).to_contain_text("empty.md")
    choose(page, customers=CUSTOMERS)
    press(page, "Generate suite")
    expect(page.get_by_text("Refused on provenance")).to_be_visible()
    expect(page.locator(".finding").first).to_contain_text("customers.md")


def test_a_requirement_is_corrected_by_keyboard_at_phone_width(page, service):
    suite = service.suite()[4:]
    page.set_viewport_size({"width": 375, "height": 720})
    tabs = ("", "/documents", "/scenarios", "/scope", "/changes", "/runs", "/export", "/requirements")
    for path in ("/", "/library?q=fee", "/registry", "/activity", *(suite + tab for tab in tabs)):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, path
    link, panel = page.locator("a.line", has_text="$7.25"), page.get_by_role("complementary")
    link.press("Enter")
    expect(panel).to_be_focused()
    page.keyboard.press("Escape")
    expect(link).to_be_focused()
    link.press("Enter")
    panel.get_by_role("button", name="Correct").press("Enter")
    page.get_by_label("The rule").fill("The locker fee is $8.40 a month.")
    panel.get_by_role("button", name="Save").press("Enter")
    expect(page).to_have_url(re.compile("/changes$"))
    expect(page.locator(".change").first).to_contain_text("8.40")
