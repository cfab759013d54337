"""People at a browser, who work the page by mouse, by finger or by keys."""

import json
import time
from contextlib import contextmanager, suppress
from typing import get_args

import httpx
from playwright.sync_api import Error, expect

from palazzo.record.reader import read_record
from palazzo.table.wire.base import Animal
from scripts.install_test_programs import chromium
from scripts.screen import LOOK, WATCH, Screen

PATIENCE_MS = 60_000
UNHURRIED_MS = 750  # between presses, for a visitor who has the page ignore double taps
PLAIN_HOST = "palazzo.test"  # loopback under a name, where a page is no secure context
SAME_SET_UP = {"name": "game", "seed": 739_618}
DAILY_PALACE = {"name": "daily", "date": "2026-01-02"}  # a team game, on that same set-up
PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 800, "height": 600}  # small, since WebGL is drawn in software
BEHIND_THE_MENU = (
    *("Home", "Accueil", "Players and sharing", "Einstellungen"),
    *("Choose your hand", "Deine Hand wählen", "What happened"),
)
UNDER_MORE = (
    *("Puzzles", "Today", "palais du jour", "Build together", "Score keeper", "Apprendre à jouer"),
    *("Result", "Learn to play"),
)
# With no faces, unnamed seats keep their numbers.
USUAL_SETTINGS = {"quality": "low", "guard": False, "firstHand": "guided", "faces": [], "knowsStakes": True}
FACES = list(get_args(Animal))
PAINTED = "window.paintsNothing = false"  # for a test that examines what WebGL draws, which is slow
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"


def launch(playwright, **options):
    rules = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=chromium(), args=[rules, "--no-proxy-server"], **options
    )


def people(*names):
    return [{"name": name, "here": True} for name in names]


class Visitor:
    """`by` is "mouse", "finger" or "keys". Whatever is done to the page is done with that alone."""

    def __init__(self, browser, url, by="mouse", size=None, locale="en", script="", **settings):
        self.url, self.by, self.faults = url, by, []
        self._devtools = {}
        self._is_guarded = settings.get("guard", False)
        self.context = browser.new_context(
            viewport=size or (PHONE if by == "finger" else LAPTOP),
            locale=locale,
            has_touch=by == "finger",
            is_mobile=by == "finger",
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(PATIENCE_MS)
        saved = json.dumps(json.dumps(USUAL_SETTINGS | settings))
        self.context.add_init_script(
            f"if (origin !== 'null') localStorage['palazzo.v1.settings'] ??= {saved};"
            f"{WATCH}; window.paintsNothing = true; {script}"
        )
        self.open_tab("")

    def open_tab(self, path):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note_logged_fault)
        self.page.on("request", self._note_foreign_request)
        self.page.goto(self.url + path)
        return self.page

    def leave(self):
        with suppress(Error):  # its browser may have been closed first
            self.context.close()

    def store(self, name, value):
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"palazzo.v1.{name}", json.dumps(value)]
        )

    def stored(self, name):
        return json.loads(
            self.page.evaluate("key => localStorage.getItem(key)", f"palazzo.v1.{name}") or "{}"
        )

    def sit_at(self, server, players, **wish):
        opened = server.open_table(players=players, **({"scenario": SAME_SET_UP} | wish))
        self.store("tables", {opened["id"]: opened["token"]})
        self.page.goto(f"{self.url}t/{opened['id']}")
        return self

    @property
    def table_id(self):
        return self.page.url.partition("#")[0].rpartition("/")[2]

    def record(self, server):
        return read_record(httpx.get(f"{server.url}api/tables/{self.table_id}/record").content)

    @property
    def task(self):
        return self.page.locator(".table-page").get_attribute("data-task")

    @property
    def prompt(self):
        return self.page.locator(".prompt .words")

    def wait_for(self, *tasks):
        self.page.locator(",".join(f"[data-task={task}]" for task in tasks)).wait_for()

    @contextmanager
    def moving_on(self):
        """Waits, at its end, for the table to reach its next decision."""
        table = self.page.locator(".table-page")
        at = table.get_attribute("data-at")
        yield
        expect(table).not_to_have_attribute("data-at", at)

    def press(self, name, role="button"):
        if name in BEHIND_THE_MENU:
            self.open_menu()
        if name in UNDER_MORE and self.page.url == self.url:
            self.open_more()
        self.use(self.page.get_by_role(role, name=name).first)

    def open_menu(self):
        self.use(self.page.locator("header.menu > button").last)

    def open_more(self):
        if self.page.locator(".more").get_attribute("open") is None:
            self.use(self.page.locator(".more summary"))

    def use(self, control):
        if self._is_guarded:
            control.wait_for()
            self.page.wait_for_timeout(UNHURRIED_MS)
        if self.by == "keys":
            expect(control).to_be_enabled()
            self.tab_to(control)
            self.page.keyboard.press("Enter")
        elif self.by == "finger":
            control.tap()
        else:
            control.click()

    def use_twice(self, control, apart_ms, changing):
        """The second press lands on whatever is there once `changing` has changed.

        Both carry their own times, so that a busy machine cannot draw them apart. As on iOS, neither is
        counted as a second click.
        """
        control.scroll_into_view_if_needed()
        if self.by == "keys":
            self.tab_to(control)
        self.page.wait_for_timeout(UNHURRIED_MS)
        box, before = control.bounding_box(), changing.text_content()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        began = time.time()
        self._press_at(point, began)
        expect(changing).not_to_have_text(before)
        self._press_at(point, began + apart_ms / 1000)
        self.page.wait_for_timeout(apart_ms)

    def _press_at(self, point, timestamp):
        enter, click = (
            {"key": "Enter", "windowsVirtualKeyCode": 13},
            point | {"button": "left", "clickCount": 1},
        )
        device, events = {
            "finger": ("Touch", {"touchStart": {"touchPoints": [point]}, "touchEnd": {"touchPoints": []}}),
            "mouse": ("Mouse", {"mousePressed": click, "mouseReleased": click}),
            "keys": ("Key", {"keyDown": enter | {"text": "\r"}, "keyUp": enter}),
        }[self.by]
        for kind, fields in events.items():
            self.devtools.send(
                f"Input.dispatch{device}Event", {"type": kind, "timestamp": timestamp} | fields
            )

    @property
    def devtools(self):
        if self.page not in self._devtools:
            self._devtools[self.page] = self.context.new_cdp_session(self.page)
        return self._devtools[self.page]

    def tab_to(self, control):
        for _ in range(80):
            if control.evaluate("node => node.contains(document.activeElement)"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {control}")

    def point_at(self, column):
        choice = self.page.locator(f"input[value={column}]")
        if self.by != "keys":
            return self.use(choice)
        self.tab_to(self.page.get_by_role("radiogroup"))
        for _ in range(20):
            if not choice.is_checked():
                self.page.keyboard.press("ArrowRight")
        return expect(choice).to_be_checked()

    def seen_at(self, piece):
        """Where the stage shows the piece that is pointed at, steered or being placed."""
        box = self.page.locator(f".pin[data-piece={piece}]")
        box.wait_for(state="attached")
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return tuple(box.evaluate("pin => { const { x, y } = pin.getBoundingClientRect(); return [x, y] }"))

    def look(self):
        """Where the stage shows things, once its camera rests."""
        return Screen.of(self.page.evaluate(LOOK))

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def click_at(self, x, y):
        (self.page.touchscreen.tap if self.by == "finger" else self.page.mouse.click)(x, y)

    def drag(self, start, by):
        way = [(start[0] + by[0] * i / 4, start[1] + by[1] * i / 4) for i in range(1, 5)]
        if self.by == "finger":
            self.touch("Start", start)
            for point in way:
                self.touch("Move", point)
            self.touch("End")
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*way[-1], steps=len(way))
            self.page.mouse.up()

    def confirm(self):
        """The prompt's main button."""
        self.use(self.page.locator(".prompt .primary"))

    def take_hold(self, column):
        self.wait_for("choose")
        self.point_at(column)
        self.confirm()
        self.wait_for("pull")

    def draw_out(self, column):
        """With the guided hand, until it asks for a spot."""
        self.take_hold(column)
        self.confirm()
        self.wait_for("carry")

    def draw(self, column):
        """With the guided hand, and to the spot that the page offers first."""
        self.take_hold(column)
        is_raise = self.page.locator(".table-page").get_attribute("data-phase") == "turn"
        with self.moving_on():
            self.confirm()
            if is_raise:
                self.wait_for("carry", "over")
            if is_raise and self.task == "carry":
                self.confirm()

    def end_the_game(self):
        """Past the warning that a pass has brought up."""
        self.use(self.page.get_by_role("dialog").locator(".primary"))

    def ask_and_accept(self):
        self.press("Ask for a floor")
        self.press("Accept")
        self.wait_for("carry")

    def _note_logged_fault(self, message):
        if "Content Security Policy" in message.text or "Traceback" in message.text:
            self.faults.append(message.text)

    def _note_foreign_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.faults.append(request.url)
