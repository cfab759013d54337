"""Large text, long names and what lies over the stage, on a phone."""

import json

from playwright.sync_api import expect

from tests.browser.test_every_screen import ILL_FITTING
from tests.browser.test_guests import arrive
from tests.support.sheets import HEADER, OPENING
from tests.support.visitors import NO_WEBGL, people


def test_the_menu_opens_with_text_at_twice_its_size(visit, server):
    visitor = visit(by="finger").sit_at(server, people("Ada", "Léo"))
    visitor.page.evaluate("document.documentElement.style.fontSize = '200%'")
    visitor.press("Players and sharing")
    expect(visitor.page.get_by_label("Link to this table")).to_be_visible()
    assert visitor.page.evaluate(ILL_FITTING) == []


def test_an_unbroken_name_fits_its_button(visit, server):
    table = server.open_table(players=[*people("Ada"), {"name": "W" * 24}])["id"]
    page = arrive(visit, table, by="finger").page
    expect(page.get_by_role("button", name="W" * 24)).to_be_visible()
    assert page.evaluate(ILL_FITTING) == []


def test_holding_a_button_down_selects_nothing(visit, server):
    visitor = visit(by="finger", script=NO_WEBGL, firstHand="free").sit_at(server, people("Ada", "Léo"))
    visitor.take_hold("red-thick")
    expect(visitor.page.get_by_role("button", name="Hold your breath")).to_have_css("user-select", "none")


def test_the_race_does_not_cover_the_notice_that_there_is_no_3d(visit, server):
    visitor = visit(by="finger", script=NO_WEBGL).sit_at(server, people("Ada", "Léo", "Mia", "Tom"))
    race, notice = (visitor.page.locator(part).bounding_box() for part in (".race", ".flat p"))
    assert race["y"] + race["height"] <= notice["y"]


def test_the_viewer_shows_a_score_sheet_whole(visit):
    page, sheet = visit(by="finger").page, "\n".join(map(json.dumps, [HEADER, *OPENING]))
    file = {"name": "sheet.jsonl", "mimeType": "text/plain", "buffer": sheet.encode()}
    page.get_by_label("Open a record").set_input_files(file)
    page.get_by_role("slider").press("End")
    assert page.locator(".flat").evaluate("flat => flat.scrollHeight - flat.clientHeight") == 0
