"""What must hold on every screen, and what the page may cost."""

import json
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.test_looking_back import SAMPLE
from tests.support.visitors import DAILY_PALACE, FACES, NO_WEBGL, PAINTED, people

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

VIOLATIONS = (
    "axe.run().then(({ violations }) => violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`))"
)
ILL_FITTING = """() => [...document.querySelectorAll("button, select, input, a.button, a.round, a.tile")]
    .map((control) => control.closest("label") ?? control)
    .filter((control) => control.checkVisibility() && !control.closest(".roomy, [data-aids=false] .aid"))
    .filter((control) => {
        const { width, height, left, right } = control.getBoundingClientRect();
        const isOutside = (left < 0 || right > innerWidth) && !control.closest(".choices");
        const isClipped = control.matches(".button") && control.scrollWidth > control.clientWidth;
        return Math.min(width, height) < 43.9 || isOutside || isClipped;
    })
    .map((control) => control.outerHTML)"""
CRAMPED = """() => {
    const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
    const [stage, plan, held] = [".stage", ".plan", "[data-task=pull] .pin"].map(box);
    return Object.entries({
        "it scrolls sideways": document.documentElement.scrollWidth > innerWidth,
        "the stage is small": stage?.height < 200,
        "the plan covers the held column": held?.x > plan?.left - 30 && held?.x < plan?.right + 30,
    }).flatMap(([fault, isSo]) => (isSo ? [fault] : []));
}"""
COUNT_DRAWS = """
    window.draws = 0;
    const draw = WebGL2RenderingContext.prototype.drawElements;
    WebGL2RenderingContext.prototype.drawElements = function (...args) { draws++; draw.apply(this, args) };
"""


def screens(visitor, server):
    """Walks through the product, and yields on each screen. Controls are found in any language."""
    page = visitor.page

    def dialog(opener):
        opener.click()
        page.get_by_role("dialog").wait_for()
        yield "dialog"
        page.keyboard.press("Escape")
        page.get_by_role("dialog").wait_for(state="detached")

    def behind_the_menu(number):
        visitor.open_menu()
        yield from dialog(page.locator("dialog button.button").nth(number))

    def action(number):
        page.locator(".prompt .actions button").nth(number).click()

    yield "home"
    visitor.open_more()
    for opener in page.locator(".menu button, .tile[aria-haspopup]").all():
        yield from dialog(opener)

    visitor.sit_at(
        server,
        people("Ada", "Maximiliane-Wilhelmine"),
        scenario={"name": "game", "set_up": "by-hand"},
        clock_seconds=3600,
    )
    for _ in range(2):
        unplaced = page.get_by_role("radio").first.get_attribute("value")
        yield "stand"
        action(1)
        expect(page.locator(f"input[value={unplaced}]")).to_be_hidden()
    for step in ("propose", "agree"):
        visitor.wait_for(step)
        yield step
        visitor.confirm()
    visitor.wait_for("choose")

    visitor.sit_at(server, people("Ada", "Léo", "Mia", "Maximiliane-Wilhelmine"))
    visitor.wait_for("choose")
    yield "choose"
    yield from dialog(page.locator("header.menu > button").last)
    yield from behind_the_menu(0)
    yield from behind_the_menu(1)
    visitor.draw_out("red-thick")
    yield "carry"
    with visitor.moving_on():
        action(0)
    yield "choose, with the free hand"
    for aid in ("input[value=yellow-thick]", ".prompt .primary:enabled"):  # as a screen reader would
        page.locator(aid).dispatch_event("click")
    visitor.wait_for("pull")
    yield "pull"
    action(1)
    visitor.wait_for("choose")
    page.locator(".prompt .actions button").nth(1).dispatch_event("click")
    yield "stakes"
    page.get_by_role("dialog").locator(".primary").click()
    for step in ("question", "choose"):
        visitor.wait_for(step)
        yield step
        with visitor.moving_on():
            action(1)
    yield "forfeit"

    page.goto(visitor.url)
    visitor.open_more()
    page.locator(".more .tile").nth(1).click()
    visitor.wait_for("choose")
    yield "lesson"
    yield from behind_the_menu(2)

    visitor.sit_at(server, people("Ada", "Léo"), scenario={"name": "puzzle", "number": 4})
    visitor.wait_for("question")
    yield "puzzle"
    action(0)
    visitor.wait_for("over")
    yield "puzzle missed"

    visitor.sit_at(server, people("Ada"), scenario=DAILY_PALACE)
    action(1)
    yield "warning"
    visitor.end_the_game()
    page.locator(".ruler" if page.locator("canvas").count() else "[data-task=over]").wait_for()
    yield "over"

    page.goto(f"{visitor.url}t/{server.open_table(players=[{'name': 'Ada'}, {'bot': 'mason'}])['id']}")
    page.get_by_role("dialog").wait_for()
    yield "join"

    page.goto(visitor.url)
    visitor.open_more()
    page.locator(".games").wait_for()
    yield "home with games"
    page.locator("input[type=file]").set_input_files(SAMPLE)
    page.get_by_role("slider").press("End")
    yield "viewer"

    page.goto(f"{visitor.url}keeper")
    yield "new sheet"
    page.locator("[type=submit]").click()
    page.locator(".levels").wait_for()
    yield "keeper"
    page.goto(f"{visitor.url}t/none")
    expect(page.get_by_role("status")).not_to_contain_text("…")
    yield "no table"


@pytest.mark.parametrize(
    ("size", "locale", "script"),
    [
        ({"width": 320, "height": 568}, "de", ""),
        ({"width": 640, "height": 360}, "fr", NO_WEBGL),
        ({"width": 900, "height": 600}, "en", NO_WEBGL),
    ],
    ids=["smallest phone", "phone on its side", "small laptop"],
)
def test_every_screen_passes_axe_and_has_controls_that_fit_a_finger(visit, server, size, locale, script):
    visitor = visit(
        size=size,
        locale=locale,
        script=script,
        coach=True,
        hands=[["Léo", "free"]],
        faces=FACES,
        knowsStakes=False,
    )
    visitor.context.add_init_script(path=AXE)
    visitor.page.reload()
    faults = {}
    for number, screen in enumerate(screens(visitor, server)):
        visitor.page.locator("h1").wait_for(state="attached")
        if found := [
            fault for check in (VIOLATIONS, ILL_FITTING, CRAMPED) for fault in visitor.page.evaluate(check)
        ]:
            faults[number, screen] = found
    assert faults == {}


def test_owners_can_be_told_apart_in_greyscale(visit, server):
    visitor = visit(script=NO_WEBGL).sit_at(server, people("Ada"), scenario=DAILY_PALACE)
    shots = [
        visitor.page.locator(f".chip:has([value={colour}-thick]) svg").screenshot()
        for colour in ("red", "yellow", "green", "blue")
    ]
    for one, other in combinations((Image.open(BytesIO(shot)).convert("L") for shot in shots), 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 20


def test_no_frame_is_drawn_while_nothing_changes(visit, server):
    visitor = visit(script=COUNT_DRAWS + PAINTED, quality="high").sit_at(server, people("Ada", "Léo"))
    visitor.point_at("red-thick")
    visitor.seen_at("red-thick")
    frames = (
        "async () => { for (let i = 0; i < 30; i++) await new Promise(requestAnimationFrame); return draws }"
    )
    settled = visitor.page.evaluate(frames)
    assert visitor.page.evaluate(frames) == settled > 0
    visitor.drag((100, 100), by=(60, 0))
    assert visitor.page.evaluate(frames) > settled


def test_under_350_kilobytes_come_before_the_first_move(visit):
    visitor = visit()
    loaded = """performance.getEntries().filter((entry) => entry.encodedBodySize)
        .map((entry) => [entry.name, entry.encodedBodySize])"""
    visitor.press("Play")
    visitor.point_at("red-thick")
    visitor.seen_at("red-thick")
    visitor.page.evaluate("document.fonts.ready")
    sizes = dict(visitor.page.evaluate(loaded))
    assert any("renderer" in name for name in sizes)
    assert sum(sizes.values()) < 350_000


def test_what_version_1_saved_in_the_browser_still_opens(visit):
    visitor = visit(locale="en", guard=True)
    page = visitor.page
    for name, value in json.loads((Path(__file__).parent / "samples" / "saved-v1.json").read_bytes()).items():
        visitor.store(name, value)
    page.reload()
    visitor.press("Mit anderen spielen")
    expect(page.get_by_label("Name von Spieler 1")).to_have_value("Léo")
    page.keyboard.press("Escape")
    visitor.open_more()
    expect(page.get_by_role("button", name="Gemeinsam bauen")).to_contain_text("Dein Rekord: 41")
    visitor.press("Spielen")
    visitor.wait_for("choose")
    visitor.press("Deine Hand wählen")
    expect(page.get_by_role("radio", name="Sanft")).to_be_checked()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Ton")).to_have_attribute("aria-pressed", "false")
    assert "a-table-of-another-day" in page.evaluate("localStorage.getItem('palazzo.v1.tables')")
    page.goto(f"{visitor.url}keeper")
    expect(page.locator(".last")).to_have_text("Ada stellt die dicke rote Säule auf Etage 1.")
    visitor.press("Einstellungen")
    page.get_by_label("Sprache").select_option(label="Français")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator(".last")).to_have_text("Ada pose la grosse colonne rouge sur l\u2019étage 1.")
