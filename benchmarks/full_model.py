"""Do the engine's short cuts change any verdict?

    python benchmarks/full_model.py [--count N] [--seed S]

Masons' moves at 3 to 6 floors, half of them thin or fatal, are made by five kinds of player in turn. Each is
made twice: as in a game, and in the full model, where no storey is merged and no proof ends early.
"""

import math
import random
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from itertools import cycle, islice
from unittest.mock import patch

import typer
from masons_moves import Case, masons_moves
from rich.console import Console
from rich.table import Table
from scripted_hands import PLAYERS, start

from palazzo.world.moves import BlowUpError, Verdict
from palazzo.world.physics import handling, rest, scene

BANDS = {"over 8 mm": (8, math.inf), "-2 to 8 mm": (-2, 8), "below -2 mm": (-math.inf, -2)}  # of margin
SHARES = (3, 2, 1)
SAMPLED = 0.25  # of the moves, so that few come from one game


def trials(seed: int) -> Iterator[tuple[str, Case, str]]:
    """A band of margins, a move in it, and a player."""
    rng = random.Random(seed)
    moves = (each for each in masons_moves(seed) if each.palace.floors >= 3 and rng.random() < SAMPLED)
    bands = [band for band, share in zip(BANDS, SHARES, strict=True) for _ in range(share)]
    for band, player in zip(cycle(bands), cycle(PLAYERS)):
        least, most = BANDS[band]
        yield band, next(each for each in moves if least <= each.margin < most), player


def verdict_of(case: Case, player: str, seed: int) -> str:
    action, frames = start(*case, player, seed)
    try:
        with patch.object(handling, "COLLAPSE_SECONDS", 0.0):  # the fall comes after the verdict
            deque(frames, maxlen=0)
    except BlowUpError:
        return "blow-up"
    return action.result.verdict


def in_the_full_model(case: Case, player: str, seed: int) -> str:
    with patch.object(scene, "carriers", lambda *_: {}), patch.object(rest, "HARMLESS_CREEP", 0.0):
        return verdict_of(case, player, seed)


def main(count: int = 500, seed: int = 1) -> None:
    rows: dict[str, Counter[str]] = defaultdict(Counter, {name: Counter() for name in (*BANDS, *PLAYERS)})
    for number, (band, case, player) in enumerate(islice(trials(seed), count)):
        full, usual = (judge(case, player, seed + number) for judge in (in_the_full_model, verdict_of))
        for name in (band, player, "all"):
            rows[name].update(["moves", full, "the same" if usual == full else "different"])
        if usual != full:
            print(f"move {number}, {player}, {case.margin:.1f} mm: {usual}, but {full} in the full model")
    headings = ["moves", *Verdict, "blow-up", "the same"]
    table = Table("", *headings, title="The full model's verdicts, and how many a game has the same")
    for name, counts in rows.items():
        table.add_row(name, *(str(counts[heading]) for heading in headings))
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
