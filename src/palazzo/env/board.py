"""One compiled game, as Python handles it: what it shows, and the intent behind each action."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from palazzo.position import Position
from palazzo.rules.terms import Terms
from palazzo.sim import batch
from palazzo.sim import state as s
from palazzo.sim.game import Ply
from palazzo.sim.menu import Menu, ply_for, takes_hold
from palazzo.sim.observer import seen_from
from palazzo.world.compiled import Floats1
from palazzo.world.kit import usual_kit

Observation = dict[str, NDArray[Any]]

_ONLY_LOOKING = batch.Conditions()


class Board:
    """A batch of one compiled game, which either plays by itself or looks at positions from elsewhere."""

    def __init__(self, terms: Terms, conditions: batch.Conditions = _ONLY_LOOKING) -> None:
        self.games = batch.new_batch(1, terms, conditions)
        self._kit = usual_kit()
        self.notes: list[int] = []

    @property
    def seat(self) -> int:
        """The seat that is to act."""
        return self.notes[batch.SEAT]

    def order(self, order: int) -> None:
        """Carry out an action, or another of the orders in `sim.batch`."""
        batch.advance.run(self._kit.outlines, self._kit.traits, self.games, np.array([order], np.int64))
        self.notes = self.games.notes[0].tolist()

    def look_at(self, position: Position, errors: Sequence[float] | Floats1) -> None:
        """Take up a position, to be observed with the eye's error for each column."""
        games, self._kit = self.games, position.palace.kit
        games.rows[0], games.states[0] = position.palace.rows, s.packed(position.game)
        games.errors[0] = errors
        self.order(batch.LOOK)

    def observe(self, seat: int) -> Observation:
        seen, mask = self.games.seen[0], self.games.masks[0]
        if seat == self.seat:
            return {"observation": seen.copy(), "action_mask": mask.copy()}
        indices = seen_from(seat - self.seat, int(self.games.start[s.PLAYERS]))
        return {"observation": seen[indices], "action_mask": np.zeros_like(mask)}

    def allows(self, action: int) -> bool:
        return 0 <= action < self.games.masks.shape[1] and bool(self.games.masks[0, action])

    def allowed(self) -> list[int]:
        return np.flatnonzero(self.games.masks[0]).tolist()

    def ply(self, action: int) -> Ply | None:
        """What a lawful action sets out to do; None for the first half of a raise."""
        games, state = self.games, self.games.states[0].tolist()
        if takes_hold(state[s.PHASE], action):
            return None
        menu = Menu(games.masks[0], games.spots[0], games.floors[0])
        return ply_for(state[s.PHASE], state[s.FLOORS_LAID], self.notes[batch.IN_HAND], menu, action)
