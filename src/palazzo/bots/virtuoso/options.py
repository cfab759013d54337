"""The options of whoever is to act, each with what the network expects of it.

Places are endless, so a table keeps the best one found for each kind of move, in a slot of its own.
"""

from typing import Any, NamedTuple

import numpy as np

from palazzo.bots.risks import Skill, chance_to_fumble, chance_to_stand
from palazzo.bots.sight import FLOOR_ERROR
from palazzo.bots.virtuoso import places
from palazzo.bots.virtuoso.network import OUTCOMES
from palazzo.bots.virtuoso.searcher import Searcher, judge, judge_after, play, take_back, try_out
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import SURE, Ply, fumbled, reach, simple_ply
from palazzo.sim.rng import below, uniform
from palazzo.world.compiled import Records, allocating, inner
from palazzo.world.kit import BASE
from palazzo.world.palace import LEVEL
from palazzo.world.statics.mutable import NO_COLUMN, UNLAWFUL, drawn_margin, laid_margin, lean, stood_margin

OPTION = np.dtype(
    [
        *Ply.__annotations__.items(),
        ("worth", float),  # its player's chance to win, less a price for that of spoiling the game
        ("expected", float, OUTCOMES),  # the chance of each outcome, risks included
        ("hoped", float, OUTCOMES),  # the chance of each outcome if it goes as hoped
    ]
)
_RISKS = np.dtype([("seen", float), ("fumbles", float), ("if_fumbled", float, OUTCOMES)])
EMPTY = -1.0
"""The worth in a slot without an option."""

# The slots. The first three have one for each column, and floors use some of the first.
_DRAW, _LEDGE, _LEAVE, _PASS = range(0, 4 * BASE, BASE)
_CHALLENGE = _PASS + 1
SLOTS = _CHALLENGE + 1
_FLOOR_SLOTS = 4

_HOPELESS = 0.02  # a chance to stand
_NEGLIGIBLE = 0.015  # a chance to fumble
_SPOILING = 0.25  # how much worse than a loss it is, against weak players, if nobody wins
_LOOSE = (0.9, 0.5)  # the chances of standing from which on a column may tempt a challenger
# Places to try at an effort of 1.
_TOPS, _LEDGES, _NEARBY_SPOTS = 1, 1, 8
_FLOORS, _NEARBY_FLOORS = 24, 30
_FLOOR_EFFORT = 2  # is added to any effort, since a floor decides more than any other move
_ATTEMPTS = 3  # to find a spot that is open
_MISS = 2.0  # mm
_MISSES = ((_MISS, 0.0), (-_MISS, 0.0), (0.0, _MISS), (0.0, -_MISS))


class Options(NamedTuple):
    table: Records
    """An OPTION for each of the SLOTS, and one more for a draft."""
    draws: Records
    """By column: the margin `seen` without it, the chance that a hand `fumbles` it, and what follows."""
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
def _keep(searcher: Searcher, options: Options, slot: int, ply: Ply, steady: float, fumbles: float) -> None:
    """Keep a ply, whose hopes are in the draft, if it is the best for its slot."""
    state, draft, if_fumbled = (
        searcher.sim.state,
        options.table[SLOTS],
        options.draws[ply.column]["if_fumbled"],
    )
    seat, stands, expected, weakest = s.next_seat(state), (1 - fumbles) * steady, draft["expected"], 0.0
    for outcome in range(OUTCOMES):
        expected[outcome] = stands * draft["hoped"][outcome] + fumbles * if_fumbled[outcome]
    expected[book.winner_if_toppled_by(state, seat) % OUTCOMES] += 1 - stands - fumbles
    for weakness in searcher.weaknesses:
        weakest = max(weakest, weakness)
    draft["event"], draft["column"], draft["level"], draft["x"], draft["y"], draft["yaw"] = ply
    draft["worth"] = expected[seat] - _SPOILING * weakest * expected[OUTCOMES - 1]
    if draft["worth"] > options.table[slot]["worth"]:
        options.table[slot] = draft


@inner
def _weigh(searcher: Searcher, options: Options, slot: int, ply: Ply, steady: float, fumbles: float) -> None:
    """Judge a ply, unless it is too risky to be the best. `steady` is its chance to stand if not fumbled."""
    state, seat = searcher.sim.state, s.next_seat(searcher.sim.state)
    at_best = (1 - fumbles) * steady + fumbles
    if at_best > options.table[slot]["worth"] or book.winner_if_toppled_by(state, seat) == seat:
        judge_after(searcher, ply, options.table[SLOTS]["hoped"])
        _keep(searcher, options, slot, ply, steady, fumbles)


@inner
def _weigh_draws(searcher: Searcher, options: Options, event: int, columns: int) -> int:
    """Weigh all that needs no place, and return the columns that might be drawn without a collapse."""
    sim, skill, hopeful = searcher.sim, options.skill, 0
    enough = SURE * lean(skill.hand, skill.sway, sim.state[s.FLOORS_LAID]) + 3 * skill.eye + 1
    while columns:
        column, columns = s.take_first(columns)
        ply, error, draw = simple_ply(event, column), searcher.errors[column], options.draws[column]
        draw["seen"] = drawn_margin(sim.palace, column, enough - error) + error
        steady = chance_to_stand(skill, draw["seen"], reach(sim, ply))
        if steady > _HOPELESS:
            fumbles, hopeful = chance_to_fumble(skill, sim, column), hopeful | 1 << column
            draw["fumbles"] = fumbles * (fumbles > _NEGLIGIBLE)
            if draw["fumbles"]:
                judge_after(searcher, fumbled(ply), draw["if_fumbled"])
            if event != book.RAISED:
                _weigh(searcher, options, _DRAW + column, ply, steady, draw["fumbles"])
    return hopeful


@inner
def _weigh_locking(searcher: Searcher, options: Options, columns: int) -> None:
    """Weigh putting back some columns, the cheapest first, and then asking for a floor."""
    state, first = searcher.sim.state, s.take_first(columns)[0]
    for column in range(BASE):
        if s.has(columns, column) and s.POINTS[column] < s.POINTS[first]:
            first = column
    ply, rest = simple_ply(book.ABANDONED, first), columns & ~(1 << first)
    try_out(searcher, ply)
    if not state[s.PUT_BACK_ENDS_TURN]:
        while rest:
            column, rest = s.take_first(rest)
            play(searcher, simple_ply(book.ABANDONED, column))
        play(searcher, simple_ply(book.ASKED))
    judge(searcher, options.table[SLOTS]["hoped"])
    take_back(searcher, ply)
    _keep(searcher, options, _LEAVE + first, ply, 1.0, 0.0)


@inner
def _weigh_put_backs(searcher: Searcher, options: Options, columns: int) -> None:
    """Weigh locking all that a challenger might draw, or the most pinned column to put off a standstill.

    A put-back only pays before asking. Judged alone, it would be a way to dither whenever the network
    thinks better of a position than of its moves.
    """
    sim, weighed, tightest = searcher.sim, 0, NO_COLUMN
    for least in _LOOSE:
        loose, rest = 0, columns
        while rest:
            column, rest = s.take_first(rest)
            seen, level = options.draws[column]["seen"], int(sim.palace.rows[column, LEVEL])
            loose |= int(chance_to_stand(options.skill, seen, level) > least) << column
            if tightest == NO_COLUMN or seen < options.draws[tightest]["seen"]:
                tightest = column
        if loose != weighed:
            _weigh_locking(searcher, options, loose)
            weighed = loose
    if columns and (sim.state[s.PUT_BACK_ENDS_TURN] or not sim.state[s.HAS_PUT_BACK]):
        _weigh_locking(searcher, options, 1 << tightest)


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
    for turn in range((_FLOORS + _NEARBY_FLOORS) * (effort + _FLOOR_EFFORT)):
        slot = turn % _FLOOR_SLOTS
        if turn < _FLOORS * (effort + _FLOOR_EFFORT) or most == UNLAWFUL:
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
        _weigh_draws(searcher, options, book.REMOVED, movable)
    elif phase == s.IN_FORFEIT:
        live = s.live(state, state[s.CHALLENGER])
        for column in range(BASE):
            if s.has(live, column):
                _weigh(searcher, options, _LEAVE + column, simple_ply(book.FORFEITED_DEAD, column), 1.0, 0.0)
        _weigh_draws(searcher, options, book.FORFEITED_DRAWN, live & state[s.FREE_COLUMNS])
    else:
        _weigh(searcher, options, _PASS, simple_ply(book.ASKED), 1.0, 0.0)
        hopeful = _weigh_draws(searcher, options, book.RAISED, movable)
        _weigh_put_backs(searcher, options, movable)
        _weigh_raises(searcher, options, hopeful, effort)
    return best_slot(options.table, SLOTS)
