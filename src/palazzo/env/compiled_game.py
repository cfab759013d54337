"""A game in the statics world that compiled code plays alone. Its `Match` is made when asked for."""

from palazzo import referee
from palazzo.env.arguments import Arguments
from palazzo.env.board import Board, Observation
from palazzo.env.ending import GameEnd
from palazzo.match import Match
from palazzo.position import Position
from palazzo.rules.events import SetUp
from palazzo.rules.game import Game
from palazzo.sim import batch
from palazzo.sim import rule_book as book
from palazzo.sim.intents import intent_of
from palazzo.world.kit import usual_kit
from palazzo.world.moves import Result, Verdict
from palazzo.world.palace import Palace


class CompiledGame:
    def __init__(self, arguments: Arguments) -> None:
        self._terms = arguments.terms
        self.board = Board(arguments.terms, arguments.conditions)
        self.board.games.rng[0] = batch.seeded_rng(None)

    def reset(self, seed: int | None) -> None:
        if seed is not None:
            self.board.games.rng[0] = batch.seeded_rng(seed)
        self._first_rng = self.board.games.rng[0].copy()
        self._actions: list[int] = []
        self._match: Match | None = None
        self.board.order(batch.NEW_GAME)

    @property
    def ending(self) -> GameEnd | None:
        notes = self.board.notes
        return GameEnd(*notes[batch.ENDING :]) if notes[batch.ENDING] != batch.GOES_ON else None

    @property
    def match(self) -> Match:
        """The game as a `Match`, which is first made by playing the same random numbers and actions again."""
        if self._match is None:
            games = self.board.games
            games.rng[0] = self._first_rng
            self.board.order(batch.NEW_GAME)
            start = Position(Game.start(self._terms).play(SetUp()), Palace(usual_kit(), games.rows[0].copy()))
            self._match = Match.from_set_up(start, seed=int(self._first_rng[0]))
            for action in self._actions:
                self._step_in(self._match, action)
        return self._match

    def observe(self, seat: int) -> Observation:
        return self.board.observe(seat)

    def step(self, action: int) -> None:
        """Play an action, which must be lawful."""
        if self._match is None:
            self._actions.append(action)
            self.board.order(action)
        else:
            self._step_in(self._match, action)

    def _step_in(self, match: Match, action: int) -> None:
        ply, seat = self.board.ply(action), self.board.seat
        plan = ply and referee.plan(match.position, seat, intent_of(ply))
        self.board.order(action)
        if ply and plan:
            event = self.board.notes[batch.EVENT]
            verdict = Verdict.COLLAPSE if event == book.COLLAPSED else Verdict.FUMBLE
            mishap = None if event == ply.event else Result(verdict, plan.position.palace)
            match.enter(referee.resolve(plan, mishap))
