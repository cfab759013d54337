"""The commands `palazzo` and `palazzo serve`, which start the server."""

import io
import logging
import re
import sys
import webbrowser
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer
from platformdirs import user_data_path

from palazzo.server.settings import EVERY_ADDRESS, TABLES_PER_DAY, USUAL_PORT, ServerSettings

if TYPE_CHECKING:
    from palazzo.bots.entrant import Entrant

Port = Annotated[
    int | None,
    typer.Option(
        envvar="PALAZZO_PORT", min=0, max=65535, help=f"By default {USUAL_PORT}, or else a free one."
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        envvar="PALAZZO_DATABASE", metavar="URL", help="SQLAlchemy's. By default, SQLite in your data folder."
    ),
]
AllowHost = Annotated[
    list[str] | None,
    typer.Option(
        envvar="PALAZZO_ALLOW_HOST", metavar="NAME", help="A name to answer to, besides this computer's own."
    ),
]
Speed = Annotated[
    float,
    typer.Option(envvar="PALAZZO_SPEED", min=0.25, max=100, help="How fast motion is shown and bots act."),
]
Bots = Annotated[
    list[str] | None,
    typer.Option(metavar="FILE.py:CLASS", help="Offer a bot of your own on the page. Repeat it for more."),
]


def play(
    context: typer.Context,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on your home network join.")] = False,
    lan_address: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="As --lan, with this address or name in links and QR codes."),
    ] = None,
    port: Port = None,
    database: Database = None,
    allow_host: AllowHost = None,
    speed: Speed = 1.0,
    bot: Bots = None,
) -> None:
    """Palazzo Paletti. With no command, opens the game in your browser."""
    if context.invoked_subcommand is None:
        if lan_address is not None and not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9.-]{0,199}", lan_address):
            context.fail("--lan-address takes an IPv4 address or a name, such as 192.168.1.20, with no port.")
        host = EVERY_ADDRESS if lan or lan_address else "127.0.0.1"
        settings = ServerSettings(
            database or _usual_database(),
            host,
            tuple(allow_host or ()),
            speed=speed,
            lan_address=lan_address,
            at_home=True,
            own_bots=_tried(bot or []),
        )
        _run_at_home(settings, port)
        return
    for name in context.params:
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE":
            flag, command = name.replace("_", "-"), context.invoked_subcommand
            context.fail(f"--{flag} does nothing before {command}; a command's flags follow it.")


def serve(
    host: Annotated[str, typer.Option(envvar="PALAZZO_HOST", help="The address to listen on.")] = "127.0.0.1",
    port: Port = None,
    database: Database = None,
    allow_host: AllowHost = None,
    tables_per_day: Annotated[
        int, typer.Option(envvar="PALAZZO_TABLES_PER_DAY", min=1, help="New tables for each client address.")
    ] = TABLES_PER_DAY,
    keep_days: Annotated[
        int | None,
        typer.Option(
            envvar="PALAZZO_KEEP_DAYS", min=1, help="Delete a game so many days after its last change."
        ),
    ] = None,
    speed: Speed = 1.0,
    bot: Bots = None,
    seed: Annotated[
        int | None,
        typer.Option(envvar="PALAZZO_SEED", help="Give every table the same random numbers, for tests."),
    ] = None,
) -> None:
    """Serve the game without opening a browser."""
    hosts = tuple(allow_host or ())
    settings = ServerSettings(
        database or _usual_database(),
        host,
        hosts,
        tables_per_day,
        keep_days,
        speed,
        own_bots=_tried(bot or []),
        seed=seed,
    )
    _run(settings, port, phones=[])


def _tried(texts: list[str]) -> "tuple[Entrant, ...]":
    """The bots that `--bot` names, each loaded once, so that a mistake shows now and not in a game."""
    from palazzo.bots.entrant import Entrant, EntrantError
    from palazzo.server.own_bots.pool import by_name
    from palazzo.server.own_bots.process import BotError, BotProcess
    from palazzo.table.bot_names import OWN
    from palazzo.world.compiled import are_kernels_cached

    try:
        entrants = tuple(map(Entrant.named, texts))
    except EntrantError as error:
        _fail(f"Cannot offer the bot: {error}")
    for name, entrant in by_name(entrants).items():
        title = name.removeprefix(OWN)
        called = "" if title == entrant.label else f' as "{title}"'
        wait = "" if are_kernels_cached() else ", and compiling for about two minutes"
        print(f"Loading {entrant.label}{called}{wait}.", file=sys.stderr)
        process = BotProcess(entrant)
        try:
            process.hand_and_sway()
        except BotError as error:
            _fail(f"Cannot offer the bot: {error}")
        finally:
            process.stop()
    return entrants


def _run_at_home(settings: ServerSettings, port: int | None) -> None:
    """Open the game that is running already, or else start one. Two servers would split a family."""
    from palazzo.cli import running
    from palazzo.server.lan import offered_addresses

    phones = []
    if settings.host == EVERY_ADDRESS and not (phones := offered_addresses(settings)):
        _fail("This computer is on no home network that phones could reach. --lan-address names an address.")
    if port is not None or not running.is_running(settings, USUAL_PORT):
        return _run(settings, port, phones)
    address = f"http://127.0.0.1:{USUAL_PORT}/"
    if settings.own_bots:
        print(f"The game that is running at {address} takes no new bots, so this is a second one.")
        return _run(settings, port, phones)
    print(f"Palazzo Paletti is already running at {address}", flush=True)
    if phones:
        try:
            running.open_to_phones(USUAL_PORT, phones[0])
        except OSError as error:
            _fail(f"It cannot be opened on {phones[0]}: {error}. Stop it, and start again.")
        _show_to_phones(phones, USUAL_PORT)
    webbrowser.open(address)
    return None


def _run(settings: ServerSettings, port: int | None, phones: list[str]) -> None:
    from palazzo.server import listening, run
    from palazzo.server.logs import configure_logs
    from palazzo.server.storage.database import DatabaseError
    from palazzo.world.compiled import are_kernels_cached

    configure_logs(logging.WARNING if settings.at_home else logging.INFO)
    try:
        listener = listening.listen(settings.host, port)
    except OSError as error:
        _fail(f"Cannot listen on {settings.host}, port {port or USUAL_PORT}: {error.strerror or error}")
    bound, here = listener.getsockname()[1], listening.own_address(settings.host)
    address = f"http://{f'[{here}]' if ':' in here else here}:{bound}/"

    def announce() -> None:
        print(f"Palazzo Paletti is at {address} (Ctrl-C stops it)", flush=True)
        if port is None and bound != USUAL_PORT:
            print(f"Its usual port, {USUAL_PORT}, is taken by another program or another game.", flush=True)
        if phones:
            _show_to_phones(phones, bound)
        elif here != settings.host:
            print(f"Others reach it by this computer's name or address, on port {bound}.", flush=True)
        if settings.at_home and not are_kernels_cached():
            print(
                "It is compiling for about two minutes. Play on: the mason moves for the stronger bots.",
                flush=True,
            )
        if settings.at_home:  # a text browser would not return
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    try:
        with suppress(KeyboardInterrupt):
            run.serve(listener, settings, announce)
    except DatabaseError as error:
        _fail(f"Cannot use the database: {error}")


def _show_to_phones(addresses: list[str], port: int) -> None:
    import segno
    from rich.console import Console

    link, *others = (f"http://{address}:{port}/" for address in addresses)
    console, code = Console(), io.StringIO()
    segno.make_qr(link).terminal(code, compact=True)
    try:
        code.getvalue().encode(console.encoding)
    except UnicodeEncodeError:  # as in Windows-1252, which has no block characters
        print(f"On a phone in the same network, open {link} or scan the code on a table's page.")
    else:
        print(f"On a phone in the same network, open {link} or scan this:")
        # The blocks are the light squares, so a white terminal, as on macOS, would show a negative.
        console.out(code.getvalue(), style="bright_white on black", highlight=False, end="")
    if others:
        print(f"If the phone finds nothing there, try {' or '.join(others)} (--lan-address chooses one).")
    sys.stdout.flush()


def _usual_database() -> str:
    from palazzo.server.storage.database import sqlite_url

    try:
        return sqlite_url(user_data_path("palazzo", appauthor=False, ensure_exists=True) / "palazzo.db")
    except (OSError, RuntimeError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else error
        _fail(f"Cannot keep games in your data folder ({cause}). --database names another place.")


def _fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(1)
