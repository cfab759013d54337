"""Prints tables as wide as the terminal allows."""

import shutil

from rich.console import Console, RenderableType

_NO_TERMINAL = (10_000, 25)  # columns and lines: in a file or a pipe, a row stays on one line


def print_table(*parts: RenderableType) -> None:
    width, height = shutil.get_terminal_size(_NO_TERMINAL)  # Rich takes a "dumb" terminal for 80 columns
    Console(width=width, height=height, markup=False, emoji=False).print(*parts)  # a name may hold anything
