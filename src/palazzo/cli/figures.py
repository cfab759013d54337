"""Saves a chart or a plot, whatever the script of the names in it."""

import sys
import warnings
from contextlib import suppress
from pathlib import Path

from matplotlib import font_manager, rc_context
from matplotlib.figure import Figure
from matplotlib.text import Text


def save_figure(figure: Figure, path: Path) -> None:
    """Write a figure in the format that the path's ending names. Raises `OSError`."""
    texts = figure.findobj(Text)
    families, missing = _fonts_for({letter for text in texts for letter in text.get_text()})
    for text in texts:
        text.set_fontfamily([*text.get_fontfamily(), *families])
    # An SVG keeps its text as text, for whatever shows it to draw.
    with warnings.catch_warnings(), rc_context({"svg.fonttype": "none"}):
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        figure.savefig(path)
    if missing and path.suffix.lower() != ".svg":
        letters = " ".join(sorted(missing))
        print(f"{path} has boxes for {letters}: install a font for them, or save as .svg.", file=sys.stderr)


def _fonts_for(letters: set[str]) -> tuple[list[str], set[str]]:
    """The installed font families that supply what the usual font lacks, and the letters that none has."""
    usual = font_manager.get_font(font_manager.findfont(font_manager.FontProperties()))
    missing = {letter for letter in letters if letter.isprintable() and not usual.get_char_index(ord(letter))}
    families = []
    # Matplotlib's own list of fonts is made only once, and would lack one that was installed since.
    for path in sorted(font_manager.findSystemFonts()) if missing else ():
        with suppress(OSError, RuntimeError):  # a font may be damaged, or hold only bitmaps
            font = font_manager.get_font(path)
            if found := {letter for letter in missing if font.get_char_index(ord(letter))}:
                font_manager.fontManager.addfont(path)
                families.append(font.family_name)
                missing -= found
    return families, missing
