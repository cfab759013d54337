"""The codes with which a request or a message is refused. The page puts them into words."""

from enum import StrEnum


class Refusal(StrEnum):
    MALFORMED = "malformed"
    STALE = "stale"
    NOT_YOUR_SEAT = "not-your-seat"
    SEAT_TAKEN = "seat-taken"
    NOT_AWAY_LONG = "not-away-long"
    HAND_BUSY = "hand-busy"
    BY_HAND = "by-hand"
    NO_COACH = "no-coach"
    NO_SUCH_BOT = "no-such-bot"
    NO_SUCH_TABLE = "no-such-table"
    TOO_BIG = "too-big"
    TOO_FAST = "too-fast"
    TOO_MANY_TABLES = "too-many-tables"
    SERVER_FULL = "server-full"
    FOREIGN_SITE = "foreign-site"
    NO_NETWORK = "no-network"
    NOT_COMPILED = "not-compiled"
    STORAGE = "storage"
    FAILURE = "failure"


class RefusedError(Exception):
    """A request or a message was refused, and has changed nothing."""

    def __init__(self, reason: Refusal, detail: str) -> None:
        super().__init__(reason, detail)  # both, so that it can come back from another process
        self.reason = reason

    def __str__(self) -> str:
        return str(self.args[1])
