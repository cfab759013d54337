"""Bots that a host might add, most of them badly written."""

import ctypes
import os
import sys

import numpy as np

from palazzo import Accept, AskFloor, Bot, Forfeit, Phase, Raise


class Chatty(Bot):
    """Prints a flood, raises a column in NumPy's numbers, and can answer a question only after that."""

    eye = hand = sway = 0.0

    def choose(self, view):
        print("x" * 100_000)
        if view.game.phase is Phase.QUESTION:
            return self.answer
        self.answer = Accept()
        safest = max((each for each in view.intents() if isinstance(each, Raise)), key=view.margin)
        return Raise(safest.column, np.float32(safest.x), np.float32(safest.y))


class Faulty(Bot):
    def __init__(self, fault="exits"):
        self.fault = fault

    def choose(self, view):
        match self.fault:
            case "exits":
                sys.exit("no idea")
            case "nonsense":
                return "red-thick"
            case "unlawful":
                return Forfeit("red-thick", drawn=False)
            case "dies":
                os._exit(3)
            case "hangs":
                ctypes.PyDLL(None).pause()  # with Python's lock held
        return AskFloor()
