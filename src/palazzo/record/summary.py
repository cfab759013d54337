"""The state after a record, as `palazzo replay --json` prints it."""

from typing import Any

from palazzo.record.reader import Record
from palazzo.world.palace import Palace


def summary(record: Record) -> dict[str, Any]:
    game = record.game
    columns = {name: {"level": game.level(name), "state": game.state(name)} for name in game.terms.columns}
    return {
        "ending": game.outcome and game.outcome.ending,
        "winner": game.outcome and game.outcome.winner,
        "master_builder": game.die.holder,
        "previous_master_builder": game.die.previous,
        "floors": game.floors,
        "points": list(game.points()),
        "to_act": list(game.to_act),
        "columns": columns,
    } | ({"pieces": _pieces(record.palace)} if record.palace else {})


def _pieces(palace: Palace) -> list[dict[str, Any]]:
    return [
        {
            "id": piece,
            "kind": "column" if palace.kit.is_column(piece) else "floor",
            "level": place.level,
            "mass_g": palace.kit.mass(piece),
            "outline": palace.outline(piece).tolist(),
        }
        for piece, place in palace.places().items()
    ]
