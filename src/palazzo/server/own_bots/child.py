"""The process in which one bot plays one game.

It reads pickles: an `Entrant`, and then for each move a position, a seat and random numbers. Each order
ends with the seconds that it may take.

It answers with lines of JSON, since a pickle could run a bot's code in the server: the bot's hand and sway,
and then intents. If anything fails, it prints why and ends.
"""

import dataclasses
import faulthandler
import json
import os
import pickle
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO, get_args, get_type_hints

import psutil

from palazzo.bots.bot import View
from palazzo.bots.entrant import EntrantError
from palazzo.intents import Intent
from palazzo.supervisor import connect_to_the_parent
from palazzo.table.wire.intents import to_wire
from palazzo.world.compiled import compile_kernels

EXPLAINED = 70
"""The exit status after a failure whose cause has been printed."""


def main() -> None:
    orders, answers = connect_to_the_parent()
    faulthandler.enable()
    try:
        _play(orders, answers)
    except EntrantError as error:
        print(error)
    except BaseException:  # a bot may also call sys.exit()
        traceback.print_exc()
    finally:
        os._exit(EXPLAINED)  # whatever threads the bot has started


def _play(orders: BinaryIO, answers: BinaryIO) -> None:
    entrant, seconds = pickle.load(orders)
    with _within(seconds):
        bot = entrant.load()()
    compile_kernels()  # those that the bot has imported too, so that no move is charged for it
    _yield_the_cores()
    answer = json.dumps([float(type(bot).hand), float(type(bot).sway)])
    while True:
        answers.write(f"{answer}\n".encode())
        answers.flush()
        position, seat, rng, seconds = pickle.load(orders)
        with _within(seconds):
            intent = _plain(bot.choose(View(position, seat, type(bot).eye, rng)))
        answer = to_wire(intent).model_dump_json()


@contextmanager
def _within(seconds: float) -> Iterator[None]:
    """If the block takes longer, print where the bot is and exit, even if it holds Python's lock."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    yield
    faulthandler.cancel_dump_traceback_later()


def _plain(choice: object) -> Intent:
    """A bot's choice as an intent with Python's own types in its fields, where a policy leaves NumPy's."""
    for kind in get_args(Intent):
        if isinstance(choice, kind):
            types = get_type_hints(kind)
            fields = (types[field.name](getattr(choice, field.name)) for field in dataclasses.fields(kind))
            plain: Intent = kind(*fields)
            return plain
    raise EntrantError(f"choose returned {choice!r:.200}, and not an intent")


def _yield_the_cores() -> None:
    """Take a lower priority than the server's searches, which a bot in an endless loop must not slow."""
    if sys.platform == "win32":
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS)
    else:
        os.nice(15)


if __name__ == "__main__":
    main()
