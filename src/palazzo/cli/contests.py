"""What `palazzo arena` and `palazzo league` share: their options, and the playing of a contest."""

from __future__ import annotations

import json
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer import Option

from palazzo.cli.files import picture_file

if TYPE_CHECKING:
    from rich.table import Table

    from palazzo.arena.contest import Contest
    from palazzo.arena.schedule import Venue
    from palazzo.arena.tally import Tally

BOT_HELP = (
    "random, apprentice, mason, architect, virtuoso, or your own as file.py:Class. "
    "Parameters follow a colon, as in mason:eye=2,hand=3."
)
MOST_GAMES = 10**9
_INTERRUPTED = 130  # as a shell has it

Seed = Annotated[int, Option(metavar="S", help="The same seed gives the same games.")]
World = Annotated[Literal["statics", "physics"], Option(help="What judges a move.")]
Eye = Annotated[float | None, Option(min=0, max=100, metavar="MM", help="Every eye's error.")]
Hand = Annotated[float | None, Option(min=0, max=100, metavar="MM", help="Every hand's error.")]
Sway = Annotated[float | None, Option(min=0, max=100, metavar="MM", help="Added for each level.")]
Seconds = Annotated[float, Option(min=0.1, metavar="T", help="The time for one move.")]
Jobs = Annotated[int | None, Option(min=1, metavar="J", help="Processes; one a core by default.")]
Dask = Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler.")]
Records = Annotated[Path | None, Option(metavar="DIR", help="Save every game's record here.")]
Plot = Annotated[Path | None, Option(metavar="FILE", callback=picture_file, help="Save a plot.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON object.")]
Timing = Annotated[bool, Option("--timing", help="Also show each bot's CPU time a move.")]


@contextmanager
def telling_why(command: str) -> Iterator[None]:
    """End the command with a message, if its contest cannot be played."""
    from palazzo.arena.contest import ArenaError
    from palazzo.bots.entrant import EntrantError

    try:
        yield
    except (ArenaError, EntrantError, OSError) as error:
        print(f"palazzo {command}: {error}", file=sys.stderr)
        raise typer.Exit(1) from None


def play(contest: Contest, games: int, jobs: int | None, dask: str | None, records: Path | None) -> Tally:
    """The tally of all the games, or of those that were over before Ctrl-C."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from palazzo.arena.schedule import results
    from palazzo.arena.tally import Tally

    if records:
        records.mkdir(parents=True, exist_ok=True)
        if any(records.glob("game-*.jsonl")):
            print(f"{records} has earlier games: those with the same numbers are replaced.", file=sys.stderr)
    tally, console = Tally(contest), Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with _venue(contest, jobs, dask) as venue, _stop_on_ctrl_c() as stop, progress:
        for result in progress.track(results(venue, games, stop), games, description="Playing"):
            tally.add(result)
            if records and result.record:
                (records / f"game-{result.number:06}.jsonl").write_bytes(result.record)
    return tally


def show(tally: Tally, results: dict[str, Any] | Iterable[Table]) -> None:
    """Print the results, as JSON or as tables, and report the faults."""
    from rich.console import Console

    from palazzo.arena.report import fault_reports

    if isinstance(results, dict):
        print(json.dumps(results))
    else:
        for table in results:
            Console(markup=False, emoji=False).print(table, "")  # a bot's parameters may hold anything
    for report in fault_reports(tally):
        print(report, file=sys.stderr)


def exit_if_stopped(tally: Tally, games: int) -> None:
    if tally.games < games:
        print(f"Stopped after {tally.games} of {games} games.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED)


def _venue(contest: Contest, jobs: int | None, dask: str | None) -> AbstractContextManager[Venue]:
    from palazzo.arena.contest import ArenaError
    from palazzo.arena.schedule import this_machine
    from palazzo.warm_up import fill_cache

    if dask is None:
        fill_cache()  # or else every process would compile the same
        return this_machine(contest, jobs)
    try:
        from palazzo.arena.cluster import dask_cluster
    except ImportError:
        raise ArenaError("--dask needs Dask: install palazzo with its extra, as palazzo[dask]") from None
    return dask_cluster(contest, dask)


@contextmanager
def _stop_on_ctrl_c() -> Iterator[threading.Event]:
    """A flag, since an exception could strike between two counts of one game."""
    from palazzo.background import STOP_KEYS

    stop = threading.Event()
    before = {each: signal.signal(each, lambda *_: stop.set()) for each in (*STOP_KEYS, signal.SIGTERM)}
    try:
        yield stop
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
