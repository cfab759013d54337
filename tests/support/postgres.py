"""A real PostgreSQL of the tests' own, on loopback."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.programs import free_port, program
from tests.support.waiting import eventually


class Postgres:
    def __init__(self):
        self._programs = Path(program("initdb")).resolve().parent
        self._port = free_port()
        self.url = f"postgresql://palazzo@127.0.0.1:{self._port}/postgres"

    def __enter__(self):
        # PostgreSQL refuses to run as root, and pytest's folders are closed to anyone else.
        self._folder = Path(tempfile.mkdtemp(prefix="palazzo-postgres-"))
        self._as_owner = {"cwd": self._folder, "user": "nobody" if os.geteuid() == 0 else None}
        if self._as_owner["user"]:
            shutil.chown(self._folder, self._as_owner["user"])
        options = ["--username=palazzo", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        subprocess.run([self._programs / "initdb", *options, "data"], check=True, **self._as_owner)
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        """It never waits for the disk, which only a crash of the whole machine would show."""
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self._port), "-k", "", "-F"]
        self._process = subprocess.Popen([self._programs / "postgres", *options], **self._as_owner)
        eventually(self._answers)

    def new_database(self, encoding="UTF8"):
        """An empty one's URL."""
        name = f"games_{secrets.token_hex(4)}"
        with psycopg.connect(self.url, autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return self.url.removesuffix("postgres") + name

    def crash(self):
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def _answers(self):
        assert self._process.poll() is None, "PostgreSQL has stopped"
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True
