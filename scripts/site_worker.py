"""Runs Python in the static site's worker, for its tests and its benchmark."""

import base64
import pickle
from typing import Any

from playwright.sync_api import Page, Worker

_STARTED = "new Promise(function look(done) { self.python ? done() : setTimeout(look, 20, done) })"


def worker_of(page: Page) -> Worker:
    """A page's worker, once its Python has started."""
    worker = page.workers[-1] if page.workers else page.wait_for_event("worker")
    worker.evaluate(_STARTED)
    return worker


def run_python(page: Page, code: str, **given: object) -> Any:
    """Run code with some variables, and return what it leaves in `result`. Both cross as pickles."""
    script = f"""
import base64, pickle
globals().update(pickle.loads(base64.b64decode({base64.b64encode(pickle.dumps(given))!r})), result=None)
{code}
base64.b64encode(pickle.dumps(result)).decode()"""
    return pickle.loads(
        base64.b64decode(worker_of(page).evaluate("code => python.runPythonAsync(code)", script))
    )
