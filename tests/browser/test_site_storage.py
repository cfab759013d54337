"""The static site keeps its games in the browser, and only one tab writes each."""

import json
from pathlib import Path

from playwright.sync_api import expect

from scripts.site_worker import worker_of
from tests.support.firefox import firefox
from tests.support.site_visitors import STORED, record_in, safest
from tests.support.visitors import NO_WEBGL

SAMPLE = json.loads((Path(__file__).parent / "samples" / "site-v1.json").read_text(encoding="utf-8"))
RESTORE = """({ version, tables, events }) => new Promise((done) => {
    const opening = indexedDB.open("palazzo", version);
    opening.onupgradeneeded = ({ target: { result: db } }) => {
        const rows = db.createObjectStore("tables", { keyPath: "id" });
        const lines = db.createObjectStore("events");
        for (const table of tables) rows.put(table);
        for (const [id, line, text] of events) lines.put(text, [id, line]);
    };
    opening.onsuccess = () => done(opening.result.close());
})"""
TWO_WRITERS = """
from palazzo.browser.store import BrowserStore
from palazzo.table.host import SecondWriterError
from palazzo.table.stored import TableInfo
first, second, info = BrowserStore(), BrowserStore(), TableInfo(seats=())
table_id = await first.create(["header"], info, "")
await second.load(table_id)
await first.change(table_id, 0, "header", info, 2, ["the first's"])
try:
    await second.change(table_id, 0, "header", info, 2, ["the second's"])
except SecondWriterError:
    result = (await second.load(table_id))[1]
"""
UNSAVED = "storage is full or blocked"


def test_a_game_survives_a_killed_tab_with_its_column_in_hand_and_is_played_in_one_tab_at_a_time(visit_site):
    visitor = visit_site(script=NO_WEBGL)
    visitor.start_for_two()
    visitor.raise_safely()
    visitor.take_hold(column := safest(visitor.record()))
    visitor.page.close()

    first = visitor.open_tab("")
    assert first.get_by_role("link", name="Continue").count() == 1  # with no wait for the engine
    visitor.press("Continue", "link")
    visitor.seed_and_hurry()
    visitor.wait_for("pull")
    second = visitor.open_tab(first.url.removeprefix(visitor.url))
    expect(first.get_by_role("dialog")).to_contain_text("This game is now open in another tab.")
    visitor.press("Put it back")
    visitor.wait_for("choose")

    visitor.page = first
    visitor.press("Play here")
    expect(second.get_by_role("dialog")).to_contain_text("This game is now open in another tab.")
    visitor.raise_safely()
    events = [step.event for step in visitor.record().steps]
    assert [event.name for event in events] == ["set-up", "raise", "put-back", "raise"]
    assert events[2].column == column


def test_the_database_takes_only_the_first_of_two_writers(visit_site):
    assert visit_site().python(TWO_WRITERS) == ["header", "the first's"]


def test_blocked_or_full_storage_is_told_and_play_goes_on_and_is_saved_whole_once_there_is_room(visit_site):
    visitor = visit_site(script=NO_WEBGL)
    page, warning = visitor.page, visitor.page.get_by_role("alert").filter(has_text=UNSAVED)
    worker_of(page).evaluate(
        "() => { indexedDB.open = () => { throw new DOMException('', 'SecurityError') } }"
    )
    visitor.start_for_two()
    expect(warning).to_be_visible()
    visitor.draw("red-thick")

    origin = {"origin": page.evaluate("origin")}
    visitor.devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    worker_of(page).evaluate("delete indexedDB.open")
    visitor.draw("blue-thick")
    expect(warning).to_be_visible()
    visitor.press("Home", "link")
    visitor.press("Continue", "link")

    visitor.devtools.send("Storage.overrideQuotaForOrigin", origin)
    visitor.take_hold("red-medium")
    expect(warning).to_be_hidden()
    assert [step.event.name for step in visitor.record().steps] == ["set-up", "raise", "raise"]


def test_a_firefox_that_may_store_nothing_says_so_and_plays(site, tmp_path):
    with firefox(tmp_path, {"network.cookie.cookieBehavior": 2, "webgl.disabled": True}) as tab:
        tab.goto(site.url)
        tab.wait_for("new Promise((done) => setTimeout(done, 750, true))")  # a new button takes no press
        tab.click(".welcome button")
        tab.middle_of("[data-task=choose] [role=alert]", UNSAVED)
    assert [fault for fault in tab.faults if "Storage access is restricted" not in fault] == []


def test_the_games_of_the_first_format_open_whole_and_go_on(visit_site):
    visitor = visit_site(script=NO_WEBGL)
    visitor.page.evaluate(RESTORE, SAMPLE["database"])
    visitor.store("tables", SAMPLE["tokens"])
    visitor.page.reload()
    visitor.press("Continue", "link")
    visitor.wait_for("pull")
    assert visitor.page.evaluate(STORED)["events"] == SAMPLE["database"]["events"]
    before = record_in(SAMPLE["database"], visitor.table_id)
    with visitor.moving_on():
        visitor.press("Put it back")
    assert [step.event.name for step in visitor.record().steps[len(before.steps) :]] == ["put-back"]
