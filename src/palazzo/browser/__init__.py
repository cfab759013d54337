"""The host that runs tables in a browser, with no server: Pyodide runs it in a web worker.

The worker's own code, in `web/site/src/`, lends it what only JavaScript can reach, as the module `worker`.
"""

import sys

from palazzo.browser import mujoco

sys.modules["mujoco"] = mujoco  # before the physics imports it
