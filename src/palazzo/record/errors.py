"""What can be wrong with a record."""

from enum import StrEnum
from typing import Self

from palazzo.errors import Reason


class Flaw(StrEnum):
    UNREADABLE = "unreadable"
    COMPRESSED = "compressed"
    OTHER_VERSION = "other-version"
    TOO_LARGE = "too-large"
    BAD_FIELD = "bad-field"
    BAD_PLACES = "bad-places"


class LineError(ValueError):
    """A fault in the line being read, whose number the reader adds."""

    def __init__(self, flaw: Flaw, cause: str) -> None:
        super().__init__(cause)
        self.reason = flaw

    def __reduce__(self) -> tuple[type[Self], tuple[Flaw, str]]:
        """Make the error picklable, so that it can come back from another process."""
        return type(self), (self.reason, str(self))


class RecordError(ValueError):
    """A record that cannot be read or breaks a rule, with its first bad line."""

    def __init__(self, line: int, reason: Flaw | Reason, cause: str) -> None:
        super().__init__(line, reason, cause)
        self.line = line
        self.reason = reason
        self.cause = cause

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class WholeFileError(RecordError):
    """A fault of a whole file, such as its size. Its `line` is 1, and its message names none."""

    def __str__(self) -> str:
        return self.cause
