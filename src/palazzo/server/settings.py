"""What the person who starts a server may choose, and the server's own limits."""

from __future__ import annotations

from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # every command loads this file, and `--help` needs no bots
    from palazzo.bots.entrant import Entrant

USUAL_PORT = 8420
EVERY_ADDRESS = "0.0.0.0"
TABLES_PER_DAY = 500

MESSAGES_A_SECOND = 120
MESSAGE_BURST = 400
MOST_REQUEST_BYTES = 256 * 1024
MOST_BOT_PROCESSES = 8  # for own bots; each takes some 200 MB, and its model's
BOT_LOADING_SECONDS = 60  # for an own bot's file and its constructor
BOT_MOVE_SECONDS = 20
BOT_IDLE_SECONDS = 300  # without a move, after which another table may have its process


@dataclass(frozen=True)
class ServerSettings:
    database: str
    host: str = "127.0.0.1"
    allowed_hosts: tuple[str, ...] = ()
    tables_per_day: int = TABLES_PER_DAY
    """How many tables each client address may open in a day."""
    keep_days: int | None = None
    """How many days after its last change a table is deleted. With None, nothing is ever deleted."""
    speed: float = 1.0
    """How many times faster than life motion is shown and bots act."""
    lan_address: str | None = None
    """The address or name to give phones, if the host chose one at the start."""
    at_home: bool = False
    """Whether the server was started as plain `palazzo`, by somebody who sits at this computer."""
    own_bots: tuple[Entrant, ...] = ()
    """The bots to offer beside those of the game."""
    seed: int | None = None
    """Gives every table the same random numbers, for tests."""

    @property
    def fingerprint(self) -> str:
        """A hash that is equal for two servers with the same games, speed and names."""
        return sha256(ascii((self.database, float(self.speed), *self.allowed_hosts)).encode()).hexdigest()
