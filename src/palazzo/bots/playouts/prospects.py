"""What a position is worth, by playing it out many times."""

import random
from typing import NamedTuple

import numpy as np

from palazzo.bots.playouts import rule_book as book
from palazzo.bots.playouts import tally as t
from palazzo.bots.playouts.player import act
from palazzo.bots.playouts.site import Site, new_site, rebuild
from palazzo.bots.sight import Sight
from palazzo.world.compiled import Floats1, Floats2, Floats3, Ints1, inner, kernel
from palazzo.world.kit import BASE
from palazzo.world.palace import LEVEL


class Prospects(NamedTuple):
    wins: list[int]
    """By seat."""
    team_score: int
    turns: int
    """These two are summed over the playouts."""


def play_out(sight: Sight, playouts: int, seed: int) -> Prospects:
    """Playouts with the same seed share their luck, which makes two positions easier to compare."""
    tally, errors = t.tally_of(sight.position.game), np.array(sight.errors)
    run = _play_out.compile()  # as plain Python, a search would take longer than compiling does
    wins, team_score, turns = run(*sight.position.palace.arrays, tally, errors, playouts, seed)
    return Prospects(wins.tolist(), team_score, turns)


@inner
def _team_score(rows: Floats2) -> int:
    score = 0
    for column in range(BASE):
        score += max(0, int(rows[column, LEVEL]))
    return score


@inner
def _play_to_the_end(site: Site, tally: Ints1) -> tuple[int, int]:
    """Returns the team's score, for the last palace that stood, and the number of turns."""
    score, turns = _team_score(site.rows), 0
    while tally[t.PHASE] != t.OVER:
        seat = t.next_seat(tally)
        turns += tally[t.PHASE] == t.IN_TURN
        event, column = act(site, tally, seat)
        book.play(tally, event, seat, column, tally[t.FLOORS_LAID])
        if tally[t.TOGETHER] and event == book.RAISED:
            score = _team_score(site.rows)
    return score, turns


@kernel
def _play_out(
    outlines: Floats3, traits: Floats2, rows: Floats2, start: Ints1, errors: Floats1, playouts: int, seed: int
) -> tuple[Ints1, int, int]:
    site = new_site(outlines, traits, rows, errors)
    wins, scores, turns = np.zeros(start[t.PLAYERS], np.int64), 0, 0
    for playout in range(playouts):
        random.seed(seed + playout)  # Numba's own generator, of which each thread has one
        rebuild(site, rows)
        tally = start.copy()
        score, length = _play_to_the_end(site, tally)
        scores, turns = scores + score, turns + length
        if tally[t.WINNER] != t.NOBODY:
            wins[tally[t.WINNER]] += 1
    return wins, scores, turns
