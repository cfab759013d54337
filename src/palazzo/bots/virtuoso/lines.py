"""The virtuoso's search: a shortlist of options, and lines of play that put them to the test.

In a line, the evaluation plays every seat for a few plies. No mishap is played: its chance is added up.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from palazzo.bots.sight import Sight
from palazzo.bots.virtuoso.network import OUTCOMES
from palazzo.bots.virtuoso.options import (
    EMPTY,
    OPTION,
    SLOTS,
    Options,
    best_slot,
    new_options,
    ply_of,
    weigh_options,
)
from palazzo.bots.virtuoso.risks import Skill
from palazzo.bots.virtuoso.searcher import Searcher, new_searcher, play, set_to
from palazzo.intents import DeclineFloor, Intent
from palazzo.sim import state as s
from palazzo.sim.game import Ply, new_sim
from palazzo.sim.intents import intent_of
from palazzo.sim.rng import reseed
from palazzo.world.compiled import (
    Float32Vector,
    Floats1,
    Floats2,
    Floats3,
    Ints1,
    Records,
    inner,
    search_kernel,
)
from palazzo.world.statics import floor_fits

_SURVEYS, _EFFORT, _FROM_EACH = 4, 12, 4  # each survey of the options tries other places
_SPARE = _SURVEYS * _FROM_EACH  # a place after the list, for swapping
_SHORTLIST = 8
_IN_THE_RUNNING = 0.15  # how far behind the best an option may look
_DEPTH = 8  # plies after the option
_TRACE = 0.9  # at each ply, the share of a line's value that comes from further on
_MOST_LINES = 24  # for an option in one round; more would tell nothing new


class BestMove(NamedTuple):
    intent: Intent | None
    """The move; None if the search found no place for a floor, although the rules know of one."""
    chances: tuple[float, ...]
    """Each seat's chance of winning if the intent is tried."""


def best_move(
    sight: Sight, seat: int, hand: float, weights: Float32Vector, budget: int, seed: int
) -> BestMove:
    """A seat's best move, after judging about `budget` positions. With none, it looks one move ahead."""
    game, palace = sight.position.game, sight.position.palace
    if seat != game.next_seat:  # it answers out of order, so take it that the others accept
        game = game._replace(asked=(seat,))
    errors, skill = np.array(sight.errors), Skill(float(sight.eye), float(hand), float(sight.sway))
    ply, outcomes = _search.run(*palace.arrays, s.packed(game), errors, skill, weights, budget, seed)
    intent, chances = intent_of(ply), tuple(outcomes[: len(game.terms.players)].tolist())
    return BestMove(None if intent == DeclineFloor() and floor_fits(palace) else intent, chances)


@inner
def _sort(listed: Records, count: int) -> None:
    """Sort the first `count` options by their worth, the best first."""
    for place in range(count):
        best = place + best_slot(listed[place:], count - place)
        listed[_SPARE] = listed[place]
        listed[place] = listed[best]
        listed[best] = listed[_SPARE]


@inner
def _shortlist(searcher: Searcher, options: Options, listed: Records) -> int:
    """Fill the list, the best first, and return how many are in the running."""
    count = 0
    for _ in range(_SURVEYS):
        weigh_options(searcher, options, _EFFORT)
        for _ in range(_FROM_EACH):
            best = options.table[best_slot(options.table, SLOTS)]
            is_new = best["worth"] != EMPTY
            for earlier in range(count):
                is_new &= ply_of(listed[earlier]) != ply_of(best)
            listed[count] = best
            count, best["worth"] = count + is_new, EMPTY
    _sort(listed, count)
    while count > _SHORTLIST or listed[count - 1]["worth"] < listed[0]["worth"] - _IN_THE_RUNNING:
        count -= 1
    return count


@inner
def _add_a_line(searcher: Searcher, options: Options, option: Any, sums: Floats1) -> None:
    """Play one line on from an option that succeeds, and add its chance of each outcome to `sums`."""
    alive = 1.0
    for _ in range(_DEPTH):
        play(searcher, ply_of(option))
        if searcher.sim.state[s.PHASE] == s.OVER:
            break
        for outcome in range(OUTCOMES):
            sums[outcome] += alive * (1 - _TRACE) * option["hoped"][outcome]
        alive, option = alive * _TRACE, options.table[weigh_options(searcher, options, 1)]
        for outcome in range(OUTCOMES):
            if_it_fails = option["expected"][outcome] - option["stands"] * option["hoped"][outcome]
            sums[outcome] += alive * if_it_fails
        alive *= option["stands"]
    for outcome in range(OUTCOMES):
        sums[outcome] += alive * option["hoped"][outcome]


@search_kernel
def _search(
    outlines: Floats3,
    traits: Floats2,
    rows: Floats2,
    state: Ints1,
    errors: Floats1,
    skill: Skill,
    weights: Float32Vector,
    budget: int,
    seed: int,
) -> tuple[Ply, Floats1]:
    """The best ply and its chance of each outcome. Each option is tried a little, and the worse half dropped.

    The `budget` is in positions judged. A round's lines share their random numbers, to be comparable.
    """
    searcher = new_searcher(new_sim(outlines, traits, rows, state, seed), errors, weights)
    options, seat = new_options(skill), s.next_seat(state)
    listed = np.zeros(_SPARE + 1, OPTION)
    set_to(searcher, rows, state)
    count = _shortlist(searcher, options, listed)
    rounds, lines = math.ceil(math.log2(count)) if budget else 0, 0
    for done in range(rounds):
        sums, before = np.zeros((count, OUTCOMES)), lines
        allowed = budget * (done + 1) / rounds
        while lines == before or (searcher.judged[0] < allowed and lines < before + _MOST_LINES):
            lines += 1
            for place in range(count):
                reseed(searcher.sim.rng, seed + lines)
                set_to(searcher, rows, state)
                _add_a_line(searcher, options, listed[place], sums[place])
        for place in range(count):
            option = listed[place]
            for outcome in range(OUTCOMES):
                change = (sums[place, outcome] - (lines - before) * option["hoped"][outcome]) / lines
                option["hoped"][outcome] += change
                option["expected"][outcome] += change * option["stands"]
            option["worth"] = option["expected"][seat]
        _sort(listed, count)
        count = (count + 1) // 2
    chances = np.empty(OUTCOMES)
    for outcome in range(OUTCOMES):
        chances[outcome] = listed[0]["expected"][outcome]
    return ply_of(listed[0]), chances
