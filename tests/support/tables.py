"""Tables in a chosen phase, written straight to the database of a server or a local host."""

import math
import sys
import time
from functools import cache

from sqlalchemy import update

from palazzo import AskFloor, Challenge, Forfeit, GiveUp, Match, Raise
from palazzo.record.reader import read_record
from palazzo.record.writer import join_lines
from palazzo.server.storage.schema import tables
from palazzo.server.storage.store import SqlStore
from palazzo.table.scenarios.ordinary import OrdinaryGame
from palazzo.table.stored import Seat, Standing, StoredDraft, TableInfo, TableSettings, hashed

PHASES = ("turn", "question", "challenge", "forfeit", "floor")
TOKENS = [f"token-of-seat-{seat}" for seat in range(4)]
OWNED = [Seat(token_hash=hashed(token)) for token in TOKENS]


def match_in(phase):
    """Three players have each raised a column. Seat 0 is in turn, and seat 1 is the one to challenge."""
    match = Match(3, seed=1)
    for third, colour in enumerate(("red", "yellow", "green")):
        turn = math.tau / 3 * third
        match.play(Raise(f"{colour}-thin-1", 100 * math.cos(turn), 100 * math.sin(turn)))
    script = [AskFloor(), Challenge(), GiveUp(), Forfeit("yellow-thin-2", drawn=False)]
    for intent in script[: (*PHASES, "over").index(phase)]:
        match.play(intent)
    if phase == "over":  # floor 2 is laid on the three, and one of them is drawn
        match.play(match.intents()[0])
        match.play(next(each for each in match.intents() if getattr(each, "column", "") == "yellow-thin-1"))
    assert match.game.phase == phase
    return match


@cache
def record_in(phase):
    return tuple(match_in(phase).record().decode().splitlines())


def stored_table(server, phase="turn", seats=OWNED[:3], clock_seconds=None, coach=True, hand=None, **info):
    if phase == "set-up":
        lines = Match(len(seats), seed=1).record().decode().splitlines()[:1]
        info = {"scenario": OrdinaryGame(set_up="by-hand"), "draft": StoredDraft()} | info
    else:
        lines = record_in(phase)
    settings = TableSettings(clock_seconds=clock_seconds, coach=coach, hand=hand)
    return table_of(server, lines, seats=seats, settings=settings, **info)


def table_of(server, lines, **info):
    info = TableInfo(**{"standing": Standing.of(read_record(join_lines(lines)).game)} | info)
    with server.engine() as engine:
        return SqlStore(engine).create(lines, info, "the tests", most_a_day=sys.maxsize)


def let_time_pass(server, table_id, seconds):
    """Date a table's last change back. No server may have read the table yet."""
    with server.engine() as engine, engine.begin() as db:
        db.execute(update(tables).where(tables.c.id == table_id).values(changed_at=time.time() - seconds))
    return table_id


def stored_record(server, table_id):
    """Read without the server, which may be down."""
    with server.engine() as engine:
        return join_lines(SqlStore(engine).load(table_id)[1])
