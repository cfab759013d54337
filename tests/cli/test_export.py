"""`palazzo export`: its rows, its sources, and what it leaves alone."""

import csv
import json
import os
import random
import signal
import subprocess
import sys
from operator import itemgetter
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pyarrow.parquet
import pytest
from typer.testing import CliRunner

from palazzo import BOTS, Match, View
from palazzo.cli import app
from palazzo.export import parquet_file, xlsx_file
from palazzo.export.csv_file import as_cell
from tests.support.sheets import HEADER, OPENING, RAISE, SAMPLE, SET_UP, sample_lines, sheet
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def export(*sources, to="out.csv"):
    return CliRunner().invoke(app, ["export", *map(str, sources), "-o", to], catch_exceptions=False)


def csv_rows():
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def parquet_rows():
    return pyarrow.parquet.read_table("out.parquet").to_pylist()


def workbook_rows(sheet_number):
    """Each cell that is not empty, as its type and its text."""
    with ZipFile("out.xlsx") as book:
        cells = ElementTree.fromstring(book.read(f"xl/worksheets/sheet{sheet_number}.xml"))
    return [
        [(cell.get("t", "n"), "".join(cell.itertext())) for cell in row] for row in cells.findall(".//{*}row")
    ]


def test_a_workbook_has_numbers_as_numbers_and_names_as_text_and_goes_on_in_a_further_sheet(monkeypatch):
    monkeypatch.setattr(xlsx_file, "_SHEET_ROWS", 10)
    Path("a.jsonl").write_bytes(SAMPLE.read_bytes().replace(b"Ada", "{=王}".encode()))
    assert export("a.jsonl", to="out.xlsx").exit_code == 0
    (titles, *first), (again, *second), (_, *lines) = workbook_rows(1), workbook_rows(2), sample_lines()
    assert titles == again
    assert [int(row[1][1]) for row in first + second] == list(range(2, len(lines) + 2))
    x, *_ = lines[1]["places"]["red-thin-1"]
    assert (first[1][3], first[1][7][0], float(first[1][7][1])) == (("inlineStr", "{=王}"), "n", x)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
def test_a_table_has_an_ordinary_files_permissions_or_those_of_the_file_that_it_replaces():
    (ordinary := Path("ordinary")).touch()
    export(SAMPLE)
    assert Path("out.csv").stat().st_mode == ordinary.stat().st_mode
    Path("out.csv").chmod(0o600)
    export(SAMPLE)
    assert Path("out.csv").stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(
    sys.platform == "win32", reason="Windows has neither named pipes as files nor these signals"
)
@pytest.mark.parametrize(("stop", "table"), [("SIGTERM", "out.csv"), ("SIGHUP", "out.xlsx")])
def test_an_export_that_is_stopped_leaves_nothing(stop, table, tmp_path):
    os.mkfifo("endless.jsonl")
    command = [sys.executable, "-m", "palazzo", "export", SAMPLE, "endless.jsonl", "-o", table]
    with (
        subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}) as run,
        Path("endless.jsonl").open("wb"),
    ):
        assert len(list(Path().iterdir())) > 1
        run.send_signal(getattr(signal, stop))
        eventually(run.poll)
    assert [path.name for path in Path().iterdir()] == ["endless.jsonl"]


def test_a_record_gives_a_row_for_each_event_with_its_place_margin_and_outcome(monkeypatch):
    monkeypatch.setattr(parquet_file, "_GROUP_ROWS", 3)
    assert export(SAMPLE, to="out.parquet").exit_code == 0
    rows, (_, *lines), match = parquet_rows(), sample_lines(), Match.load(SAMPLE)
    assert [(row["seat"], row["move"]) for row in rows] == [
        (line.get("seat"), line["event"]) for line in lines
    ]
    first, last = rows[1], rows[-1]
    assert (first["line"], first["name"], first["piece"], first["level"]) == (3, "Ada", "red-thin-1", 1)
    assert [first["x_mm"], first["y_mm"], first["turn_rad"]] == lines[1]["places"]["red-thin-1"]
    assert last["piece"] == lines[-1]["tried"]["column"]
    assert rows[-2]["margin_mm"] == pytest.approx(match.position.margin(), abs=0.01) != first["margin_mm"]
    assert {(row["ending"], row["winner"]) for row in rows} == {("collapse", match.game.outcome.winner)}


def test_a_collapse_has_the_margin_that_was_tried():
    match = Match(seed=1)
    while not match.game.outcome:
        view = View(match.position, match.game.next_seat, 0, random.Random(0))
        match.play(worst := min(view.intents(), key=view.margin))
    match.save("a.jsonl")
    export("a.jsonl", to="out.parquet")
    assert parquet_rows()[-1]["margin_mm"] == pytest.approx(view.margin(worst), abs=0.01)
    assert view.margin(worst) < 0


def test_a_floor_on_nothing_has_no_margin_that_a_workbook_could_hold():
    tried = {"seat": 0, "event": "collapse", "tried": {"place": [900, 0, 0], "level": 2}}
    header, set_up, *_ = sample_lines()
    Path("a.jsonl").write_bytes(sheet(set_up, tried, header=header))
    assert [export("a.jsonl", to=table).exit_code for table in ("out.xlsx", "out.csv")] == [0, 0]
    assert csv_rows()[-1]["margin_mm"] == ""


def test_a_floor_has_the_points_of_the_level_that_it_covers():
    match, rng = Match(seed=1), random.Random(0)
    while match.game.floors < 3:
        before = match.game
        match.play(BOTS["mason"]().choose(View(match.position, before.next_seat, 0, rng)))
    match.save("a.jsonl")
    export("a.jsonl", to="out.parquet")
    laid = parquet_rows()[-1]
    assert (laid["piece"], laid["points"]) == ("floor-3", before.points()[laid["seat"]])
    assert laid["points"] > 0


def test_no_truth_value_is_empty_so_that_pandas_loads_them_as_such():
    Path("unfinished.jsonl").write_bytes(sheet(*OPENING))
    export(SAMPLE, "unfinished.jsonl")
    assert {row[column] for row in csv_rows() for column in ("won", "drawn", "fumble")} == {"True", "False"}


def test_a_game_has_one_row_with_its_players_beginner_and_outcome():
    Path("a.jsonl").write_bytes(sheet(SET_UP, header=HEADER | {"first": 1}))
    export(SAMPLE, "a.jsonl", "--per", "game", to="out.parquet")
    (over, begun), game = parquet_rows(), Match.load(SAMPLE).game
    outcome = "collapse", game.floors, game.outcome.winner, game.outcome.toppled_by
    assert itemgetter("ending", "floors", "winner", "toppled_by")(over) == outcome
    assert over["winner_name"] == over[f"name_{game.outcome.winner}"]
    assert {title: cell for title, cell in begun.items() if cell is not None} == {
        "game": 1,
        "players": 2,
        "name_0": "Ada",
        "name_1": "Léo",
        "first": 1,
        "first_name": "Léo",
        "floors": 1,
        "rules": "palazzo",
        "file": "a.jsonl",
    }


def test_a_seed_is_exact_in_every_format_or_else_left_out():
    longest = 10**15 - 1
    for index, seed in enumerate([0, longest, -longest, longest + 1, None]):
        Match(["=1", "007"], seed=seed).save(f"{index}.jsonl")
    for table in ("out.csv", "out.parquet", "out.xlsx"):
        export("*.jsonl", "--per", "game", to=table)
    assert [row["seed"] for row in parquet_rows()] == [0, longest, -longest, None, None]
    assert [row["seed"] for row in csv_rows()] == ["0", str(longest), str(-longest), "", ""]
    assert ("n", str(longest)) in workbook_rows(1)[2]
    assert itemgetter("name_0", "name_1", "first_name")(csv_rows()[0]) == ("'=1", "'007", "'=1")


def test_a_move_bears_the_name_of_whoever_had_the_seat_then():
    header, *lines = sample_lines()
    former = [{"seat": 0, "name": "=Ann", "until": 3}]
    Path("a.jsonl").write_bytes(sheet(*lines, header=header | {"former_players": former}))
    export("a.jsonl")
    first, *later = (row["name"] for row in csv_rows() if row["seat"] == "0")
    assert (first, set(later)) == ("'=Ann", {"Ada"})


def test_a_score_sheet_has_no_places_but_its_winner_and_points():
    asks = [
        {"seat": 1, "event": "ask-floor"},
        {"seat": 0, "event": "accept"},
        {"seat": 1, "event": "lay-floor"},
    ]
    raises = [(0, "red-thin-1"), (1, "blue-thin-1"), (0, "red-thin-2")]
    lines = [{"seat": seat, "event": "raise", "column": column} for seat, column in raises]
    Path("a.jsonl").write_bytes(sheet(SET_UP, *lines, *asks, RAISE, {"seat": 1, "event": "collapse"}))
    export("a.jsonl")
    *_, laid, raised, fell = rows = csv_rows()
    assert (laid["piece"], laid["floors"], laid["master_builder"]) == ("floor-2", "2", "")
    assert (raised["level"], raised["points"], raised["master_builder"], raised["won"]) == (
        "2",
        "3",
        "0",
        "True",
    )
    assert (fell["name"], fell["winner_name"], fell["won"]) == ("Léo", "Ada", "False")
    assert {row["x_mm"] + row["margin_mm"] for row in rows} == {""}


def test_names_stay_text_in_a_spreadsheet_and_are_unchanged_in_parquet():
    names = ['=HYPERLINK("x"), 2', "李"]
    players = [player | {"name": name} for player, name in zip(HEADER["players"], names, strict=True)]
    Path("@a.jsonl").write_bytes(sheet(*OPENING, header=HEADER | {"players": players}))
    export("@a.jsonl")
    export("@a.jsonl", to="out.parquet")
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbfgame,")
    assert [(row["name"], row["file"]) for row in csv_rows()[1:3]] == [
        (f"'{names[0]}", "'@a.jsonl"),
        ("李", "'@a.jsonl"),
    ]
    assert [row["name"] for row in parquet_rows()[1:3]] == names


def test_only_what_a_spreadsheet_would_misread_gets_an_apostrophe():
    misread = ["+1", "-x", " =1", "\uff1d1", "'t Hart", "007", "1/2", "1e5", "TRUE", "May 5", "#N/A"]
    plain = ["mason 1", "mason:eye=2", "May", "Jean-Luc", "E1", "./1.jsonl", "🙂"]
    assert [as_cell(text) for text in misread + plain] == [f"'{text}" for text in misread] + plain
    assert as_cell("a;=1") == "a;'=1"


def test_folders_and_wildcards_are_read_in_order_and_each_file_once():
    Path("games/old").mkdir(parents=True)
    for name in ("games/b.jsonl", "games/old/c.JSONL", "games/notes.txt", "a[1].txt", "z.txt"):
        Path(name).write_bytes(sheet(SET_UP))
    assert export("a[1].txt", "games", "*.txt").exit_code == 0
    assert [(row["game"], Path(row["file"]).name) for row in csv_rows()] == [
        ("0", "a[1].txt"),
        ("1", "b.jsonl"),
        ("2", "c.JSONL"),
        ("3", "z.txt"),
    ]


def test_a_bad_file_is_named_with_its_line_and_the_others_are_exported():
    Path("bad.jsonl").write_bytes(sheet(SET_UP, RAISE, RAISE))
    Path("good.jsonl").write_bytes(sheet(*OPENING))
    Path("empty").mkdir()
    result = export("bad.jsonl", "none*.jsonl", "empty", "good.jsonl")
    assert (result.exit_code, result.stdout) == (1, "Exported 1 of 4 files to out.csv.\n")
    assert "bad.jsonl, line 4: seat 0 may not act now" in result.stderr
    assert "none*.jsonl, the file cannot be read" in result.stderr
    assert "empty, the folder holds no .jsonl file" in result.stderr
    assert [row["file"] for row in csv_rows()] == ["good.jsonl"] * len(OPENING)


@pytest.mark.parametrize(
    ("source", "table", "cause"),
    [
        ("missing.jsonl", "out.csv", "there is no game to export"),
        ("*", "./out.csv", "out.csv is one of the files to read"),
        (SAMPLE, "out.ods", "the name must end in"),
        (SAMPLE, "nowhere/out.csv", "there is no folder nowhere"),
        (SAMPLE, "out.parquet", "palazzo[parquet]"),
    ],
)
def test_a_failure_says_why_and_changes_no_file(source, table, cause, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    monkeypatch.delitem(sys.modules, parquet_file.__name__)
    Path("out.csv").write_bytes(before := json.dumps(HEADER).encode())
    result = export(source, to=table)
    assert (result.exit_code != 0, cause in result.stderr) == (True, True)
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"out.csv": before}
