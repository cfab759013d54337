"""Structured logs: one JSON object a line on standard error, or coloured text on a terminal."""

import logging
import sys

import structlog
from structlog.typing import Processor

_TABLE_FIELDS = ("table", "kind", "players")  # a library's own `extra` could hold a client's address


def configure_logs(level: int) -> None:
    stamp: list[Processor] = [structlog.stdlib.add_log_level, structlog.processors.TimeStamper(fmt="iso")]
    render: list[Processor] = (
        [structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)]
        if sys.stderr.isatty()
        else [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
    )
    formatter = structlog.stdlib.ProcessorFormatter
    structlog.configure(
        [*stamp, formatter.wrap_for_formatter], logger_factory=structlog.stdlib.LoggerFactory()
    )
    handler = logging.StreamHandler()
    foreign: list[Processor] = [*stamp, structlog.stdlib.ExtraAdder(_TABLE_FIELDS)]
    handler.setFormatter(
        formatter(foreign_pre_chain=foreign, processors=[formatter.remove_processors_meta, *render])
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("palazzo").setLevel(level)
