"""The static site plays the server's game, with only a file server and then with none."""

import json
from pathlib import Path

from playwright.sync_api import expect
from typer.testing import CliRunner

from palazzo.cli import app
from palazzo.record.reader import read_record
from palazzo.table.scenarios.puzzle import Puzzle
from palazzo.world.statics import open_spots, removal_margins
from scripts.screen import LOOK, WATCH, Screen
from tests.browser.test_whole_games import stroke
from tests.support.firefox import firefox
from tests.support.site_visitors import KEPT, STORED, record_in
from tests.support.visitors import NO_WEBGL, USUAL_SETTINGS

SAMPLE = Path(__file__).parents[1] / "record" / "samples" / "version-1.jsonl"


def move_in_view(screen, record, pick):
    """Where to press and let go, to raise the column that `pick` takes by its margin, of those in view."""
    palace = record.palace
    column = pick(
        (each for each in record.game.drawable() if screen.grips(palace, each)),
        key=removal_margins(palace).get,
    )
    spots = [spot for spot in open_spots(palace, column) if screen.shows_spot(palace, spot)]
    spot = max(spots, key=lambda each: (each.level, -abs(complex(each.x, each.y))))
    return screen.grips(palace, column)[0], screen.of_place(palace, spot)


def play_against_the_virtuoso(visitor, seed):
    """By strokes on the stage: the safest column at first, and from then on the most dangerous."""
    visitor.seed_and_hurry(seed)
    visitor.open_more()
    visitor.use(visitor.page.get_by_role("button", name="Opponents"))
    visitor.use(visitor.page.get_by_role("dialog").get_by_role("button", name="Virtuoso"))
    pick = max
    while visitor.wait_for("choose", "question", "carry", "over") or visitor.task != "over":
        with visitor.moving_on():
            if visitor.task == "choose":
                stroke(visitor, *move_in_view(visitor.look(), visitor.record(), pick))
                pick = min
            else:
                visitor.press("Accept" if visitor.task == "question" else "Lay it here")


def check_the_downloaded_record(visitor):
    visitor.page.get_by_role("link", name="Look back").wait_for()
    verdict = visitor.prompt.inner_text()
    visitor.press("Look back", "link")
    visitor.open_menu()
    with visitor.page.expect_download() as saving:
        visitor.press("Download the record")
    replayed = json.loads(CliRunner().invoke(app, ["replay", str(saving.value.path()), "--json"]).stdout)
    record = read_record(saving.value.path().read_bytes())
    played = [step for step in record.steps if step.line > record.header.prepared_until]
    assert record.header.bots == (None, "virtuoso")
    assert {(step.event.seat, step.cause) for step in played} == {(0, "player"), (1, "player")}
    assert replayed["ending"] == "collapse"
    assert f"{['Player 1', 'Virtuoso'][record.game.outcome.toppled_by]} brings the palace down!" in verdict
    assert ("Virtuoso wins!" in verdict) == (replayed["winner"] == 1)


def test_whole_games_by_touch_against_the_virtuoso_with_a_file_server_and_then_with_none(visit_site, site):
    visitor = visit_site(by="finger")
    play_against_the_virtuoso(visitor, seed=1)
    check_the_downloaded_record(visitor)

    visitor.wait_until_kept_for_offline()
    site.stop()
    visitor.devtools.send("Network.clearBrowserCache")
    visitor.page.close()
    visitor.open_tab("?utm_source=a-friend")
    play_against_the_virtuoso(visitor, seed=2)
    check_the_downloaded_record(visitor)


def test_a_move_in_firefox_with_a_file_server_and_then_with_none(site, tmp_path):
    def record():
        return record_in(tab.wait_for(f"({STORED})()"), tab.wait_for("location.href").rpartition("/")[2])

    def first_move_of_the_lesson():
        tab.click(".more summary")
        tab.click("button", "Learn to play")
        tab.middle_of("[data-task=choose]")
        before = record()
        start, end = move_in_view(Screen.of(tab.wait_for(f"({LOOK})()")), before, max)
        tab.drag(*((at.real, at.imag) for at in (start, (start + end) / 2, end)))
        tab.middle_of(f".table-page:not([data-at='{before.steps[-1].line}'])")
        return record().steps[len(before.steps)].event.name

    settings = json.dumps(json.dumps(USUAL_SETTINGS))
    with firefox(tmp_path) as tab:
        saved = f"if (origin !== 'null') localStorage['palazzo.v1.settings'] = {settings}"
        prepare = f"{WATCH}; window.paintsNothing = true; {saved}"
        tab.send("script.addPreloadScript", functionDeclaration=f"() => {{ {prepare} }}")
        tab.goto(site.url)
        assert first_move_of_the_lesson() == "raise"
        tab.wait_for(f"Boolean({KEPT})")
        site.stop()
        tab.goto(site.url)
        assert first_move_of_the_lesson() == "raise"
    assert tab.faults == []


def test_the_lesson_a_puzzle_the_daily_palace_and_the_score_keeper(visit_site):
    visitor = visit_site(script=NO_WEBGL)
    page = visitor.page
    visitor.seed_and_hurry()
    visitor.press("Learn to play")
    visitor.draw("red-thick")
    expect(visitor.prompt).to_contain_text("Pull the thick yellow column")

    visitor.press("Home", "link")
    visitor.press("Puzzles")
    visitor.press("Puzzle 1")
    visitor.draw(next(each.column for each in Puzzle(number=1).problem.choices if each.stands))
    expect(visitor.prompt).to_contain_text("Solved!")

    visitor.press("Home", "link")
    visitor.press("Today")
    expect(page.locator(".facts")).to_contain_text("To beat: ")

    visitor.press("Home", "link")
    visitor.press("Score keeper", "link")
    visitor.press("Start keeping score")
    visitor.use(page.locator("[data-column='red-thin-1']"))
    expect(page.locator(".last")).to_contain_text("stands the thin red column on floor 1")


def test_four_bots_play_and_no_seat_is_offered_to_somebody_far_away(visit_site):
    visitor = visit_site(script=NO_WEBGL)
    page, bots = visitor.page, ["Beginner", "Apprentice", "Mason", "Architect"]
    visitor.seed_and_hurry()
    visitor.press("Play with others")
    expect(page.get_by_role("dialog")).to_contain_text("Playing far apart needs a server")
    expect(page.get_by_role("radio", name="By invitation")).to_have_count(0)
    page.get_by_role("radio", name="4", exact=True).check()
    for seat, bot in enumerate(bots):
        page.get_by_role("radio", name=bot).nth(seat).check()
    visitor.press("Start this game")
    visitor.press("Players and sharing")
    expect(page.get_by_role("dialog")).to_contain_text("Playing far apart needs a server")
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_count(0)
    for bot in bots:
        expect(page.locator(".history")).to_contain_text(bot)


def test_a_servers_record_is_read_as_people_save_it_and_is_analysed(visit_site, tmp_path):
    visitor, text = visit_site(script=NO_WEBGL), SAMPLE.read_text(encoding="utf-8")
    page, file = visitor.page, tmp_path / "game.jsonl"
    file.write_bytes(b"\xff\x00 no record")
    page.get_by_label("Open a record").set_input_files(file)
    expect(page.locator(".toast")).to_contain_text("This is not a record that can be read.")
    for encoding in ("cp1252", "utf-8-sig", "utf-16"):
        file.write_text(text, encoding=encoding, newline="\r\n")
        page.get_by_label("Open a record").set_input_files(file)
        expect(page.get_by_role("slider")).to_be_visible()
        assert visitor.record().game == read_record(SAMPLE.read_bytes()).game
        page.go_back()
    page.go_forward()
    visitor.press("Next move")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    points = page.locator(".chart polyline").first.get_attribute("points").split()
    assert len(points) == len(visitor.record().steps)
