"""How long exporting games takes beside playing them, and whether its memory grows with their number.

python benchmarks/export.py [--games N]
"""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import typer


def run(*arguments: object) -> tuple[float, float]:
    """A whole command's seconds by the wall clock, and its highest resident memory in MB."""
    began, peak = time.perf_counter(), 0
    with psutil.Popen(
        [sys.executable, "-m", "palazzo", *map(str, arguments)], stdout=subprocess.DEVNULL
    ) as job:
        while job.poll() is None:
            with suppress(psutil.Error):  # it has just ended
                peak = max(peak, job.memory_info().rss)
            time.sleep(0.05)
    if job.returncode:
        raise SystemExit(f"palazzo {arguments[0]} failed")
    return time.perf_counter() - began, peak / 2**20


def main(games: int = 2000) -> None:
    """Each command in one process, start-up included. It needs an idle core."""
    with TemporaryDirectory() as folder:
        few, many = Path(folder, "few"), Path(folder, "many")
        playing = "arena", "mason", "mason", "--jobs", 1
        run(
            *playing, "--games", max(games // 4, 1), "--records", few
        )  # also fills the cache of compiled code
        played, _ = run(*playing, "--games", games, "--records", many)
        print(f"playing {games:,} games: {played:.1f} s")
        for table in (Path(folder, "table.csv"), Path(folder, "table.parquet")):
            _, for_few = run("export", few, "-o", table)
            seconds, for_many = run("export", many, "-o", table)
            print(
                f"{table.suffix}: {seconds:.1f} s, {seconds / played:.3f} of that; "
                f"{for_many:.0f} MB, and {for_few:.0f} MB for a quarter of the games"
            )


if __name__ == "__main__":
    typer.run(main)
