"""Bots that misbehave. Those that cost their process do so in one seat only, so that the run must go on."""

import os
import random
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import numba
import numpy as np

from palazzo import BOTS, AskFloor, Bot, Raise

print("loading", flush=True)


class Passive(Bot):
    def choose(self, view):
        intents = view.intents()
        return AskFloor() if AskFloor() in intents else intents[0]


class Chatty(Passive):
    def choose(self, view):
        print("thinking →", sys.stdin.read())
        os.write(1, b"aloud\n")
        return super().choose(view)


class Gambler(Bot):
    """Depends on all that usually differs from process to process."""

    def __init__(self):
        self.moves = 0

    def choose(self, view):
        self.moves += 1
        intents = view.intents()
        return intents[
            (random.getrandbits(9) + np.random.randint(99) + hash("luck") + self.moves) % len(intents)
        ]


class Raises(Bot):
    def choose(self, view):
        return 1 / 0


class Exits(Bot):
    def __init__(self):
        sys.exit(3)

    def choose(self, view):
        return AskFloor()


class Cheats(Bot):
    def choose(self, view):
        return Raise("red-thick", "here", None) if view.seat else None


class Stubborn(Passive):
    def choose(self, view):
        while view.seat == 0:
            with suppress(BaseException):
                time.sleep(60)
        return super().choose(view)


class StuckInC(Passive):
    def choose(self, view):
        if view.seat == 0:
            re.match(r"(a+)+b", "a" * 64)
        return super().choose(view)


class StuckWithAHelper(Passive):
    """Its helper is in no group that could be killed, as on Windows."""

    def choose(self, view):
        command = [sys.executable, "-c", "import time; time.sleep(200)"]
        helper = subprocess.Popen(command, start_new_session=True)
        Path(os.environ["HELPERS_PID"]).write_text(str(helper.pid))
        helper.wait()


class Dies(Passive):
    def choose(self, view):
        if view.seat == 0:
            subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
            os._exit(7)
        return super().choose(view)


class Killed(Passive):
    """Its process is killed in its first move as the second seat, once for each file in a folder."""

    def __init__(self, kills: Path):
        self.kills = kills

    def choose(self, view):
        if view.seat == 1 and (kill := next(self.kills.iterdir(), None)):
            kill.unlink()
            os.kill(os.getpid(), signal.SIGKILL)
        return super().choose(view)


class Compiles(Passive):
    """Its first move holds Numba's compiler for longer than a move may take."""

    has_compiled = False

    def choose(self, view):
        if not Compiles.has_compiled:
            Compiles.has_compiled = True
            with numba.core.compiler_lock.global_compiler_lock:
                time.sleep(1.5)
        return super().choose(view)


class Blind(Passive):
    eye = "poor"


class Waits(Gambler):
    """From its fourth game on, it waits for as long as a file exists."""

    games = 0

    def __init__(self, gate: Path):
        super().__init__()
        Waits.games += 1
        while Waits.games > 4 and gate.exists():  # it is made once more, to check its parameter
            time.sleep(0.02)


class Spoiler(BOTS["mason"]):
    """Makes its worst move whenever a collapse would crown nobody."""

    def choose(self, view):
        if view.game.die.winner_if_toppled_by(view.seat) is None:
            worst = min(view.intents(), key=view.margin)
            if view.margin(worst) < 0:
                return worst
        return super().choose(view)
