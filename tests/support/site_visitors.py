"""People at the static site, whose games are in their own browser."""

from palazzo.record.reader import read_record
from palazzo.record.writer import join_lines
from palazzo.world.statics import removal_margins
from scripts.site_worker import run_python
from tests.support.visitors import Visitor

STORED = """async () => {
    const done = (request) => new Promise((got) => (request.onsuccess = () => got(request.result)));
    const db = await done(indexedDB.open("palazzo"));
    const both = db.transaction(["tables", "events"]);
    const [tables, events] = [both.objectStore("tables"), both.objectStore("events")];
    const requests = [tables.getAll(), events.getAllKeys(), events.getAll()];
    const [rows, keys, texts] = await Promise.all(requests.map(done));
    db.close();
    return { version: db.version, tables: rows, events: keys.map((key, i) => [...key, texts[i]]) };
}"""
"""Gives all that the site's database holds, as a sample has it."""
KEPT = "navigator.serviceWorker.controller"
_SEED_AND_HURRY = """
import functools, gc, random
from palazzo.table.host import Host
(host,) = (each for each in gc.get_objects() if type(each) is Host)
vars(host).update(new_rng=functools.partial(random.Random, seed), speed=20)
"""


def record_in(stored, table_id):
    (header,) = (table["header"] for table in stored["tables"] if table["id"] == table_id)
    return read_record(join_lines([header, *(text for key, _, text in stored["events"] if key == table_id)]))


class SiteVisitor(Visitor):
    def record(self, _server=None):
        """The game on show, as the browser's database has it."""
        return record_in(self.page.evaluate(STORED), self.table_id)

    def python(self, code, **given):
        return run_python(self.page, code, **given)

    def seed_and_hurry(self, seed=1):
        """Do as a server's `--seed` and `--speed` do, until the page is loaded again."""
        self.python(_SEED_AND_HURRY, seed=seed)

    def wait_until_kept_for_offline(self):
        self.page.wait_for_function(KEPT)

    def start_for_two(self):
        """A game on one screen, in which the first moves are safe."""
        self.seed_and_hurry()
        self.press("Play with others")
        self.page.get_by_role("radio", name="2", exact=True).check()
        self.page.get_by_role("radio", name="On this screen").last.check()
        self.press("Start this game")
        self.wait_for("choose")

    def raise_safely(self):
        self.wait_for("choose")
        self.draw(safest(self.record()))


def safest(record):
    return max(record.game.drawable(), key=removal_margins(record.palace).get)
