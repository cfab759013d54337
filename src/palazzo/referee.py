"""Joins the rules to the world: an intent becomes a move, and the world's verdict an event."""

import dataclasses
import random
from typing import NamedTuple

from palazzo import intents
from palazzo.errors import Reason, UnlawfulError
from palazzo.position import Position
from palazzo.rules import events, lawful
from palazzo.rules.phase import Phase
from palazzo.world.motion import Motion
from palazzo.world.moves import Draw, Lay, Mishap, Move, Result, Verdict, World, stages
from palazzo.world.statics import floor_at, floor_fits, spot_at


class Plan(NamedTuple):
    """A lawful intent, before the world has had its say."""

    position: Position
    seat: int
    success: events.Event
    move: Move | None = None
    """The move of a piece; None if no piece moves, or if a hand has yet to choose the move."""
    abandoned: events.Event | None = None
    """What a fumble counts as (rule 6.6). A fumbled floor is no event: it is laid again."""


class Resolution(NamedTuple):
    """What came of a plan."""

    event: events.Event
    position: Position
    fumble: bool
    tried: Move | None
    """The move that brought the palace down, if one did."""
    motion: Motion | None
    mishap: Mishap | None
    struck: tuple[str, ...]


def plan(position: Position, seat: int, intent: intents.Intent) -> Plan:
    """Check an intent and work out its move. Raises `UnlawfulError` if it is forbidden or does not fit."""
    game, palace, event = position.game, position.palace, _hoped_for(seat, intent)
    lawful.check(game, event)
    match intent:
        case intents.Raise(column, x, y):
            spot = spot_at(palace, column, x, y)
            lawful.check_higher(game, column, spot.level)
            event = events.Raised(seat, column, spot.level)
            return Plan(position, seat, event, Draw(column, spot), events.Abandoned(seat, column))
        case intents.Remove(column):
            return plan_draw(position, seat, column)
        case intents.Forfeit(column, drawn) if drawn:
            return plan_draw(position, seat, column)
        case intents.LayFloor(x, y, yaw):
            return Plan(position, seat, event, Lay(floor_at(palace, x, y, float(yaw))))
        case intents.DeclineFloor() if floor_fits(palace):
            raise UnlawfulError(Reason.FLOOR_FITS, f"{palace.next_floor} has a place where it would stand")
    return Plan(position, seat, event)


def plan_draw(position: Position, seat: int, column: str) -> Plan:
    """What taking hold of a column commits a player to. A raise still lacks its spot."""
    success: events.Event
    abandoned: events.Event
    match position.game.phase:
        case Phase.CHALLENGE:
            success, abandoned = events.Removed(seat, column), events.GaveUp(seat)
        case Phase.FORFEIT:
            success, abandoned = events.Forfeited(seat, column, True), events.Forfeited(seat, column, False)
        case _:
            success, abandoned = events.Raised(seat, column), events.Abandoned(seat, column)
    lawful.check(position.game, success)
    return Plan(position, seat, success, Draw(column), abandoned)


def plan_lay(position: Position, seat: int) -> Plan:
    """The plan to lay a floor whose place the player's hand has yet to find."""
    lawful.check(position.game, events.Laid(seat))
    return Plan(position, seat, events.Laid(seat))


def resolve(plan: Plan, result: Result | None = None) -> Resolution | None:
    """The event that a world's result makes of a plan; None if the move is to be made again.

    With no result, all went as planned. That is always so for a plan that moves no piece.
    """
    game, palace = plan.position.game, plan.position.palace
    if result is None:
        result = Result(Verdict.STOOD, stages(palace, plan.move)[-1] if plan.move else palace)
    event: events.Event | None
    match result.verdict:
        case Verdict.STOOD if isinstance(plan.success, events.Raised):
            event = dataclasses.replace(plan.success, level=result.palace[plan.success.column].level)
        case Verdict.STOOD:
            event = plan.success
        case Verdict.COLLAPSE if game.phase is not Phase.SET_UP:  # where nothing counts yet (rule 2.3)
            event = events.Collapsed(plan.seat)
        case _:
            event = plan.abandoned
    if event is None:
        return None
    tried = (result.made or plan.move) if result.verdict is Verdict.COLLAPSE else None
    position = Position(game.play(event), result.palace)
    is_fumble = result.verdict is Verdict.FUMBLE
    return Resolution(event, position, is_fumble, tried, result.motion, result.mishap, result.struck)


def assume(plan: Plan) -> Resolution:
    """What comes of a plan if all goes well."""
    resolution = resolve(plan)
    assert resolution is not None
    return resolution


def attempt(
    plan: Plan, world: World, hand: float, rng: random.Random, sway: float = 0.0
) -> Resolution | None:
    """Carry out a plan at once, with the errors that `World.perform` takes."""
    return resolve(plan, plan.move and world.perform(plan.position.palace, plan.move, hand, rng, sway))


def _hoped_for(seat: int, intent: intents.Intent) -> events.Event:
    match intent:
        case intents.Raise(column):
            return events.Raised(seat, column)
        case intents.PutBack(column):
            return events.Abandoned(seat, column)
        case intents.AskFloor():
            return events.Asked(seat)
        case intents.Accept():
            return events.Accepted(seat)
        case intents.Challenge():
            return events.Challenged(seat)
        case intents.Remove(column):
            return events.Removed(seat, column)
        case intents.GiveUp():
            return events.GaveUp(seat)
        case intents.Forfeit(column, drawn):
            return events.Forfeited(seat, column, bool(drawn))
        case intents.LayFloor():
            return events.Laid(seat)
        case intents.DeclineFloor():
            return events.Declined(seat)
    raise TypeError(f"{intent!r} is not an intent, such as Raise or AskFloor")
