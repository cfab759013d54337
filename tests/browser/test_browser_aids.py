"""Hidden tabs, Back, poor lines, and the browser's own aids to seeing and reading."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.test_guests import arrive
from tests.support.tables import TOKENS, stored_table
from tests.support.visitors import NO_WEBGL, PAINTED, people

LOSE_AND_RESTORE = """new Promise((done) => {
    const card = shown.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    shown.canvas.addEventListener("webglcontextlost", () => setTimeout(() => card.restoreContext()));
    shown.canvas.addEventListener("webglcontextrestored", () => done());
    card.loseContext();
})"""

# Playwright's pages are never hidden, and a browser with no screen keeps none awake.
PHONE_LIKE = f"""{NO_WEBGL};
    window.hide = (hidden) => {{
        Object.defineProperty(document, "hidden", {{ value: hidden, configurable: true }});
        document.dispatchEvent(new Event("visibilitychange"));
    }};
    window.locks = window.tones = 0;
    WakeLock.prototype.request = async () => (locks++, {{ release: () => locks-- }});
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {{ tones++; start.call(this, when) }};
"""
# As Chrome's translator does it.
TRANSLATE = """() => {
    const texts = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
    }
}"""


def test_a_hidden_tab_tells_of_its_turn_and_a_shown_one_keeps_the_screen_on(visit, server):
    table = stored_table(server)
    asker, waiter = arrive(visit, table, TOKENS[0]), arrive(visit, table, TOKENS[1], PHONE_LIKE)
    page, icon = waiter.page, waiter.page.locator("link[rel=icon]")
    waiter.prompt.click()  # browsers allow sound only after that
    usual_icon = icon.evaluate("link => link.href")
    assert page.evaluate("locks") == 1
    page.evaluate("hide(true)")
    assert (page.title(), page.evaluate("[locks, tones]")) == ("Palazzo Paletti", [0, 0])

    asker.press("Ask for a floor")
    expect(page).to_have_title("● Your turn · Palazzo Paletti")
    expect(icon).not_to_have_js_property("href", usual_icon)
    assert page.evaluate("tones") > 0
    page.evaluate("hide(false)")
    expect(icon).to_have_js_property("href", usual_icon)
    assert (page.title(), page.evaluate("locks")) == ("Palazzo Paletti", 1)

    waiter.press("Home", "link")
    page.locator(".home").wait_for()
    page.evaluate("hide(true); hide(false); hide(true)")
    assert (page.title(), page.evaluate("locks")) == ("Palazzo Paletti", 0)


def test_no_aid_to_reading_changes_a_colour_or_hides_whose_turn_it_is(visit, server):
    visitor = arrive(visit, stored_table(server), TOKENS[0])
    page, players = visitor.page, visitor.page.locator(".player")

    def look():
        return Image.open(BytesIO(page.locator(".players").screenshot())).tobytes()

    visitor.wait_for("choose")
    page.evaluate("document.fonts.ready")
    usual = look()
    page.emulate_media(color_scheme="dark")
    visitor.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert look() == usual

    page.emulate_media(forced_colors="active")
    borders = players.evaluate_all("all => all.map((each) => getComputedStyle(each).borderWidth)")
    assert borders == ["4px", "1px", "1px"]
    expect(players.locator("circle").first).to_have_css("fill", "rgb(210, 59, 46)")

    page.evaluate(TRANSLATE)
    visitor.press("Ask for a floor")
    expect(visitor.prompt).to_contain_text("Waiting for Player 2 and Player 3")
    arrive(visit, visitor.table_id, TOKENS[1])
    expect(players.nth(1)).not_to_contain_text("away")
    page.evaluate(TRANSLATE)
    arrive(visit, visitor.table_id, TOKENS[2]).press("accept")
    expect(visitor.prompt.get_by_role("heading")).to_have_text("Waiting for Player 2")


def test_a_home_page_that_is_shown_again_lists_the_games_begun_meanwhile(visit, server):
    visitor = visit(script=PHONE_LIKE)
    visitor.page.evaluate("hide(true)")
    visitor.store("tables", {stored_table(server): TOKENS[0]})
    visitor.page.evaluate("hide(false)")
    expect(visitor.page.locator(".games b")).to_have_text(["Continue"])


def test_every_request_may_fail_once(visit, server):
    visitor, failed = visit(), set()

    def fail_once(route):
        path = route.request.url.partition("?")[0].rpartition("/")[2]
        route.fallback() if path in failed else route.abort()
        failed.add(path)

    for pattern in ("**/api/**", "**/renderer-*"):
        visitor.page.route(pattern, fail_once)
    visitor.page.goto(f"{visitor.url}r/{stored_table(server, 'over')}#3")
    page = visitor.page
    expect(page.locator("canvas")).to_have_attribute("data-engine", re.compile("three"))
    expect(page.locator(".chart polyline").first).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    expect(page.get_by_role("slider")).to_have_value("3")
    page.get_by_role("slider").fill("2")
    expect(page).to_have_url(re.compile("#2$"))
    assert {path.partition("-")[0] for path in failed} == {"story", "analysis", "renderer"}


def test_the_scene_looks_the_same_after_the_graphics_card_has_lost_it(visit, server):
    visitor = visit(script=PAINTED).sit_at(server, people("Ada", "Léo"))
    canvas = visitor.page.locator("canvas")
    visitor.look()

    def colours():
        return ImageStat.Stat(Image.open(BytesIO(canvas.screenshot())).convert("RGB")).mean

    before = colours()
    visitor.page.evaluate(LOSE_AND_RESTORE)
    visitor.look()
    assert colours() == pytest.approx(before, abs=2)
