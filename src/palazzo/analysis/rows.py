"""A step and its insight as a row: for programs, and in plain English."""

import dataclasses
from typing import Any

from palazzo import intents
from palazzo.analysis.insights import Insight
from palazzo.record.event import event_fields
from palazzo.record.reader import Step
from palazzo.rules.events import Forfeited, SetUp


def row_fields(step: Step, insight: Insight) -> dict[str, Any]:
    better = insight.better and {"intent": type(insight.better).__name__} | dataclasses.asdict(insight.better)
    return {"line": step.line} | event_fields(step.event) | insight._asdict() | {"better": better}


def tell_step(step: Step) -> str:
    event = step.event
    words = [event.name, getattr(event, "column", ""), "(a fumble)" if step.fumble else ""]
    if isinstance(event, Forfeited):
        words.insert(2, "drawn out" if event.drawn else "left dead")
    name = "" if isinstance(event, SetUp) else f"{step.game.terms.players[event.seat].name}: "
    return name + " ".join(filter(None, words))


def tell_insight(insight: Insight) -> str:
    notes = ["Turning point."] if insight.turning_point else []
    return " ".join([*notes, f"Better: {_tell_intent(insight.better)}."] if insight.better else notes)


def _tell_intent(intent: intents.Intent) -> str:
    match intent:
        case intents.Raise(column, x, y):
            return f"raise {column} to ({x:.0f}, {y:.0f})"
        case intents.PutBack(column):
            return f"put {column} back"
        case intents.AskFloor():
            return "ask for a floor"
        case intents.Accept():
            return "accept"
        case intents.Challenge():
            return "challenge"
        case intents.Remove(column) | intents.Forfeit(column, drawn=True):
            return f"draw {column} out"
        case intents.GiveUp():
            return "give up"
        case intents.Forfeit(column):
            return f"leave {column} standing dead"
        case intents.LayFloor(x, y):
            return f"lay the floor at ({x:.0f}, {y:.0f})"
        case intents.DeclineFloor():
            return "lay no floor"
