"""Real nginx on loopback, with the configuration that is shipped."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.programs import free_port, program
from tests.support.waiting import eventually

CONFIGURATION = Path(__file__).parents[2] / "deploy" / "nginx.conf"


@contextmanager
def nginx(folder, *servers):
    """Proxy one or two running servers, and give the address: http://127.0.0.1:PORT/games/palazzo/."""
    port, text = free_port(), CONFIGURATION.read_text()
    ours = {
        "listen 80;": f"listen 127.0.0.1:{port};",
        ":8421 ": f":{servers[0].port} ",
        ":8422 ": f":{servers[-1].port} ",
        **dict.fromkeys(("/run/", "/var/log/nginx/", "/var/lib/nginx/"), f"{folder}/"),
    }
    for shipped, here in ours.items():
        assert shipped in text
        text = text.replace(shipped, here)
    (configuration := folder / "nginx.conf").write_text(text)
    # Root's workers would run as nobody, who may not enter the folder.
    directives = "daemon off; user root;" if os.geteuid() == 0 else "daemon off;"
    log = folder / "error.log"
    with subprocess.Popen([program("nginx"), "-c", configuration, "-e", log, "-g", directives]) as process:
        try:
            eventually(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)
            assert process.poll() is None, log.read_text()
            yield f"http://127.0.0.1:{port}/games/palazzo/"
        finally:
            process.terminate()
