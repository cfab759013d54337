"""The options of whoever is to act, each with what the evaluation expects of it.

Places are endless, so a table keeps the best one found for each kind of move, in a slot of its own.
"""

import math
from typing import NamedTuple

import numpy as np

from palazzo.bots.evaluation.network import OUTCOMES
from palazzo.bots.lookahead import places
from palazzo.bots.lookahead.risks import Skill, chance_to_fumble, chance_to_stand
from palazzo.bots.lookahead.searcher import Searcher, judge_after
from palazzo.bots.sight import A_FLOOR
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import SURE, Ply, drawn_margin, fumbled, laid_margin, plain, reach, stood_margin
from palazzo.sim.luck import below, uniform
from palazzo.world.compiled import Floats1, Floats2, allocating, inner
from palazzo.world.kit import BASE
from palazzo.world.palace import LEVEL
from palazzo.world.statics.floors import UNLAWFUL
from palazzo.world.statics.world import lean

# An option is a row: the fields of its ply, and then these.
STANDS, WORTH, EXPECTED = range(len(Ply._fields), len(Ply._fields) + 3)
"""Its chance to go as hoped; its player's chance to win; the chance of each outcome, risks included."""
HOPED = EXPECTED + OUTCOMES
"""The chance of each outcome if it goes as hoped."""
FIELDS = HOPED + OUTCOMES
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
    table: Floats2
    draft: Floats1
    draws: Floats2
    """By column: the margin without it, as seen, and the chance of a fumble."""
    skill: Skill


@allocating
def new_options(skill: Skill) -> Options:
    return Options(np.zeros((SLOTS, FIELDS)), np.zeros(FIELDS), np.zeros((BASE, 2)), skill)


@inner
def ply_of(option: Floats1) -> Ply:
    return Ply(int(option[0]), int(option[1]), int(option[2]), option[3], option[4], option[5])


@inner
def best_slot(table: Floats2, slots: int) -> int:
    """Among the first so many."""
    best = 0
    for slot in range(slots):
        if table[slot, WORTH] > table[best, WORTH]:
            best = slot
    return best


@inner
def _weigh(searcher: Searcher, options: Options, slot: int, ply: Ply, steady: float, fumbles: float) -> None:
    """Keep a ply if it is the best for its slot. If not fumbled, it stands with the chance `steady`."""
    state, draft, kept = searcher.sim.state, options.draft, options.table[slot]
    seat, stands = s.next_seat(state), (1 - fumbles) * steady
    if_it_falls = book.winner_if_toppled_by(state, seat)
    if stands + fumbles <= kept[WORTH] and if_it_falls != seat:
        return
    if_fumbled = options.table[_PASS if ply.event == book.REMOVED else _LEAVE + ply.column]
    judge_after(searcher, ply, draft[HOPED:])
    for outcome in range(OUTCOMES):
        draft[EXPECTED + outcome] = stands * draft[HOPED + outcome] + fumbles * if_fumbled[HOPED + outcome]
    draft[EXPECTED + if_it_falls % OUTCOMES] += 1 - stands - fumbles
    draft[0], draft[1], draft[2], draft[3], draft[4], draft[5] = ply
    draft[STANDS], draft[WORTH] = stands, draft[EXPECTED + seat]
    if draft[WORTH] > kept[WORTH]:
        for field in range(FIELDS):
            kept[field] = draft[field]


@inner
def _weigh_draws(searcher: Searcher, options: Options, event: int, columns: int, effort: int) -> int:
    """Weigh all that needs no place, and return the columns that might be drawn without a collapse."""
    sim, skill, hopeful, firmest, least = searcher.sim, options.skill, 0, -1, math.inf
    enough = SURE * lean(skill.hand, skill.sway, sim.state[s.FLOORS_LAID]) + 3 * skill.eye + 1
    for column in range(BASE):
        if s.has(columns, column):
            ply, error = plain(event, column), searcher.errors[column]
            seen = drawn_margin(sim, column, enough - error) + error
            steady = chance_to_stand(skill, seen, reach(sim, ply))
            fumbles = chance_to_fumble(skill, sim, column) if steady > _HOPELESS else 0.0
            fumbles *= fumbles > _NEGLIGIBLE
            options.draws[column, 0], options.draws[column, 1] = seen, fumbles
            hopeful |= int(steady > _HOPELESS) << column
            if seen < least:
                firmest, least = column, seen
    for column in range(BASE):
        if s.has(columns, column):
            ply, (seen, fumbles) = plain(event, column), options.draws[column]
            if event == book.RAISED and (fumbles or column == firmest or effort > 1):
                _weigh(searcher, options, _LEAVE + column, fumbled(ply), 1.0, 0.0)
            if event != book.RAISED and s.has(hopeful, column):
                steady = chance_to_stand(skill, seen, reach(sim, ply))
                _weigh(searcher, options, _DRAW + column, ply, steady, fumbles)
    return hopeful


@inner
def _weigh_raise(searcher: Searcher, options: Options, ply: Ply) -> None:
    sim, error, (seen, fumbles) = searcher.sim, searcher.errors[ply.column], options.draws[ply.column]
    steady = chance_to_stand(options.skill, stood_margin(sim, ply, seen - error) + error, ply.level)
    if steady > _HOPELESS:
        slot = (_DRAW if ply.level == sim.state[s.FLOORS_LAID] else _LEDGE) + ply.column
        _weigh(searcher, options, slot, ply, steady, fumbles)


@inner
def _weigh_raises(searcher: Searcher, options: Options, columns: int, effort: int) -> None:
    sim, table, top = searcher.sim, options.table, searcher.sim.state[s.FLOORS_LAID]
    for column in range(BASE):
        if s.has(columns, column):
            lowest = int(sim.rows[column, LEVEL]) + 1
            for turn in range((_TOPS + _LEDGES * (lowest < top)) * effort):
                level = top if turn < _TOPS * effort else lowest + below(sim.luck, top - lowest)
                for _ in range(_ATTEMPTS):
                    ply = places.any_spot(sim, column, level)
                    if places.is_open(sim, ply):
                        _weigh_raise(searcher, options, ply)
                        break
    for _ in range(_NEARBY_SPOTS * effort):
        best = table[best_slot(table, _LEAVE)]
        if best[WORTH] == EMPTY:
            break
        ply = ply_of(best)
        ply = (
            places.near(sim, ply) if uniform(sim.luck) < 0.5 else places.any_spot(sim, ply.column, ply.level)
        )
        if places.is_open(sim, ply):
            _weigh_raise(searcher, options, ply)


@inner
def _seen_floor_margin(searcher: Searcher, ply: Ply, may_miss: bool) -> float:
    """Or UNLAWFUL. A search finds floors that rest on a sliver of a column, which a real hand `may_miss`."""
    margin = laid_margin(searcher.sim, ply)
    for dx, dy in _MISSES:
        if may_miss and margin > 0:
            missed = Ply(ply.event, ply.column, ply.level, ply.x + dx, ply.y + dy, ply.yaw)
            margin = min(margin, laid_margin(searcher.sim, missed) + 2 * _MISS)
    return margin + float(searcher.errors[A_FLOOR]) if margin > UNLAWFUL / 2 else UNLAWFUL


@inner
def _weigh_floors(searcher: Searcher, options: Options, effort: int) -> None:
    """Until a place looks to stand, the search climbs toward a steadier one."""
    sim, table = searcher.sim, options.table
    steadiest, most = places.any_floor(sim), UNLAWFUL
    for turn in range((_FLOORS + _NEARBY_FLOORS) * effort):
        slot = turn % _FLOOR_SLOTS
        if turn < _FLOORS * effort or most == UNLAWFUL:
            ply = places.any_floor(sim)
        else:
            if table[slot, WORTH] == EMPTY or uniform(sim.luck) < 0.5:
                slot = best_slot(table, _FLOOR_SLOTS)
            ply = places.near(sim, steadiest if most <= 0 else ply_of(table[slot]))
        seen = _seen_floor_margin(searcher, ply, effort > 1)
        if seen > 0:
            _weigh(searcher, options, slot, ply, chance_to_stand(options.skill, seen, ply.level), 0.0)
        if seen > most:
            steadiest, most = ply, seen
    if most <= 0:
        _weigh(searcher, options, _PASS, plain(book.DECLINED), 1.0, 0.0)


@inner
def weigh_options(searcher: Searcher, options: Options, effort: int) -> int:
    """Fill the table, and return the best slot. A floor is declined if no place is found for it.

    An `effort` of 1 is for imagined moves. Any more tries that many times the places, and takes more care.
    """
    state = searcher.sim.state
    phase, movable = state[s.PHASE], s.movable(state, state[s.TURN])
    for slot in range(SLOTS):
        options.table[slot, WORTH] = EMPTY
    if phase == s.IN_FLOOR:
        _weigh_floors(searcher, options, effort)
    elif phase == s.IN_QUESTION:
        _weigh(searcher, options, _PASS, plain(book.ACCEPTED), 1.0, 0.0)
        _weigh(searcher, options, _CHALLENGE, plain(book.CHALLENGED), 1.0, 0.0)
    elif phase == s.IN_CHALLENGE:
        _weigh(searcher, options, _PASS, plain(book.GAVE_UP), 1.0, 0.0)
        _weigh_draws(searcher, options, book.REMOVED, movable, effort)
    elif phase == s.IN_FORFEIT:
        live = s.live(state, state[s.CHALLENGER])
        for column in range(BASE):
            if s.has(live, column):
                _weigh(searcher, options, _LEAVE + column, plain(book.FORFEITED_DEAD, column), 1.0, 0.0)
        _weigh_draws(searcher, options, book.FORFEITED_DRAWN, live & state[s.FREE_COLUMNS], effort)
    else:
        _weigh(searcher, options, _PASS, plain(book.ASKED), 1.0, 0.0)
        _weigh_raises(
            searcher, options, _weigh_draws(searcher, options, book.RAISED, movable, effort), effort
        )
    return best_slot(options.table, SLOTS)
