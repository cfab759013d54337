"""The real server on a thread of the tests' own process, where faults can be put into it."""

import threading
from unittest.mock import patch

from palazzo.server import app, listening, run
from palazzo.server.settings import ServerSettings
from tests.support.servers import Server


class InnerServer(Server):
    def __init__(self, folder, **settings):
        super().__init__(folder, database=settings.get("database"))
        self._settings = ServerSettings(**{"database": self.database, "speed": 20} | settings)

    def start(self):
        listener = listening.listen("127.0.0.1", self.port)
        self.port, self._server = listener.getsockname()[1], run.WebServer(listener, self._settings)
        self._thread = threading.Thread(target=self._server.run)
        with patch.object(app, "compile_in_background"):  # it would defer compiling for every later test
            self._thread.start()
            self.get("healthz").raise_for_status()

    def kill(self):
        self._server.should_exit = True
        self._thread.join()
