"""A game in the statics world that compiled code plays alone. Its `Match` is made when asked for."""

from palazzo import referee
from palazzo.env.board import Board, Observation
from palazzo.env.ending import GameEnd
from palazzo.env.settings import Settings
from palazzo.match import Match, enter, match_from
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
    def __init__(self, settings: Settings) -> None:
        self._terms = settings.terms
        self.board = Board(settings.terms, settings.conditions)
        self.board.games.luck[0] = batch.luck_of(None)

    def reset(self, seed: int | None) -> None:
        if seed is not None:
            self.board.games.luck[0] = batch.luck_of(seed)
        self._first_luck = self.board.games.luck[0].copy()
        self._actions: list[int] = []
        self._match: Match | None = None
        self.board.order(batch.NEW_GAME)

    @property
    def ending(self) -> GameEnd | None:
        notes = self.board.notes
        return GameEnd(*notes[batch.ENDING :]) if notes[batch.ENDING] != batch.GOES_ON else None

    @property
    def match(self) -> Match:
        """The same luck and actions make the same game again, and this time it is written down."""
        if self._match is None:
            games = self.board.games
            games.luck[0] = self._first_luck
            self.board.order(batch.NEW_GAME)
            start = Position(Game.start(self._terms).play(SetUp()), Palace(usual_kit(), games.rows[0].copy()))
            self._match = match_from(start, seed=int(self._first_luck[0]))
            for action in self._actions:
                self._step_in(self._match, action)
        return self._match

    def observe(self, seat: int) -> Observation:
        return self.board.observe(seat)

    def step(self, action: int) -> None:
        """The action must be lawful."""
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
            mishap = Result(
                Verdict.COLLAPSE if event == book.COLLAPSED else Verdict.FUMBLE, plan.position.palace
            )
            enter(match, referee.resolve(plan, None if event == ply.event else mishap))
