"""The viewer, building together and the score keeper."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from palazzo.record.reader import read_record
from palazzo.rules.state import Ending, Outcome
from tests.support.visitors import NO_WEBGL

TESTS = Path(__file__).parents[1]
SAMPLE = TESTS / "record" / "samples" / "version-1.jsonl"

DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.jsonl"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.mark.parametrize(
    ("by", "locale", "words"),
    [
        ("keys", "en", ("Next move", "Download the record", "Play on from here", "Start this game")),
        ("finger", "de", ("Nächster Zug", "Partie herunterladen", "Ab hier weiterspielen", "Partie starten")),
    ],
)
def test_a_dropped_record_is_stepped_through_analysed_saved_and_played_on(visit, server, by, locale, words):
    following, download, play_on, start = words
    visitor, original = visit(by=by, locale=locale), read_record(SAMPLE.read_bytes())
    page = visitor.page
    page.get_by_role("heading", name="Palazzo Paletti").wait_for()
    page.evaluate(DROP, SAMPLE.read_text(encoding="utf-8"))
    with page.expect_response("**/motion/3"):
        visitor.press(following)
    expect(page.get_by_role("slider")).to_have_value("1")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert len(page.locator(".chart polyline").first.get_attribute("points").split()) == len(original.steps)

    visitor.open_menu()
    with page.expect_download() as saving:
        visitor.press(download)
    page.keyboard.press("Escape")
    assert read_record(saving.value.path().read_bytes()).game == original.game

    visitor.press(play_on)
    visitor.press(start)
    visitor.wait_for("choose")
    assert visitor.record(server).palace == original.steps[1].palace


def test_scrubbing_to_the_end_names_the_winner(visit):
    visitor, original = visit(locale="fr"), read_record(SAMPLE.read_bytes())
    visitor.page.get_by_label("Ouvrir une partie").set_input_files(SAMPLE)
    visitor.page.get_by_role("slider").press("End")
    winner = original.game.terms.players[original.game.outcome.winner].name
    expect(visitor.page.locator(".told")).to_contain_text(f"{winner} gagne")
    visitor.press("Accueil", "link")
    visitor.open_more()
    expect(visitor.page.get_by_role("link", name="Revoir")).to_be_visible()


def test_places_that_make_no_sense_are_refused_with_their_line(visit, tmp_path):
    lines = SAMPLE.read_text(encoding="utf-8").splitlines()
    raised = json.loads(lines[2])
    raised["places"][raised["column"]] = [900, 0, 0]
    (tmp_path / "bad.jsonl").write_text("\n".join([*lines[:2], json.dumps(raised)]), encoding="utf-8")
    visitor = visit()
    visitor.page.get_by_label("Open a record").set_input_files(tmp_path / "bad.jsonl")
    expect(visitor.page.get_by_role("status")).to_have_text("Line 3. The places of the pieces make no sense.")


@pytest.mark.parametrize(
    ("by", "locale", "words"),
    [
        (
            "keys",
            "en",
            ("Today", "Ask for a floor", "To beat: ", "A personal best!", "Your best: 1", "Home"),
        ),
        (
            "finger",
            "fr",
            (
                "palais du jour",
                "Demander un étage",
                "À battre",
                "Record personnel",
                "Ton record",
                "Accueil",
            ),
        ),
    ],
)
def test_the_daily_palace_has_a_score_to_beat_a_best_and_a_line_to_share(visit, by, locale, words):
    daily, ask, to_beat, new_best, best, home = words
    visitor = visit(by=by, locale=locale, script=NO_WEBGL)
    visitor.page.clock.set_fixed_time("2026-01-02T12:00:00Z")
    visitor.press(daily)
    expect(visitor.page.locator(".facts")).to_contain_text(to_beat)
    visitor.draw("blue-thick")
    visitor.press(ask)
    visitor.end_the_game()
    expect(visitor.page.locator(".prompt")).to_contain_text(new_best)
    assert "Palazzo Paletti 2026-01-0" in visitor.page.get_by_role("textbox").input_value()
    visitor.press(home, "link")
    expect(visitor.page.get_by_role("button", name=daily)).to_contain_text(best)


def test_a_team_moves_all_colours_in_turn(visit):
    visitor = visit(script=NO_WEBGL)
    visitor.press("Build together")
    dialog = visitor.page.get_by_role("dialog")
    dialog.get_by_role("radio", name="2").check()
    dialog.get_by_role("button", name="Start this game").click()
    expect(visitor.page.get_by_role("radio")).to_have_count(20)
    visitor.take_hold("green-thin-1")
    visitor.press("Put it back")
    expect(visitor.page.get_by_role("radio")).to_have_count(19)
    visitor.draw("blue-thick")
    expect(visitor.prompt).to_contain_text("Player 2\u2019s turn")


@pytest.mark.parametrize("by", ["finger", "keys"])
def test_the_score_keeper_follows_a_wooden_game(visit, by):
    visitor = visit(by=by)
    page = visitor.page

    def note(what):
        before = page.locator(".last").inner_text()
        column = page.locator(f"[data-column='{what}']")
        visitor.use(column) if "-" in what else visitor.press(what)
        expect(page.locator(".last")).not_to_have_text(before)

    visitor.press("Score keeper", "link")
    visitor.press("Start keeping score")
    for what in ("red-thin-1", "blue-thin-1", "red-thin-2", "Ask for a floor", "Nobody", "The floor is laid"):
        note(what)
    note("yellow-thick")
    expect(page.get_by_role("img", name="Player 1 is master builder")).to_be_visible()
    note("Undo")
    expect(page.get_by_text("If it falls, nobody wins")).to_be_visible()
    for what in ("Ask for a floor", "Player 2 challenges!", "red-thick", "blue-thick"):
        note(what)
    page.reload()
    for what in (
        "Ask for a floor",
        "Player 2 challenges!",
        "Give up",
        "green-thick",
        "green-thin-1",
        "It fell!",
    ):
        note(what)
    expect(page.get_by_role("heading", name="Player 2 wins!")).to_be_visible()
    with page.expect_download() as saving:
        visitor.press("Save the sheet")
    game = read_record(saving.value.path().read_bytes()).game
    assert game.outcome == Outcome(Ending.COLLAPSE, winner=1, toppled_by=0)
    assert (game.level("red-thick"), game.level("green-thick"), game.level("yellow-thick")) == (None, None, 0)
    assert page.locator("canvas").count() == 0
