"""Packs the Python modules that the site loads, compiled. `web/site/pack.mjs` runs it inside Pyodide.

Only the modules that starting the host imports are packed, and those in `_IMPORTED_LATER`. Whole
libraries would take the download far past 10 MB.
"""

import marshal
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from typing import Any

_ENCODINGS = ["ascii", "cp1252", "cp437", "latin_1", "utf_8_sig"]
_ENCODINGS += [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]
_IMPORTED_LATER = [
    *(f"encodings.{name}" for name in _ENCODINGS),  # for a record as somebody has saved it
    *("compression.zstd", "pyodide._package_loader"),  # for unpacking the archive
    *("importlib.readers", "importlib.resources._adapters"),  # for the kit and the puzzles
]
_DATA = (".json", ".jsonl", ".npy")
_PYC_HEADER = MAGIC_NUMBER + bytes(12)  # no source file, so no time or size of one


def pack(package: Path, folder: Path) -> None:
    """Write the standard library's share as a zip, with which Python starts, and the rest as one archive."""
    for name in ("palazzo.browser.routes", *_IMPORTED_LATER):
        import_module(name)
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    by_path = dict(sorted({spec.origin: spec for spec in specs if spec and spec.has_location}.items()))
    standard = [spec for path, spec in by_path.items() if ".zip/" in path]
    others = [spec for path, spec in by_path.items() if ".zip/" not in path]
    with zipfile.ZipFile(folder / "standard.zip", "w") as archive:
        for path, content in map(_file_of, standard):
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, 9)
    with tarfile.open(folder / "packages.zst", "w:zst", level=19) as tar:  # type: ignore[call-overload]
        for path, content in (*map(_file_of, others), *_data_files(package)):
            entry = tarfile.TarInfo(path)
            entry.size = len(content)
            tar.addfile(entry, BytesIO(content))


def _file_of(spec: Any) -> tuple[str, bytes]:
    """The path in an archive, and the bytecode or machine code, of the module that has a spec."""
    origin = Path(spec.origin)
    depth = spec.name.count(".") + (2 if origin.stem == "__init__" else 1)
    path = Path(*origin.parts[-depth:])
    if origin.suffix == ".so":
        return str(path), origin.read_bytes()
    code = compile(spec.loader.get_source(spec.name), path, "exec", dont_inherit=True, optimize=2)
    return str(path.with_suffix(".pyc")), _PYC_HEADER + marshal.dumps(code)


def _data_files(package: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(package.rglob("*")):
        if path.suffix in _DATA:
            yield str(path.relative_to(package.parent)), path.read_bytes()
