"""The rule book restated for a packed game. Events must be lawful; a test holds it to `palazzo.rules`."""

from palazzo.rules.state import FIRST_SCORING_LEVEL
from palazzo.rules.turns import FEWEST_SUPPORTS, FLOORS
from palazzo.sim import state as s
from palazzo.world.compiled import Ints1, inner

RAISED, ABANDONED, ASKED, ACCEPTED, CHALLENGED, REMOVED, GAVE_UP = range(7)
FORFEITED_DRAWN, FORFEITED_DEAD, LAID, DECLINED, COLLAPSED = range(7, 12)


@inner
def leader(state: Ints1) -> int:
    """Who would hold the die after a count (rule 5.4)."""
    holder = best = int(state[s.HOLDER])
    if holder == s.NOBODY or state[s.FLOORS_LAID] < FIRST_SCORING_LEVEL:
        return holder
    most = -1
    for step in range(state[s.PLAYERS]):
        seat, points = (holder + step) % state[s.PLAYERS], 0
        scoring = s.live(state, seat) & state[s.TOP_COLUMNS]
        for column in range(len(s.POINTS)):
            points += s.POINTS[column] * s.has(scoring, column)
        if points > most:
            best, most = seat, points
    return best


@inner
def floor_can_follow(state: Ints1) -> bool:
    return bool(state[s.FLOORS_LAID] < FLOORS and s.count(state[s.TOP_COLUMNS]) >= FEWEST_SUPPORTS)


@inner
def winner_if_toppled_by(state: Ints1, seat: int) -> int:
    return int(state[s.PREVIOUS if seat == state[s.HOLDER] else s.HOLDER])


@inner
def play(state: Ints1, event: int, seat: int, column: int, level: int) -> None:
    """Apply an event. Only some have a column, and only a raise has a level."""
    had_put_back, state[s.HAS_PUT_BACK] = state[s.HAS_PUT_BACK], False
    if event == COLLAPSED:
        _finish(state, winner_if_toppled_by(state, seat))
    elif event == CHALLENGED:
        state[s.PHASE], state[s.ASKED], state[s.CHALLENGER] = s.IN_CHALLENGE, 0, seat
    elif event == GAVE_UP:
        state[s.PHASE] = s.IN_FORFEIT
    elif event == ASKED:
        state[s.IDLE_TURNS] += not had_put_back
        _ask(state, _opponents_at_stake(state, seat))
    elif event == ACCEPTED:
        _ask(state, state[s.ASKED] & ~(1 << seat))
    elif event == LAID:
        if not state[s.EVERY_MOVE]:
            _count(state)
        state[s.FLOORS_LAID] += 1
        state[s.TOP_COLUMNS] = state[s.IDLE_TURNS] = 0
        _end_turn(state)
    elif event == DECLINED:
        _end_turn(state)
    else:
        _change(state, event, seat, 1 << column, level)
        if state[s.PHASE] == s.IN_FORFEIT:
            _offer_floor(state)
        elif event == ABANDONED and not state[s.PUT_BACK_ENDS_TURN]:
            state[s.HAS_PUT_BACK] = True
        else:
            _end_turn(state)


@inner
def _change(state: Ints1, event: int, seat: int, bit: int, level: int) -> None:
    if event == RAISED:
        if level == state[s.FLOORS_LAID]:
            state[s.TOP_COLUMNS] |= bit
        if level == FIRST_SCORING_LEVEL and state[s.HOLDER] == s.NOBODY and not state[s.TOGETHER]:
            state[s.HOLDER] = seat
    else:
        state[s.FREE_COLUMNS] &= ~bit
        if event != ABANDONED:
            state[s.LIVE_COLUMNS] &= ~bit
        if event == FORFEITED_DRAWN:
            state[s.TOP_COLUMNS] &= ~bit
    state[s.IDLE_TURNS] = 0
    if state[s.EVERY_MOVE]:
        _count(state)


@inner
def _count(state: Ints1) -> None:
    holder = leader(state)
    if holder != state[s.HOLDER]:
        state[s.HOLDER], state[s.PREVIOUS] = holder, state[s.HOLDER]


@inner
def _opponents_at_stake(state: Ints1, asker: int) -> int:
    opponents = 0
    if s.movable(state, asker) and not state[s.TOGETHER]:
        for seat in range(state[s.PLAYERS]):
            if seat != asker and s.live(state, seat):
                opponents |= 1 << seat
    return opponents


@inner
def _ask(state: Ints1, opponents: int) -> None:
    state[s.PHASE], state[s.ASKED] = s.IN_QUESTION, opponents
    if not opponents:
        _offer_floor(state)


@inner
def _offer_floor(state: Ints1) -> None:
    if floor_can_follow(state):
        state[s.PHASE], state[s.CHALLENGER] = s.IN_FLOOR, s.NOBODY
    else:
        _end_turn(state)


@inner
def _end_turn(state: Ints1) -> None:
    if state[s.IDLE_TURNS] >= state[s.PLAYERS]:
        _count(state)
        _finish(state, state[s.HOLDER])
    else:
        state[s.PHASE], state[s.CHALLENGER] = s.IN_TURN, s.NOBODY
        state[s.TURN] = (state[s.TURN] + 1) % state[s.PLAYERS]


@inner
def _finish(state: Ints1, winner: int) -> None:
    state[s.PHASE], state[s.CHALLENGER], state[s.WINNER] = s.OVER, s.NOBODY, winner
