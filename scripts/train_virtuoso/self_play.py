"""Games of the network against itself, and what each position in them turned out to be worth.

In most games, all seats but one are weaker: a share of their moves are a sparring partner's, or a mason's.
The network is told that share, and so learns what a risk costs a player who is likely to win without it.
"""

import random
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from palazzo import Match
from palazzo.bots.bot import Bot
from palazzo.bots.risks import Skill, chance_to_fumble, chance_to_stand
from palazzo.bots.sight import FLOOR_ERROR
from palazzo.bots.virtuoso.features import PER_COLUMN, PER_SEAT, PER_TABLE
from palazzo.bots.virtuoso.network import OUTCOMES
from palazzo.bots.virtuoso.options import EMPTY, SLOTS, Options, new_options, ply_of, weigh_options
from palazzo.bots.virtuoso.searcher import Searcher, judge, new_searcher, play, set_to
from palazzo.rules.terms import MOST_PLAYERS
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import draws, fumbled, margin_of, moves_a_piece, new_sim, reach
from palazzo.sim.opponents import MASON, Opponent, choose, new_head
from palazzo.sim.rng import below, normal, uniform
from palazzo.world.compiled import Float32Vector, Floats1, Floats2, Floats3, Ints1, Kernel, copy_into, inner
from palazzo.world.kit import BASE
from scripts.train_virtuoso.sparring import any_temperament, spar

_PLAYERS = {2: 0.84, 3: 0.06, 4: 0.1}  # the shares of games
_EVERY_MOVE = 0.06  # the share of games with that die
_USUAL = Skill(Bot.eye, Bot.hand, Bot.sway)
_EXACT = _USUAL._replace(eye=0.0)
_MASON = Opponent(MASON, *_USUAL)
_WITH_WEAKER, _WITH_MASONS = 0.9, 0.1  # the share of games with weaker seats, and of those with masons
_WEAKNESSES = 0.5, 1.3  # the range from which a weakness is drawn; any above 1 counts as 1
_EXPLORING, _WHIM = 0.04, 0.04  # how often a player adds errors to its options' worths, and their size
# In a share of games, one seat has more and wilder whims: they make positions as strangers would.
_WITH_A_STRANGER, _STRANGE, _STRANGE_WHIM = 0.15, 0.3, 0.12
_LONGEST = 400  # plies; far more than a game has

Float32s = NDArray[np.float32]


class Lessons(NamedTuple):
    """By position: its `Features`, and the chances that it should be given."""

    columns: Float32s
    owners: NDArray[Any]
    seats: Float32s
    table: Float32s
    targets: Float32s


def play_games(weights: Float32Vector, games: int, trace: float, seed: int) -> Lessons:
    """`trace` is the λ of TD(λ): how much of a target comes from beyond the next position."""
    rng, played = random.Random(seed), []
    for players in rng.choices(list(_PLAYERS), list(_PLAYERS.values()), k=games):
        is_lively = rng.random() < _EVERY_MOVE
        start = Match(
            players, seed=rng.getrandbits(32), die="every-move" if is_lively else "each-floor"
        ).position
        state, game_seed = s.packed(start.game), rng.getrandbits(62)
        played.append(_compiled().run(*start.palace.arrays, state, weights, trace, game_seed))
    return Lessons(*map(np.concatenate, zip(*played, strict=True)))


@cache
def _compiled() -> Kernel[..., Any]:
    """Not at import, or whoever else compiles the game's kernels would wait for this one too."""
    return Kernel(play_a_game)


@inner
def _on_a_whim(searcher: Searcher, options: Options, size: float) -> int:
    chosen, most = 0, -np.inf
    for slot in range(SLOTS):
        worth = options.table[slot]["worth"] + normal(searcher.sim.rng, size)
        if options.table[slot]["worth"] != EMPTY and worth > most:
            chosen, most = slot, worth
    return chosen


@inner
def _draw_weaknesses(rng: Ints1, players: int, weaknesses: Floats1) -> None:
    if uniform(rng) < _WITH_WEAKER:
        least, most = _WEAKNESSES
        strong, weakness = below(rng, players), min(least + (most - least) * uniform(rng), 1.0)
        for seat in range(players):
            weaknesses[seat] = weakness * (seat != strong)


def play_a_game(
    outlines: Floats3,
    traits: Floats2,
    rows: Floats2,
    start: Ints1,
    weights: Float32Vector,
    trace: float,
    seed: int,
) -> tuple[Float32s, NDArray[np.int8], Float32s, Float32s, Float32s]:
    """A collapse is never played. Its chance goes into the targets, which is far less noisy."""
    sim, errors = new_sim(outlines, traits, rows, start, seed), np.zeros(FLOOR_ERROR + 1)
    searcher, options, state = new_searcher(sim, errors, weights), new_options(_USUAL), sim.state
    columns, owners = np.empty((_LONGEST, BASE, PER_COLUMN), np.float32), np.empty((_LONGEST, BASE), np.int8)
    seats = np.empty((_LONGEST, MOST_PLAYERS, PER_SEAT), np.float32)
    table = np.empty((_LONGEST, PER_TABLE), np.float32)
    judged, settled = np.zeros((_LONGEST + 1, OUTCOMES)), np.zeros((_LONGEST, OUTCOMES))
    goes_on = np.zeros(_LONGEST)  # the share of a target that is not `settled`, and comes from the next one
    set_to(searcher, rows, start)
    count, alive, until = 0, 1.0, uniform(sim.rng) / 2
    stranger = below(sim.rng, state[s.PLAYERS]) if uniform(sim.rng) < _WITH_A_STRANGER else s.NOBODY
    head, weaknesses, as_equals = new_head(errors), np.zeros(MOST_PLAYERS), np.zeros(MOST_PLAYERS)
    _draw_weaknesses(sim.rng, state[s.PLAYERS], weaknesses)
    has_masons, temperament, margins = (
        uniform(sim.rng) < _WITH_MASONS,
        any_temperament(sim.rng),
        np.zeros(BASE),
    )
    while True:
        copy_into(searcher.weaknesses, weaknesses)
        for piece in range(len(errors)):
            errors[piece] = normal(sim.rng, _USUAL.eye)
        judge(searcher, judged[count])
        if state[s.PHASE] == s.OVER or alive < until or count == _LONGEST:
            break
        copy_into(columns[count], searcher.features.columns)
        copy_into(owners[count], searcher.features.owners)
        copy_into(seats[count], searcher.features.seats)
        copy_into(table[count], searcher.features.table)

        seat, best, steady = s.next_seat(state), 0, 1.0
        if uniform(sim.rng) < weaknesses[seat]:
            ply = choose(sim, _MASON, head) if has_masons else spar(searcher, temperament, head, margins)
            is_a_whim = False
        else:
            if weaknesses[seat]:  # a weaker player does not know it, and so gambles no more than an equal
                copy_into(searcher.weaknesses, as_equals)
            slot = best = weigh_options(searcher, options, 1)
            often, size = (_STRANGE, _STRANGE_WHIM) if seat == stranger else (_EXPLORING, _WHIM)
            if uniform(sim.rng) < often:
                slot = _on_a_whim(searcher, options, size)
            ply, is_a_whim = ply_of(options.table[slot]), slot != best and not weaknesses[seat]
        if draws(ply) and uniform(sim.rng) < chance_to_fumble(_USUAL, sim, ply.column):
            ply = fumbled(ply)
        if moves_a_piece(ply):
            steady = chance_to_stand(_EXACT, margin_of(sim, ply, np.inf), reach(sim, ply))
        if not is_a_whim:
            goes_on[count] = steady
            settled[count, book.winner_if_toppled_by(state, seat)] = 1 - steady
        else:  # what follows says nothing of this position, whereas a weaker seat's whims are its way
            for outcome in range(OUTCOMES):
                settled[count, outcome] = options.table[best]["expected"][outcome]
        play(searcher, ply)
        count, alive = count + 1, alive * steady

    targets = np.empty((count, OUTCOMES), np.float32)
    for outcome in range(OUTCOMES):
        target = judged[count, outcome]
        for at in range(count - 1, -1, -1):
            ahead = (1 - trace) * judged[at + 1, outcome] + trace * target
            targets[at, outcome] = target = settled[at, outcome] + goes_on[at] * ahead
    return columns[:count].copy(), owners[:count].copy(), seats[:count].copy(), table[:count].copy(), targets
