"""A plain file server on loopback, which knows nothing of the game, for the site's tests and benchmark."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

SITE = Path(__file__).parents[1] / "site"
_SUB_PATH = "/games/palazzo/"


class FileHost:
    """Serves `folder` under a sub-path, until it is stopped."""

    def __init__(self, folder: Path = SITE) -> None:
        self.folder = folder
        self.sent: list[Path] = []
        """Each file that has been sent whole, as often as it was."""
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{_SUB_PATH}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: FileHost, *connection: Any) -> None:
        self._host = host
        super().__init__(*connection, directory=str(host.folder))

    def translate_path(self, path: str) -> str:
        inside = path.removeprefix(_SUB_PATH) if path.startswith(_SUB_PATH) else "outside the site"
        return super().translate_path(inside)

    def copyfile(self, source: Any, outputfile: Any) -> None:
        super().copyfile(source, outputfile)
        self._host.sent.append(Path(source.name))

    def log_message(self, *_: Any, **__: Any) -> None:
        pass
