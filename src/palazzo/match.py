"""A game in play: intent in, event out."""

from __future__ import annotations

import copy
import random
from collections.abc import Iterable, Sequence
from functools import lru_cache
from numbers import Integral
from operator import index
from os import PathLike
from pathlib import Path
from typing import Any, Literal, SupportsIndex, get_args

from palazzo import referee
from palazzo.intents import Intent
from palazzo.position import Position, quick_start
from palazzo.record.errors import Flaw, RecordError
from palazzo.record.header import Header, plain_name, short_integer
from palazzo.record.lines import read_bytes
from palazzo.record.reader import Record, Step, read_record
from palazzo.record.writer import join_lines, new_step, record_lines, step_line
from palazzo.rules.events import Event, SetUp
from palazzo.rules.game import Game
from palazzo.rules.telling import tell_status
from palazzo.rules.terms import DieMode, Player, PutBackMode, Rules, Terms, usual_colours
from palazzo.world.moves import World
from palazzo.world.statics import StaticsWorld

WorldName = Literal["statics", "physics"]
PutBackName = Literal["goes-on", "ends-turn"]
LARGEST_ERROR = 100.0  # mm


class Match:
    """A game from its quick set-up on, judged by the rule book and one of the two worlds.

    `players` is a number or a list of names. A `seed` fixes the set-up and every error of a hand.
    """

    def __init__(
        self,
        players: SupportsIndex | Sequence[str] = 2,
        *,
        seed: SupportsIndex | None = None,
        world: WorldName = "statics",
        die: Literal["each-floor", "every-move"] = "each-floor",
        rules: Literal["palazzo", "together"] = "palazzo",
        put_back: PutBackName = "goes-on",
    ) -> None:
        terms = _usual_terms(_count_or_names(players), die, rules, put_back)
        self._rng = _seeded(seed)
        self._world = _world_named(world)
        self._begin(quick_start(terms, self._rng), short_integer(seed))

    def _begin(self, start: Position, seed: int | None = None) -> None:
        header = Header(start.game.terms, start.palace.kit, self._world.name, seed=seed)
        self._position, self._record = start, Record(header, [Step(2, SetUp(), start.game, start.palace)])

    @property
    def position(self) -> Position:
        return self._position

    @property
    def game(self) -> Game:
        return self._position.game

    def intents(self) -> list[Intent]:
        """What whoever is to act may do."""
        return self._position.intents()

    def play(
        self, intent: Intent, *, seat: SupportsIndex | None = None, hand: float = 0.0, sway: float = 0.0
    ) -> Event | None:
        """Try an intent, and return what came of it; None for a fumbled floor, which is laid again.

        `seat` matters only when several opponents are asked, and defaults to the next in turn order. `hand`
        is the error of the player's hand, in millimetres, and `sway` is added to it for each level that the
        hand reaches up. Raises `UnlawfulError`, and then changes nothing.
        """
        hand, sway = check_error("hand", hand), check_error("sway", sway)
        plan = referee.plan(self._position, self.game.next_seat if seat is None else index(seat), intent)
        return self.enter(referee.attempt(plan, self._world, hand, self._rng, sway))

    def enter(self, resolution: referee.Resolution | None) -> Event | None:
        """Go on from a move that has already been judged, and write it into the record."""
        if resolution is None:
            return None
        self._record.steps.append(new_step(len(self._record.steps) + 2, resolution))
        self._position = resolution.position
        return resolution.event

    def note_contest(self, bots: Sequence[str | None], seed: int, number: int) -> None:
        """Note in the record each seat's built-in bot or None, the contest's seed and this game's number."""
        header = self._record.header._replace(bots=tuple(bots), seed=short_integer(seed), number=number)
        self._record = self._record._replace(header=header)

    def copy(self, *, seed: SupportsIndex | None = None) -> Match:
        """An independent match from here on: with the same random numbers, or with those of a `seed`."""
        twin = copy.copy(self)
        twin._rng = copy.copy(self._rng) if seed is None else _seeded(seed)
        twin._record = self._record._replace(steps=list(self._record.steps))
        return twin

    def record(self) -> bytes:
        """The record so far, as a file would hold it."""
        return join_lines(record_lines(self._record))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record so far."""
        Path(path).write_bytes(self.record())

    @classmethod
    def from_set_up(cls, start: Position, seed: int) -> Match:
        """A match in the statics world, on a set-up that was made elsewhere."""
        match = cls(seed=seed)
        match._begin(start)
        return match

    @classmethod
    def load(cls, path: str | PathLike[str], *, seed: SupportsIndex | None = None) -> Match:
        """Go on from a record, in the world that judged it. Raises `RecordError`."""
        record = read_record(read_bytes(path))
        if record.palace is None:
            line = next((step.line for step in record.steps if step.palace is None), 1)
            raise RecordError(
                line, Flaw.BAD_PLACES, "a score sheet has no places, so nobody can play on from it"
            )
        match = cls(seed=seed, world="physics" if record.header.world == "physics" else "statics")
        match._record, match._position = record, Position(record.game, record.palace)
        return match

    def __repr__(self) -> str:
        return f"<Match: {tell_status(self.game)}>"

    def _repr_svg_(self) -> str:
        return self._position._repr_svg_()


def last_line(match: Match) -> bytes:
    """The line that the latest move has added to a match's record."""
    before, step = match._record.steps[-2:]
    return join_lines([step_line(step, before.palace)])


def check_error(name: str, size: float) -> float:
    """The size of an eye's error, a hand's or a sway; raises `ValueError` if it is out of range."""
    if not 0 <= size <= LARGEST_ERROR:
        raise ValueError(f"{name} must be from 0 to {LARGEST_ERROR:g} mm, not {size}")
    return float(size)


def _count_or_names(players: object) -> int | tuple[str, ...]:
    if isinstance(players, Iterable) and not isinstance(players, str):
        names = tuple(players)
        if all(isinstance(name, str) for name in names):
            return names
    elif isinstance(players, SupportsIndex):
        return index(players)
    raise TypeError(
        f"players must be a number or a list of names, not {players!r:.80}; "
        "to play on from a game, use match.copy() or Match.load(path)"
    )


def _seeded(seed: Any) -> random.Random:
    """A generator for any seed. `Random` takes many kinds, but not NumPy's integers."""
    return random.Random(int(seed) if isinstance(seed, Integral) else seed)


@lru_cache(maxsize=64)  # whoever plays many games plays them on the same terms
def _usual_terms(players: int | tuple[str, ...], die: str, rules: str, put_back: str) -> Terms:
    _check_choice("the die", die, DieMode)
    _check_choice("the rules", rules, Rules)
    _check_choice("put_back", put_back, PutBackMode)
    colours = usual_colours(players if isinstance(players, int) else len(players), Rules(rules))
    names = [f"Player {seat + 1}" for seat in range(players)] if isinstance(players, int) else players
    seated = tuple(map(Player, map(plain_name, names), colours))
    return Terms(seated, die=DieMode(die), rules=Rules(rules), put_back=PutBackMode(put_back))


def _world_named(name: str) -> World:
    _check_choice("the world", name, get_args(WorldName))
    if name == "physics":
        from palazzo.world.physics.world import PhysicsWorld  # the engine loads only when it is wanted

        return PhysicsWorld()
    return StaticsWorld()


def _check_choice(what: str, given: str, choices: Iterable[str]) -> None:
    if given not in (names := tuple(choices)):
        listed = " or ".join(f'"{name}"' for name in names)
        raise ValueError(f"{what} must be {listed}, not {given!r}")
