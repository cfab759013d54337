"""`palazzo arena`."""

import json
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from palazzo.cli.files import picture_file

if TYPE_CHECKING:
    from palazzo.arena.contest import Contest
    from palazzo.arena.schedule import Venue
    from palazzo.arena.tally import Tally

_INTERRUPTED = 130  # as a shell has it


def arena(
    bots: Annotated[list[str], Argument(metavar="BOT BOT [BOT [BOT]]", help="A name, or file.py:Class.")],
    games: Annotated[int, Option(min=1, max=10**9, metavar="N", help="How many games.")] = 100,
    seed: Annotated[int, Option(metavar="S", help="The same seed gives the same games.")] = 0,
    world: Annotated[Literal["statics", "physics"], Option(help="What judges a move.")] = "statics",
    eye: Annotated[float | None, Option(min=0, max=100, metavar="MM", help="Every eye's error.")] = None,
    hand: Annotated[float | None, Option(min=0, max=100, metavar="MM", help="Every hand's error.")] = None,
    sway: Annotated[float | None, Option(min=0, max=100, metavar="MM", help="Added for each level.")] = None,
    seconds: Annotated[float, Option(min=0.1, metavar="T", help="The time for one move.")] = 10.0,
    jobs: Annotated[int | None, Option(min=1, metavar="J", help="Processes; one a core by default.")] = None,
    dask: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler.")] = None,
    records: Annotated[Path | None, Option(metavar="DIR", help="Save every game's record here.")] = None,
    plot: Annotated[Path | None, Option(metavar="FILE", callback=picture_file, help="Save a plot.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play bots against each other, with seats rotated: random, apprentice, mason, architect, or your own."""
    if not 2 <= len(bots) <= 4:
        raise typer.BadParameter(f"a game takes 2 to 4 bots, not {len(bots)}")
    from palazzo.arena.contest import ArenaError, Contest
    from palazzo.arena.tally import Tally
    from palazzo.bots.entrant import Entrant, EntrantError

    try:
        entrants = [Entrant.named(bot) for bot in bots]
        tally = Tally(
            Contest(entrants, seed, world, eye, hand, sway, seconds, keeps_records=records is not None)
        )
        if records:
            records.mkdir(parents=True, exist_ok=True)
        with _venue(tally.contest, jobs, dask) as venue, _stop_on_ctrl_c() as stop:
            _play(venue, games, stop, tally, records)
        _show(tally, as_json, plot)
    except (ArenaError, EntrantError, OSError) as error:
        print(f"palazzo arena: {error}", file=sys.stderr)
        raise typer.Exit(1) from None
    if tally.games < games:
        print(f"Stopped after {tally.games} of {games} games.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED)


def _venue(contest: "Contest", jobs: int | None, dask: str | None) -> AbstractContextManager["Venue"]:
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


def _play(venue: "Venue", games: int, stop: threading.Event, tally: "Tally", records: Path | None) -> None:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from palazzo.arena.schedule import results

    console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(" v ".join(tally.contest.names), total=games)
        for result in results(venue, games, stop):
            tally.add(result)
            if records and result.record:
                (records / f"game-{result.number:06}.jsonl").write_bytes(result.record)
            progress.advance(bar)


def _show(tally: "Tally", as_json: bool, plot: Path | None) -> None:
    from rich.console import Console

    from palazzo.arena.report import fault_reports, tables

    if as_json:
        print(json.dumps(tally.to_fields()))
    else:
        for table in tables(tally):
            Console().print(table, "")
    for report in fault_reports(tally):
        print(report, file=sys.stderr)
    if plot:
        from palazzo.arena.plot import save_plot

        save_plot(tally, plot)
