"""How the static site starts, fails to start, installs and is updated."""

import re
import shutil
from io import BytesIO

import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.visitors import NO_WEBGL
from tests.support.waiting import eventually

WAITING = "scope => navigator.serviceWorker.getRegistration(scope).then(({ waiting }) => Boolean(waiting))"


@pytest.fixture
def folder(site, tmp_path):
    """A copy of the site, which is served in its place."""
    site.folder = shutil.copytree(site.folder, tmp_path / "site")
    return site.folder


def publish_a_new_version(folder):
    page, worker = folder / "index.html", folder / "service-worker.js"
    page.write_text(page.read_text().replace("<html", "<html data-version='2'"))
    listed, count = re.subn(r'(?<="url":"index.html","revision":")\w+', "2", worker.read_text())
    worker.write_text(listed)
    assert count == 1


def test_a_browser_without_webassembly_is_told_why_and_downloads_no_engine(visit_site, site):
    visitor = visit_site(script="delete window.WebAssembly", locale="fr")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("il est trop ancien")
    assert [file for file in site.sent if file.suffix == ".wasm"] == []


def test_a_failed_download_is_told_and_can_be_tried_again_and_only_who_waits_sees_progress(
    visit_site, folder
):
    (engine,) = folder.rglob("pyodide.asm.wasm")
    away = engine.rename(folder / "away")
    visitor = visit_site(script=NO_WEBGL)
    page, held = visitor.page, []
    expect(page.get_by_role("dialog")).to_contain_text("The game could not be downloaded.")

    away.rename(engine)
    visitor.context.route("**/packages.zst", lambda request: held.append(request))
    visitor.press("Try again")
    expect(page.get_by_role("dialog")).to_be_hidden()
    visitor.press("Rules")
    visitor.press("Close")
    visitor.press("Play")
    page.wait_for_function("document.querySelector('progress')?.value > 0.5")
    visitor.context.unroute_all(behavior="ignoreErrors")
    visitor.wait_for("choose")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_site_can_be_installed_and_an_update_waits_until_no_game_is_open(visit_site, site, folder):
    visitor = visit_site(script=NO_WEBGL)
    playing = visitor.page
    visitor.start_for_two()
    visitor.wait_until_kept_for_offline()
    for icon in httpx.get(f"{site.url}manifest.json").json()["icons"]:
        width, height = Image.open(BytesIO(httpx.get(site.url + icon["src"]).content)).size
        assert icon["sizes"] == f"{width}x{height}"
    hindrances = visitor.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in hindrances} <= {"in-incognito"}

    publish_a_new_version(folder)
    playing.evaluate("navigator.serviceWorker.getRegistration().then((each) => void each.update())")
    eventually(lambda: playing.evaluate(WAITING, site.url))
    visitor.raise_safely()
    playing.reload()
    visitor.wait_for("choose")
    visitor.open_tab("?screen=keeper")
    assert [page.locator("html[data-version]").count() for page in (playing, visitor.page)] == [0, 0]

    outside, table = visitor.context.new_page(), playing.url.removeprefix(site.url)
    outside.goto(f"{site.url}../elsewhere")
    visitor.page.close()
    playing.close()
    eventually(lambda: not outside.evaluate(WAITING, site.url))
    visitor.open_tab(table)
    visitor.wait_for("choose")
    assert visitor.page.locator("html[data-version]").count() == 1
    assert [step.event.name for step in visitor.record().steps] == ["set-up", "raise"]
