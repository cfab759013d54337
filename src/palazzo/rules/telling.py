"""A game in plain English."""

from palazzo.rules.columns import ColumnState
from palazzo.rules.game import Game
from palazzo.rules.phase import Phase
from palazzo.rules.terms import Rules

_TO_DO = {
    Phase.TURN: "raise a column or ask for a floor",
    Phase.QUESTION: "accept or challenge",
    Phase.CHALLENGE: "draw one of the asker's columns, or give up",
    Phase.FORFEIT: "name one of the challenger's columns",
    Phase.FLOOR: "lay the floor",
}


def tell_state(game: Game) -> str:
    lines = [tell_status(game), f"Floors laid: {game.floors}"]
    if game.terms.rules is Rules.TOGETHER:
        lines.append(f"Team score: {game.team_score()}")
    else:
        points = (f"{tell_name(game, seat)} {each}" for seat, each in enumerate(game.points()))
        lines += [f"Points on the top: {', '.join(points)}", tell_die(game)]
    for level in (*range(game.floors, -1, -1), None):
        if columns := [_column(game, name) for name in game.terms.columns if game.level(name) == level]:
            where = "Out" if level is None else f"Floor {level}" if level else "Base"
            lines.append(f"{where}: {', '.join(columns)}")
    return "\n".join(f"  {line}" for line in lines)


def tell_status(game: Game) -> str:
    if game.outcome is None:
        if game.phase is Phase.SET_UP:
            return "The palace is not set up yet."
        return f"{' and '.join(tell_name(game, seat) for seat in game.to_act)} to {_TO_DO[game.phase]}."
    toppler, winner = game.outcome.toppled_by, game.outcome.winner
    how = "Standstill." if toppler is None else f"{tell_name(game, toppler)} brought the palace down."
    return how if game.terms.rules is Rules.TOGETHER else f"{how} {tell_name(game, winner)} wins."


def tell_die(game: Game) -> str:
    face = "no colour" if game.die.previous is None else f"{tell_name(game, game.die.previous)}'s colour"
    if game.die.holder is None:
        return "Master builder: nobody yet"
    return f"Master builder: {tell_name(game, game.die.holder)}; the die shows {face}"


def tell_name(game: Game, seat: int | None) -> str:
    return "Nobody" if seat is None else game.terms.players[seat].name or f"Seat {seat}"


def _column(game: Game, name: str) -> str:
    state = game.state(name)
    return f"{name} ({state})" if state in (ColumnState.LOCKED, ColumnState.DEAD) else name
