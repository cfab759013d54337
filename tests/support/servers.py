"""The real server, as a process of its own on loopback."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager

import httpx
from prometheus_client.parser import text_string_to_metric_families

from palazzo.server.storage.database import open_database

# It keeps no connection, since a server may be killed between two requests.
http = httpx.Client(timeout=90, limits=httpx.Limits(max_keepalive_connections=0), trust_env=False)


class Server:
    """`palazzo serve` on a free port, which it keeps through restarts. Logs go to a file in `folder`.

    With a `seed`, every table has the same set-up, the same sway and the same choices of its bots.
    """

    def __init__(self, folder, *flags, database=None, speed=20, seed=None):
        self.database = database or f"sqlite:///{folder / 'palazzo.db'}"
        self.log = folder / "server.log"
        self.port = 0
        self._flags = ["--database", self.database, "--speed", str(speed), *flags]
        self._flags += [] if seed is None else ["--seed", str(seed)]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def start(self):
        command = [sys.executable, "-m", "palazzo", "serve", "--port", str(self.port), *self._flags]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        announced = re.search(r":(\d+)/", self.process.stdout.readline())
        assert announced, self.log.read_text()
        self.port = int(announced[1])
        self.get("healthz").raise_for_status()

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.communicate()

    @contextmanager
    def engine(self):
        """Its database, reached without the server."""
        engine = open_database(self.database)
        try:
            yield engine
        finally:
            engine.dispose()

    def get(self, path, **options):
        return http.get(self.url + path, **options)

    def post(self, path, body=None, **options):
        return http.post(self.url + path, json=body, **options)

    def open_table(self, **wish):
        return self.post("api/tables", wish).raise_for_status().json()

    def open_lesson(self):
        players = [{"name": "Ada", "here": True}, {"name": "Tutor", "bot": "apprentice"}]
        return self.open_table(players=players, scenario={"name": "lesson"})

    def record(self, table_id):
        return self.get(f"api/tables/{table_id}/record").raise_for_status().content

    def events(self, table_id):
        return [json.loads(line)["event"] for line in self.record(table_id).splitlines()[1:]]

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.get("metrics").text)
        samples = (sample for family in families for sample in family.samples)
        return sum(each.value for each in samples if each.name == name and each.labels == labels)

    def logged(self):
        return [json.loads(line) for line in self.log.read_text().splitlines()]
