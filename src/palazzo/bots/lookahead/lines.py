"""The search: a shortlist of options, and lines of play that put them to the test.

In a line, the evaluation plays every seat for a few plies. No mishap is played: its chance is added up.
"""

import math

import numpy as np

from palazzo.bots.evaluation.network import OUTCOMES
from palazzo.bots.lookahead.options import (
    EMPTY,
    EXPECTED,
    FIELDS,
    HOPED,
    SLOTS,
    STANDS,
    WORTH,
    Options,
    best_slot,
    new_options,
    ply_of,
    weigh_options,
)
from palazzo.bots.lookahead.risks import Skill
from palazzo.bots.lookahead.searcher import Searcher, new_searcher, play, set_to
from palazzo.sim import state as s
from palazzo.sim.game import new_sim
from palazzo.sim.luck import reseed
from palazzo.world.compiled import Floats1, Floats2, Floats3, Ints1, Singles1, inner, kernel

_SURVEYS, _EFFORT, _FROM_EACH = 4, 12, 4  # each survey of the options tries other places
_SHORTLIST = 8
_IN_THE_RUNNING = 0.15  # how far behind the best an option may look
_DEPTH = 8  # plies after the option
_TRACE = 0.9  # at each ply, the share of a line's value that comes from further on
_MOST_LINES = 24  # for an option in one round; more would tell nothing new


@inner
def _sort(listed: Floats2, count: int) -> None:
    """By worth, the best first."""
    for place in range(count):
        best = place + best_slot(listed[place:], count - place)
        for field in range(FIELDS):
            listed[place, field], listed[best, field] = listed[best, field], listed[place, field]


@inner
def _shortlist(searcher: Searcher, options: Options, listed: Floats2) -> int:
    """Fill the list, the best first, and return how many are in the running."""
    count = 0
    for _ in range(_SURVEYS):
        weigh_options(searcher, options, _EFFORT)
        for _ in range(_FROM_EACH):
            best = options.table[best_slot(options.table, SLOTS)]
            is_new = best[WORTH] != EMPTY
            for earlier in range(count):
                is_new &= ply_of(listed[earlier]) != ply_of(best)
            for field in range(FIELDS):
                listed[count, field] = best[field]
            count, best[WORTH] = count + is_new, EMPTY
    _sort(listed, count)
    while count > _SHORTLIST or listed[count - 1, WORTH] < listed[0, WORTH] - _IN_THE_RUNNING:
        count -= 1
    return count


@inner
def _add_a_line(searcher: Searcher, options: Options, option: Floats1, sums: Floats1) -> None:
    """Add the chance of each outcome, if an option goes as hoped."""
    alive = 1.0
    for _ in range(_DEPTH):
        play(searcher, ply_of(option))
        if searcher.sim.state[s.PHASE] == s.OVER:
            break
        for outcome in range(OUTCOMES):
            sums[outcome] += alive * (1 - _TRACE) * option[HOPED + outcome]
        alive, option = alive * _TRACE, options.table[weigh_options(searcher, options, 1)]
        for outcome in range(OUTCOMES):
            sums[outcome] += alive * (option[EXPECTED + outcome] - option[STANDS] * option[HOPED + outcome])
        alive *= option[STANDS]
    for outcome in range(OUTCOMES):
        sums[outcome] += alive * option[HOPED + outcome]


@kernel
def search(
    outlines: Floats3,
    traits: Floats2,
    rows: Floats2,
    state: Ints1,
    errors: Floats1,
    skill: Floats1,
    weights: Singles1,
    budget: int,
    seed: int,
) -> Floats1:
    """The best option, by sequential halving: try each a little, drop the worse half, and go on.

    The `budget` is in positions judged. Lines of one turn share their luck, which makes options comparable.
    """
    searcher = new_searcher(new_sim(outlines, traits, rows, state, seed), errors, weights)
    options, seat = new_options(Skill(skill[0], skill[1], skill[2])), s.next_seat(state)
    listed = np.zeros((_SURVEYS * _FROM_EACH, FIELDS))
    set_to(searcher, rows, state)
    count = _shortlist(searcher, options, listed)
    rounds, lines = math.ceil(math.log2(count)) if budget else 0, 0
    for done in range(rounds):
        sums, before = np.zeros((count, OUTCOMES)), lines
        allowed = budget * (done + 1) / rounds
        while lines == before or (searcher.judged[0] < allowed and lines < before + _MOST_LINES):
            lines += 1
            for place in range(count):
                reseed(searcher.sim.luck, seed + lines)
                set_to(searcher, rows, state)
                _add_a_line(searcher, options, listed[place], sums[place])
        for place in range(count):
            option = listed[place]
            for outcome in range(OUTCOMES):
                change = (sums[place, outcome] - (lines - before) * option[HOPED + outcome]) / lines
                option[HOPED + outcome] += change
                option[EXPECTED + outcome] += change * option[STANDS]
            option[WORTH] = option[EXPECTED + seat]
        _sort(listed, count)
        count = (count + 1) // 2
    best: Floats1 = listed[0]
    return best
