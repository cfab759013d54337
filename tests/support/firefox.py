"""Debian's Firefox, over WebDriver BiDi. Playwright needs a build of its own, and Selenium a driver."""

import json
import os
import re
import signal
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.support.programs import program
from tests.support.waiting import PATIENCE

_PREFERENCES = {
    "webgl.force-enabled": True,
    "ui.prefersReducedMotion": 1,
    "intl.accept_languages": "en",
    "network.proxy.type": 0,
}


@contextmanager
def firefox(profile, preferences=None):
    chosen = _PREFERENCES | (preferences or {})
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in chosen.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [
        program("xvfb-run"),
        "--auto-servernum",
        program("firefox"),
    ]  # with no display, it has no WebGL
    command += ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, start_new_session=True, **output) as process:
        try:
            address = next(found[0] for line in process.stdout if (found := re.search(r"ws://\S+", line)))
            with connect(f"{address}/session", proxy=None, max_size=None, ping_interval=None) as socket:
                yield Tab(socket)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class Tab:
    def __init__(self, socket):
        self._socket, self._numbers, self.faults = socket, count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.context = self.send("browsingContext.getTree")["contexts"][0]["context"]
        self.send("browsingContext.setViewport", context=self.context, viewport={"width": 800, "height": 600})

    def send(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            if message["params"].get("type") == "javascript" and message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def goto(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def wait_for(self, expression):
        """The value of a JavaScript expression, once it has one."""
        script = f"""new Promise(async function look(done) {{
            const value = await ({expression});
            value ? done(JSON.stringify(value)) : setTimeout(look, 30, done);
        }})"""
        answer = self.send(
            "script.evaluate", expression=script, target={"context": self.context}, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def middle_of(self, selector, text=""):
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        element = f"{found}.find((each) => each.textContent.includes({json.dumps(text)}))"
        box = self.wait_for(
            f"{element}?.scrollIntoView({{block: 'nearest'}}), {element}?.getBoundingClientRect()"
        )
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, selector, text=""):
        self.drag(self.middle_of(selector, text))

    def drag(self, *points):
        start, *way = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        steps = [start, {"type": "pointerDown", "button": 0}, *way, {"type": "pointerUp", "button": 0}]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.send("input.performActions", context=self.context, actions=[mouse])
