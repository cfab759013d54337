"""Many games side by side, stepped by numbered actions in one compiled call.

This is the environments' only kernel, so whoever has trained a policy has compiled all that it needs to play.
"""

from typing import NamedTuple

import numpy as np

from palazzo.position import colours_in_a_ring
from palazzo.rules.events import SetUp
from palazzo.rules.game import Game
from palazzo.rules.terms import Terms
from palazzo.sim import actions, observations
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import Ply, Sim, attempt, margin_of, moves_a_piece, safe_margin
from palazzo.sim.menu import Menu, offer, ply_for, takes_hold
from palazzo.sim.observer import observe, show_in_hand
from palazzo.sim.opponents import NO_OPPONENT, Head, Opponent, choose, new_head
from palazzo.sim.rng import WORDS, below, fill_normal
from palazzo.sim.set_up import set_up
from palazzo.world.compiled import (
    Bytes2,
    Float32Matrix,
    Floats1,
    Floats2,
    Floats3,
    Floats4,
    Ints1,
    Ints2,
    copy_into,
    inner,
    kernel,
)
from palazzo.world.kit import BASE, usual_kit
from palazzo.world.quick_set_up import by_size
from palazzo.world.statics.mutable import (
    NO_COLUMN,
    MutablePalace,
    Surveys,
    fill_drawn_margins,
    new_surveys,
    refresh,
    resumed,
    stood_margin,
    unsurveyed,
)

NEW_GAME, LOOK, WAIT = range(-3, 0)
"""The orders that are no actions. LOOK takes in a position and errors that were written from outside."""

SEAT, IN_HAND, STEPS, EVENT, ACTOR, ENDING, WINNER, TOPPLED_BY, _NOTES = range(9)
"""The fields of a game's notes.

SEAT is whose action comes next. EVENT and ACTOR tell of the last ply, which may be an opponent's. The
fields from ENDING on tell how the last action ended its game, even after a restart.
"""
GOES_ON, COLLAPSE, STANDSTILL, MASKED_ACTION, TRUNCATED = range(5)
ENDLESS = 2**62  # steps


class Conditions(NamedTuple):
    """What all games of a batch share. Errors are in millimetres."""

    eye: float = 0.0
    hand: float = 0.0
    sway: float = 0.0
    most_steps: int = ENDLESS
    restarts: bool = False
    """Whether a new game follows in the step in which one ends."""
    opponent: Opponent = Opponent()
    """The bot that plays all seats but one, which is drawn for each game."""


class Batch(NamedTuple):
    """Many games in arrays. Each field after the first three has an entry for every game."""

    conditions: Conditions
    start: Ints1
    rings: Ints2

    rows: Floats3
    states: Ints2
    surveys: Surveys
    rng: Ints2
    notes: Ints2
    margins: Floats2
    errors: Floats2
    masks: Bytes2
    spots: Floats4
    floors: Floats3
    seen: Float32Matrix
    """The observation of whoever is to act."""
    last_seen: Float32Matrix
    """The last observation before a restart, of whoever ended that game."""


def new_batch(games: int, terms: Terms, conditions: Conditions) -> Batch:
    """A batch whose `rng` has yet to be seeded, and whose first order must be NEW_GAME or LOOK."""
    kit, start = usual_kit(), s.packed(Game.start(terms).play(SetUp()))
    return Batch(
        conditions,
        start,
        rings=by_size(kit, colours_in_a_ring(terms)).copy(),
        rows=np.zeros((games, len(kit.pieces), 4)),
        states=np.zeros((games, len(start)), np.int64),
        surveys=new_surveys(games, kit.floors),
        rng=np.zeros((games, WORDS), np.int64),
        notes=np.zeros((games, _NOTES), np.int64),
        margins=np.zeros((games, BASE)),
        errors=np.zeros((games, BASE)),
        masks=np.zeros((games, actions.COUNT), np.int8),
        spots=np.zeros((games, kit.floors + 1, actions.SPOTS_A_FLOOR, 2)),
        floors=np.zeros((games, actions.FLOOR_PLACES, 4)),
        seen=np.zeros((games, observations.SIZE), np.float32),
        last_seen=np.zeros((games, observations.SIZE), np.float32),
    )


def seeded_rng(seed: int | None) -> Ints1:
    """The state of a game's random number generator. With no seed, it comes from the system."""
    return np.random.SeedSequence(seed).generate_state(WORDS).astype(np.int64)


@kernel
def advance(outlines: Floats3, traits: Floats2, batch: Batch, orders: Ints1) -> None:
    """Give each game its order. An action must be below `actions.COUNT`, which is not checked here.

    A game that is told to WAIT is not touched, so several threads can share a batch.
    """
    lender, head = unsurveyed(outlines, traits, batch.rows[0]), new_head(np.empty(BASE))
    _advance(lender, head, batch, orders)


@inner
def _advance(lender: MutablePalace, head: Head, batch: Batch, orders: Ints1) -> None:
    conditions = batch.conditions
    has_opponent = conditions.opponent.kind != NO_OPPONENT
    for game, order in enumerate(orders):
        if order == WAIT:
            continue
        palace = resumed(lender, batch.rows[game], batch.surveys, game)
        sim = Sim(palace, batch.states[game], batch.rng[game])
        menu, notes = Menu(batch.masks[game], batch.spots[game], batch.floors[game]), batch.notes[game]
        margins, errors = batch.margins[game], batch.errors[game]

        notes[ENDING], notes[WINNER], notes[TOPPLED_BY] = GOES_ON, s.NOBODY, s.NOBODY
        if order >= 0:
            _act(sim, head, menu, notes, margins, errors, conditions, order)
        restarts = notes[ENDING] != GOES_ON and conditions.restarts
        if restarts:
            observe(sim, notes[SEAT], notes[IN_HAND], margins, errors, batch.last_seen[game])
        if order == NEW_GAME or restarts:
            copy_into(sim.state, batch.start)
            set_up(palace.traits, batch.rings, sim.rng, palace.rows)
            fill_normal(sim.rng, conditions.eye, errors)
        if order < 0 or restarts:
            notes[IN_HAND], notes[STEPS] = NO_COLUMN, 0
            refresh(palace)
            if has_opponent:
                notes[SEAT] = below(sim.rng, sim.state[s.PLAYERS])
                _let_the_opponent_play(sim, head, notes, conditions)
            fill_drawn_margins(palace, observations.WIDEST_MARGIN, margins)

        if not has_opponent:
            notes[SEAT] = s.next_seat(sim.state)
        if order == notes[IN_HAND] != NO_COLUMN and notes[ENDING] == GOES_ON:
            show_in_hand(order, batch.seen[game])
        else:
            observe(sim, notes[SEAT], notes[IN_HAND], margins, errors, batch.seen[game])
        if (notes[ENDING] == GOES_ON or restarts) and _goes_on(sim.state, notes, conditions):
            offer(sim, notes[IN_HAND], menu)
        else:
            menu.mask[:] = 0
            # If an opponent has ended the game before the learner's first move, an action brings the news.
            menu.mask[actions.ASK] = has_opponent


@inner
def _goes_on(state: Ints1, notes: Ints1, conditions: Conditions) -> bool:
    return bool(state[s.PHASE] != s.OVER and notes[STEPS] < conditions.most_steps)


@inner
def _act(
    sim: Sim,
    head: Head,
    menu: Menu,
    notes: Ints1,
    margins: Floats1,
    errors: Floats1,
    conditions: Conditions,
    action: int,
) -> None:
    """Play an action and the opponent's replies, and note whether the game has ended."""
    state = sim.state
    if _goes_on(state, notes, conditions):
        if not menu.mask[action]:
            notes[ENDING], notes[WINNER] = MASKED_ACTION, winner_by_default(state, notes[SEAT])
            return
        if takes_hold(state[s.PHASE], action):
            notes[IN_HAND], notes[STEPS] = action, notes[STEPS] + 1
        else:
            ply = ply_for(state[s.PHASE], state[s.FLOORS_LAID], notes[IN_HAND], menu, action)
            margin, notes[IN_HAND] = _margin_of(sim, ply, margins, conditions), NO_COLUMN
            has_moved = _play(sim, ply, margin, notes, conditions.hand, conditions.sway)
            if conditions.opponent.kind != NO_OPPONENT:
                has_moved |= _let_the_opponent_play(sim, head, notes, conditions)
            if has_moved:
                fill_drawn_margins(sim.palace, observations.WIDEST_MARGIN, margins)
            fill_normal(sim.rng, conditions.eye, errors)
    if state[s.PHASE] == s.OVER:
        fell = notes[EVENT] == book.COLLAPSED
        notes[ENDING], notes[WINNER] = COLLAPSE if fell else STANDSTILL, state[s.WINNER]
        notes[TOPPLED_BY] = notes[ACTOR] if fell else s.NOBODY
    elif notes[STEPS] >= conditions.most_steps:
        notes[ENDING] = TRUNCATED


@inner
def _let_the_opponent_play(sim: Sim, head: Head, notes: Ints1, conditions: Conditions) -> bool:
    """Play until the learner is to act, and return whether a piece has moved."""
    opponent, has_moved = conditions.opponent, False
    while _goes_on(sim.state, notes, conditions) and s.next_seat(sim.state) != notes[SEAT]:
        fill_normal(sim.rng, opponent.eye, head.errors)
        ply = choose(sim, opponent, head)
        margin = margin_of(sim, ply, safe_margin(sim, ply, opponent.hand, opponent.sway))
        has_moved |= _play(sim, ply, margin, notes, opponent.hand, opponent.sway)
    return has_moved


@inner
def _margin_of(sim: Sim, ply: Ply, margins: Floats1, conditions: Conditions) -> float:
    """The margin of a learner's ply. For a raise, the observation mostly has the first half of it."""
    enough, drawn = safe_margin(sim, ply, conditions.hand, conditions.sway), float(margins[ply.column])
    if ply.event == book.RAISED and min(drawn, enough) < observations.WIDEST_MARGIN:
        return stood_margin(sim.palace, ply.column, ply.x, ply.y, ply.level, min(drawn, enough))
    return margin_of(sim, ply, enough)


@inner
def _play(sim: Sim, ply: Ply, margin: float, notes: Ints1, hand: float, sway: float) -> bool:
    """Try a ply, and return whether a piece has moved."""
    notes[ACTOR], notes[STEPS] = s.next_seat(sim.state), notes[STEPS] + 1
    made = attempt(sim, ply, margin, hand, sway)
    notes[EVENT] = made.event
    return moves_a_piece(made)


@inner
def winner_by_default(state: Ints1, seat: int) -> int:
    """Who wins if a seat is disqualified: its only opponent, or whoever would after its collapse."""
    return 1 - seat if state[s.PLAYERS] == 2 else book.winner_if_toppled_by(state, seat)
