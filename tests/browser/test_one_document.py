"""A change of screen loads nothing again, and leaves nothing of the old screen running."""

from playwright.sync_api import expect

from tests.support.visitors import NO_WEBGL, people
from tests.support.waiting import eventually

# Counts open sockets, timers that nobody has cleared, and listeners on the window and the document.
CENSUS = """
    const sockets = [], timers = new Set(), listeners = new Set();
    window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this) } };
    const { setTimeout: later, clearTimeout: never } = window;
    window.setTimeout = (then, ms) => {
        const timer = later(then, ms);
        if (ms > 1000) timers.add(timer);
        return timer;
    };
    window.clearTimeout = (timer) => { timers.delete(timer); never(timer) };
    for (const target of [window, document]) {
        const listen = target.addEventListener.bind(target);
        target.addEventListener = (type, listener, options) => {
            const entry = { type };
            listeners.add(entry);
            options?.signal?.addEventListener("abort", () => listeners.delete(entry));
            listen(type, listener, options);
        };
    }
    window.census = () => ({
        sockets: sockets.filter((socket) => socket.readyState < WebSocket.CLOSING).length,
        timers: timers.size,
        listeners: [...listeners].map(({ type }) => type).sort(),
    });
"""


def test_screens_follow_back_and_forward_in_one_document_and_leave_nothing_running(visit):
    visitor = visit(script=CENSUS, size={"width": 800, "height": 400})
    page, loads = visitor.page, []
    page.on("load", loads.append)
    visitor.press("Score keeper", "link")
    expect(page.get_by_role("button", name="Start keeping score")).to_be_attached()
    assert page.evaluate("[scrollY, document.activeElement === document.body]") == [0, True]
    page.go_back()
    expect(page.get_by_role("link", name="Score keeper")).to_be_in_viewport()
    at_home = page.evaluate("census()")

    visitor.press("Play")
    visitor.take_hold("red-thick")
    visitor.look()
    assert page.evaluate("census().sockets") == 1
    page.go_back()
    expect(page.locator(".games b")).to_have_text(["Continue"])
    eventually(lambda: page.evaluate("census()") == at_home)  # once the list of games has been renewed
    assert page.evaluate("shown.canvas.getContext('webgl2').isContextLost()")
    page.go_forward()
    visitor.wait_for("pull")
    assert loads == []


def test_back_and_a_tap_outside_close_a_dialog_and_then_one_back_leaves(visit, server):
    visitor = visit(by="finger", script=NO_WEBGL).sit_at(server, people("Ada", "Léo"))
    page, table = visitor.page, visitor.page.url
    for close in (page.go_back, lambda: visitor.click_at(3, 3)):
        visitor.press("Players and sharing")
        page.get_by_role("heading", name="Players and sharing").tap()
        expect(page.get_by_role("dialog")).to_be_visible()
        close()
        expect(page.get_by_role("dialog")).to_be_hidden()
        assert page.url == table
    page.evaluate("setTimeout(() => history.back())")
    expect(page).to_have_url(visitor.url)
