"""The options of whoever is to act, each with what the evaluation expects of it.

Places are endless, so a table keeps the best one found for each kind of move, in a slot of its own.
"""

from typing import Any, NamedTuple

import numpy as np

from palazzo.bots.risks import Skill, chance_to_fumble, chance_to_stand
from palazzo.bots.sight import FLOOR_ERROR
from palazzo.bots.virtuoso import places
from palazzo.bots.virtuoso.network import OUTCOMES
from palazzo.bots.virtuoso.searcher import Searcher, judge_after
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import SURE, Ply, fumbled, reach, simple_ply
from palazzo.sim.rng import below, uniform
from palazzo.world.compiled import Records, allocating, inner
from palazzo.world.kit import BASE
from palazzo.world.palace import LEVEL
from palazzo.world.statics.mutable import UNLAWFUL, drawn_margin, laid_margin, lean, stood_margin

OPTION = np.dtype(
    [
        *Ply.__annotations__.items(),
        ("stands", float),  # the chance that the ply goes as hoped
        ("worth", float),  # its player's chance to win
        ("expected", float, OUTCOMES),  # the chance of each outcome, risks included
        ("hoped", float, OUTCOMES),  # the chance of each outcome if it goes as hoped
    ]
)
_RISKS = np.dtype([("seen", float), ("fumbles", float)])
EMPTY = -1.0
"""The worth in a slot without an option."""

# The slots. The first three have one for each column, and floors use some of the first.
_DRAW, _LEDGE, _LEAVE, _PASS = range(0, 4 * BASE, BASE)
_CHALLENGE = _PASS + 1
SLOTS = _CHALLENGE + 1
_FLOOR_SLOTS = 4

_HOPELESS = 0.02  # a chance to stand
_NEGLIGIBLE = 0.004  # a chance to fumble
# Places to try at an effort of 1.
_TOPS, _LEDGES, _NEARBY_SPOTS = 2, 2, 8
_FLOORS, _NEARBY_FLOORS = 32, 40
_ATTEMPTS = 3  # to find a spot that is open
_MISS = 2.0  # mm
_MISSES = ((_MISS, 0.0), (-_MISS, 0.0), (0.0, _MISS), (0.0, -_MISS))


class Options(NamedTuple):
    table: Records
    """An OPTION for each of the SLOTS, and one more for a draft."""
    draws: Records
    """By column: the margin that is `seen` without it, and the chance that a hand `fumbles` it."""
    skill: Skill


@allocating
def new_options(skill: Skill) -> Options:
    return Options(np.zeros(SLOTS + 1, OPTION), np.zeros(BASE, _RISKS), skill)


@inner
def ply_of(option: Any) -> Ply:
    """The ply in a record of the type OPTION."""
    return Ply(option["event"], option["column"], option["level"], option["x"], option["y"], option["yaw"])


@inner
def best_slot(table: Records, slots: int) -> int:
    """The slot whose option is worth most, among the first `slots`."""
    best = 0
    for slot in range(slots):
        if table[slot]["worth"] > table[best]["worth"]:
            best = slot
    return best


@inner
def _weigh(searcher: Searcher, options: Options, slot: int, ply: Ply, steady: float, fumbles: float) -> None:
    """Keep a ply if it is the best for its slot. If not fumbled, it stands with the chance `steady`."""
    state, draft, kept = searcher.sim.state, options.table[SLOTS], options.table[slot]
    seat, stands = s.next_seat(state), (1 - fumbles) * steady
    if_it_falls = book.winner_if_toppled_by(state, seat)
    if stands + fumbles <= kept["worth"] and if_it_falls != seat:
        return
    if_fumbled = options.table[_PASS if ply.event == book.REMOVED else _LEAVE + ply.column]
    judge_after(searcher, ply, draft["hoped"])
    for outcome in range(OUTCOMES):
        draft["expected"][outcome] = stands * draft["hoped"][outcome] + fumbles * if_fumbled["hoped"][outcome]
    draft["expected"][if_it_falls % OUTCOMES] += 1 - stands - fumbles
    draft["event"], draft["column"], draft["level"], draft["x"], draft["y"], draft["yaw"] = ply
    draft["stands"], draft["worth"] = stands, draft["expected"][seat]
    if draft["worth"] > kept["worth"]:
        options.table[slot] = draft


@inner
def _weigh_draws(searcher: Searcher, options: Options, event: int, columns: int, effort: int) -> int:
    """Weigh all that needs no place, and return the columns that might be drawn without a collapse."""
    sim, skill, hopeful = searcher.sim, options.skill, 0
    enough = SURE * lean(skill.hand, skill.sway, sim.state[s.FLOORS_LAID]) + 3 * skill.eye + 1
    for column in range(BASE):
        if s.has(columns, column):
            ply, error = simple_ply(event, column), searcher.errors[column]
            seen = drawn_margin(sim.palace, column, enough - error) + error
            steady = chance_to_stand(skill, seen, reach(sim, ply))
            fumbles = chance_to_fumble(skill, sim, column) if steady > _HOPELESS else 0.0
            fumbles *= fumbles > _NEGLIGIBLE
            options.draws[column]["seen"], options.draws[column]["fumbles"] = seen, fumbles
            hopeful |= int(steady > _HOPELESS) << column
    for column in range(BASE):
        if s.has(hopeful, column):  # putting back any other column would gain nothing
            ply, draw = simple_ply(event, column), options.draws[column]
            if event != book.RAISED:
                steady = chance_to_stand(skill, draw["seen"], reach(sim, ply))
                _weigh(searcher, options, _DRAW + column, ply, steady, draw["fumbles"])
            elif draw["fumbles"] or effort > 1:
                _weigh(searcher, options, _LEAVE + column, fumbled(ply), 1.0, 0.0)
    return hopeful


@inner
def _weigh_raise(searcher: Searcher, options: Options, ply: Ply) -> None:
    sim, error, draw = searcher.sim, searcher.errors[ply.column], options.draws[ply.column]
    seen = stood_margin(sim.palace, ply.column, ply.x, ply.y, ply.level, draw["seen"] - error) + error
    steady = chance_to_stand(options.skill, seen, ply.level)
    if steady > _HOPELESS:
        slot = (_DRAW if ply.level == sim.state[s.FLOORS_LAID] else _LEDGE) + ply.column
        _weigh(searcher, options, slot, ply, steady, draw["fumbles"])


@inner
def _weigh_raises(searcher: Searcher, options: Options, columns: int, effort: int) -> None:
    sim, table, top = searcher.sim, options.table, searcher.sim.state[s.FLOORS_LAID]
    for column in range(BASE):
        if s.has(columns, column):
            lowest = int(sim.palace.rows[column, LEVEL]) + 1
            for turn in range((_TOPS + _LEDGES * (lowest < top)) * effort):
                level = top if turn < _TOPS * effort else lowest + below(sim.rng, top - lowest)
                for _ in range(_ATTEMPTS):
                    ply = places.any_spot(sim, column, level)
                    if places.is_open(sim, ply):
                        _weigh_raise(searcher, options, ply)
                        break
    for _ in range(_NEARBY_SPOTS * effort):
        best = table[best_slot(table, _LEAVE)]
        if best["worth"] == EMPTY:
            break
        ply, is_nearby = ply_of(best), uniform(sim.rng) < 0.5
        ply = places.near(sim, ply) if is_nearby else places.any_spot(sim, ply.column, ply.level)
        if places.is_open(sim, ply):
            _weigh_raise(searcher, options, ply)


@inner
def _seen_floor_margin(searcher: Searcher, ply: Ply, may_miss: bool) -> float:
    """The margin that a floor seems to have, or UNLAWFUL. With `may_miss`, it allows for a hand's miss."""
    palace, (_, _, floor, x, y, yaw) = searcher.sim.palace, ply
    margin = laid_margin(palace, floor, x, y, yaw)
    for dx, dy in _MISSES:
        if may_miss and margin > 0:
            margin = min(margin, laid_margin(palace, floor, x + dx, y + dy, yaw) + 2 * _MISS)
    return margin + float(searcher.errors[FLOOR_ERROR]) if margin > UNLAWFUL / 2 else UNLAWFUL


@inner
def _weigh_floors(searcher: Searcher, options: Options, effort: int) -> None:
    """Weigh places for the next floor: random ones, and then ones near the best or the steadiest so far."""
    sim, table = searcher.sim, options.table
    steadiest, most = places.any_floor(sim), UNLAWFUL
    for turn in range((_FLOORS + _NEARBY_FLOORS) * effort):
        slot = turn % _FLOOR_SLOTS
        if turn < _FLOORS * effort or most == UNLAWFUL:
            ply = places.any_floor(sim)
        else:
            if table[slot]["worth"] == EMPTY or uniform(sim.rng) < 0.5:
                slot = best_slot(table, _FLOOR_SLOTS)
            ply = places.near(sim, steadiest if most <= 0 else ply_of(table[slot]))
        seen = _seen_floor_margin(searcher, ply, effort > 1)
        if seen > 0:
            _weigh(searcher, options, slot, ply, chance_to_stand(options.skill, seen, ply.level), 0.0)
        if seen > most:
            steadiest, most = ply, seen
    if most <= 0:
        _weigh(searcher, options, _PASS, simple_ply(book.DECLINED), 1.0, 0.0)


@inner
def weigh_options(searcher: Searcher, options: Options, effort: int) -> int:
    """Fill the table, and return the best slot. A floor is declined if no place is found for it.

    An `effort` of 1 is for training. Any more tries that many times the places, and takes more care.
    """
    state = searcher.sim.state
    phase, movable = state[s.PHASE], s.movable(state, state[s.TURN])
    for slot in range(SLOTS):
        options.table[slot]["worth"] = EMPTY
    if phase == s.IN_FLOOR:
        _weigh_floors(searcher, options, effort)
    elif phase == s.IN_QUESTION:
        _weigh(searcher, options, _PASS, simple_ply(book.ACCEPTED), 1.0, 0.0)
        _weigh(searcher, options, _CHALLENGE, simple_ply(book.CHALLENGED), 1.0, 0.0)
    elif phase == s.IN_CHALLENGE:
        _weigh(searcher, options, _PASS, simple_ply(book.GAVE_UP), 1.0, 0.0)
        _weigh_draws(searcher, options, book.REMOVED, movable, effort)
    elif phase == s.IN_FORFEIT:
        live = s.live(state, state[s.CHALLENGER])
        for column in range(BASE):
            if s.has(live, column):
                _weigh(searcher, options, _LEAVE + column, simple_ply(book.FORFEITED_DEAD, column), 1.0, 0.0)
        _weigh_draws(searcher, options, book.FORFEITED_DRAWN, live & state[s.FREE_COLUMNS], effort)
    else:
        _weigh(searcher, options, _PASS, simple_ply(book.ASKED), 1.0, 0.0)
        hopeful = _weigh_draws(searcher, options, book.RAISED, movable, effort)
        _weigh_raises(searcher, options, hopeful, effort)
    return best_slot(options.table, SLOTS)
