"""What `palazzo arena` and `palazzo league` share: their options, and the playing of a contest."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer import Option

from palazzo.cli.files import picture_file

if TYPE_CHECKING:
    from rich.table import Table

    from palazzo.arena.contest import Contest
    from palazzo.arena.run import Run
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
Records = Annotated[Path | None, Option(metavar="DIR", help="Add every game's record to this folder.")]
Plot = Annotated[Path | None, Option(metavar="FILE", callback=picture_file, help="Save a plot.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON object.")]
Timing = Annotated[bool, Option("--timing", help="Also show each bot's CPU time a move.")]
Resume = Annotated[bool, Option("--resume", help="Go on with the stopped run of the same command.")]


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


@contextmanager
def played(
    contest: Contest, jobs: int | None, dask: str | None, records: Path | None, resume: bool
) -> Iterator[Tally]:
    """The tally of all the games, or of those that were over when the run was stopped or broke down.

    The caller shows it. Only after that is the command ended, if the run fell short.
    """
    from palazzo.arena.contest import ArenaError
    from palazzo.arena.run import Run
    from palazzo.bots.entrant import EntrantError
    from palazzo.cli.signals import stop_flag

    venue, failure = _venue(contest, jobs, dask), None
    with Run.opened(contest, records, resume) as run:
        tally = run.tally
        with stop_flag() as stop:
            try:
                with venue as opened:
                    _play(run, opened, stop)
            except (ArenaError, EntrantError, OSError) as error:
                if not tally.games:
                    raise
                failure = error
            yield tally
            if not run.is_over:
                advice = " To go on, repeat the command with --resume." if run.can_be_resumed else ""
                print(f"Stopped after {tally.games} of {contest.all_games} games.{advice}", file=sys.stderr)
    if failure:
        raise failure
    if broken := [contest.names[entrant] for entrant in tally.broken]:
        raise ArenaError(f"{' and '.join(broken)} could not play any game to its end")
    if not run.is_over:
        raise typer.Exit(_INTERRUPTED)


def show(tally: Tally, results: dict[str, Any] | Iterable[Table]) -> None:
    """Print the results, as JSON or as tables, and report the faults."""
    from palazzo.arena.report import fault_reports
    from palazzo.cli.tables import print_table

    if isinstance(results, dict):
        print(json.dumps(results), flush=True)
    else:
        for table in results:
            print_table(table, "")
    for report in fault_reports(tally):
        print(report, file=sys.stderr)


def _play(run: Run, venue: Venue, stop: Event) -> None:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=run.tally.contest.all_games, completed=run.tally.games)
        run.play(venue, stop, after_each=lambda: progress.advance(bar))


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
