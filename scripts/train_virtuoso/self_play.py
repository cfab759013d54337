"""Games in which the evaluation plays every seat, and what each position in them turned out to be worth."""

import random
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from palazzo import Match
from palazzo.bots.bot import Bot
from palazzo.bots.evaluation.features import A_COLUMN, A_SEAT, A_TABLE
from palazzo.bots.evaluation.network import OUTCOMES
from palazzo.bots.lookahead.options import (
    EMPTY,
    EXPECTED,
    SLOTS,
    WORTH,
    Options,
    new_options,
    ply_of,
    weigh_options,
)
from palazzo.bots.lookahead.risks import Skill, chance_to_fumble, chance_to_stand
from palazzo.bots.lookahead.searcher import Searcher, judge, new_searcher, play, set_to
from palazzo.bots.sight import A_FLOOR
from palazzo.rules.terms import MOST_PLAYERS
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import draws, fumbled, margin_of, moves_a_piece, new_sim, reach
from palazzo.sim.luck import below, normal, uniform
from palazzo.world.compiled import Floats2, Floats3, Ints1, Kernel, Singles1, inner
from palazzo.world.kit import BASE

_PLAYERS = {2: 0.65, 3: 0.1, 4: 0.25}  # the shares of games
_EVERY_MOVE = 0.1  # the share of games with that die
_USUAL = Skill(Bot.eye, Bot.hand, Bot.sway)
_EXACT = _USUAL._replace(eye=0.0)
_EXPLORING, _WHIM = 0.04, 0.04  # how often a player adds errors to its options' worths, and their size
# In a share of games, one seat has more and wilder whims: they make positions as strangers would.
_WITH_A_STRANGER, _STRANGE, _STRANGE_WHIM = 0.4, 0.3, 0.12
_LONGEST = 400  # plies; far more than a game has

Singles = NDArray[np.float32]


class Lessons(NamedTuple):
    """By position: its `Features`, and the chances that it should be given."""

    columns: Singles
    owners: NDArray[Any]
    seats: Singles
    table: Singles
    targets: Singles


def play_games(weights: Singles1, games: int, trace: float, seed: int) -> Lessons:
    """`trace` is the λ of TD(λ): how much of a target comes from beyond the next position."""
    rng, played = random.Random(seed), []
    for players in rng.choices(list(_PLAYERS), list(_PLAYERS.values()), k=games):
        is_lively = rng.random() < _EVERY_MOVE
        start = Match(
            players, seed=rng.getrandbits(32), die="every-move" if is_lively else "each-floor"
        ).position
        state, luck = s.packed(start.game), rng.getrandbits(62)
        played.append(_compiled().run(*start.palace.arrays, state, weights, trace, luck))
    return Lessons(*map(np.concatenate, zip(*played, strict=True)))


@cache
def _compiled() -> Kernel[..., Any]:
    """Not at import, or whoever else compiles the game's kernels would wait for this one too."""
    return Kernel(play_a_game)


@inner
def _copy(numbers: NDArray[Any], to: NDArray[Any]) -> None:
    """Assigning a slice would take Numba seconds to compile."""
    for at in range(numbers.size):
        to.flat[at] = numbers.flat[at]


@inner
def _on_a_whim(searcher: Searcher, options: Options, size: float) -> int:
    chosen, most = 0, -np.inf
    for slot in range(SLOTS):
        worth = options.table[slot, WORTH] + normal(searcher.sim.luck, size)
        if options.table[slot, WORTH] != EMPTY and worth > most:
            chosen, most = slot, worth
    return chosen


def play_a_game(
    outlines: Floats3,
    traits: Floats2,
    rows: Floats2,
    start: Ints1,
    weights: Singles1,
    trace: float,
    seed: int,
) -> tuple[Singles, NDArray[np.int8], Singles, Singles, Singles]:
    """A collapse is never played. Its chance goes into the targets, which is far less noisy."""
    sim, errors = new_sim(outlines, traits, rows, start, seed), np.zeros(A_FLOOR + 1)
    searcher, options, state = new_searcher(sim, errors, weights), new_options(_USUAL), sim.state
    columns, owners = np.empty((_LONGEST, BASE, A_COLUMN), np.float32), np.empty((_LONGEST, BASE), np.int8)
    seats = np.empty((_LONGEST, MOST_PLAYERS, A_SEAT), np.float32)
    table = np.empty((_LONGEST, A_TABLE), np.float32)
    judged, settled = np.zeros((_LONGEST + 1, OUTCOMES)), np.zeros((_LONGEST, OUTCOMES))
    goes_on = np.zeros(_LONGEST)  # the share of a target that is not `settled`, and comes from the next one
    set_to(searcher, rows, start)
    count, alive, until = 0, 1.0, uniform(sim.luck) / 2
    stranger = below(sim.luck, state[s.PLAYERS]) if uniform(sim.luck) < _WITH_A_STRANGER else s.NOBODY
    while True:
        for piece in range(len(errors)):
            errors[piece] = normal(sim.luck, _USUAL.eye)
        judge(searcher, judged[count])
        if state[s.PHASE] == s.OVER or alive < until or count == _LONGEST:
            break
        _copy(searcher.features.columns, columns[count])
        _copy(searcher.features.owners, owners[count])
        _copy(searcher.features.seats, seats[count])
        _copy(searcher.features.table, table[count])

        slot = best = weigh_options(searcher, options, 1)
        often, size = (_STRANGE, _STRANGE_WHIM) if s.next_seat(state) == stranger else (_EXPLORING, _WHIM)
        if uniform(sim.luck) < often:
            slot = _on_a_whim(searcher, options, size)
        ply, steady = ply_of(options.table[slot]), 1.0
        if draws(ply) and uniform(sim.luck) < chance_to_fumble(_USUAL, sim, ply.column):
            ply = fumbled(ply)
        if moves_a_piece(ply):
            steady = chance_to_stand(_EXACT, margin_of(sim, ply, np.inf), reach(sim, ply))
        if slot == best:
            goes_on[count] = steady
            settled[count, book.winner_if_toppled_by(state, s.next_seat(state))] = 1 - steady
        else:  # what follows a whim says nothing of this position
            for outcome in range(OUTCOMES):
                settled[count, outcome] = options.table[best, EXPECTED + outcome]
        play(searcher, ply)
        count, alive = count + 1, alive * steady

    targets = np.empty((count, OUTCOMES), np.float32)
    for outcome in range(OUTCOMES):
        target = judged[count, outcome]
        for at in range(count - 1, -1, -1):
            ahead = (1 - trace) * judged[at + 1, outcome] + trace * target
            targets[at, outcome] = target = settled[at, outcome] + goes_on[at] * ahead
    return columns[:count].copy(), owners[:count].copy(), seats[:count].copy(), table[:count].copy(), targets
