"""Drake's warnings, which it writes to a log."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def logged_warnings(found: list[str]) -> Iterator[None]:
    """Meanwhile each distinct warning goes to `found`, and nothing is printed."""

    def divert(record: logging.LogRecord) -> bool:
        message = record.getMessage()
        # Every floor brings a warning about deformable bodies, which no rig has.
        if record.levelno >= logging.WARNING and "deformable contact" not in message and message not in found:
            found.append(message)
        return False

    logger = logging.getLogger("drake")
    logger.addFilter(divert)
    try:
        yield
    finally:
        logger.removeFilter(divert)
