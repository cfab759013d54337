"""A bot that the host has added, on the page."""

from pathlib import Path

from playwright.sync_api import expect

from palazzo.bots.entrant import Entrant
from tests.support.inner_server import InnerServer
from tests.support.visitors import NO_WEBGL

FAULTY = Entrant.named(f"{Path(__file__).parents[1] / 'server' / 'own_bots.py'}:Faulty")


def test_it_is_on_the_home_page_and_its_failure_is_told(tmp_path, visit):
    with InnerServer(tmp_path, own_bots=(FAULTY,)) as server:
        ada = visit(server.url, script=NO_WEBGL, opponent="own:Gone")
        expect(ada.page.locator("#play-help")).to_have_text("against the Mason")
        ada.press("Faulty")
        ada.press("Ask for a floor")
        told = ada.page.get_by_role("alert").filter(has_text="Faulty")
        expect(told).to_have_text("The bot Faulty has failed. The Mason finishes this game for it.")
        ada.open_tab("")
        expect(ada.page.locator("#play-help")).to_have_text("against Faulty")
