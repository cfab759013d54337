"""The real server, as a process of its own on loopback."""

import re
import subprocess
import sys

import httpx


class Server:
    """`palazzo serve` on a free port, which it keeps through restarts. Logs go to a file in `folder`."""

    def __init__(self, folder, *flags, database=None, speed=20):
        self.database = database or f"sqlite:///{folder / 'palazzo.db'}"
        self.log = folder / "server.log"
        self.port = 0
        self._flags = ["--database", self.database, "--speed", str(speed), *flags]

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
        httpx.get(f"{self.url}healthz", timeout=60).raise_for_status()

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.communicate()

    def open_table(self, **wish):
        return httpx.post(f"{self.url}api/tables", json=wish, timeout=60).raise_for_status().json()

    def record(self, table_id):
        return httpx.get(f"{self.url}api/tables/{table_id}/record", timeout=60).raise_for_status().content
