"""Sends MMEngine's detail to the log file, and only real warnings to the person."""

import logging
import sys
import warnings
from logging import FileHandler
from typing import TextIO

from mmengine.dist import is_main_process
from mmengine.logging import MMLogger

from mmdet_uav.core.console import say


class _WarningsToConsole(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.seen: set[str] = set()

    @property
    def stream(self) -> TextIO:
        """`MLflowVisBackend` reads this attribute of every handler."""
        return sys.stderr

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        frozen = message.endswith("requires_grad=False")  # One for each tensor, as was asked for.
        if message not in self.seen and not frozen and is_main_process():
            self.seen.add(message)
            say(f"warning: {message}")


def quieten(logger: MMLogger) -> MMLogger:
    """Replace the handler that prints everything to standard output."""
    # What torch says of upstream's calls is nothing that a user can mend.
    warnings.filterwarnings("ignore", r"torch\.meshgrid: |`torch\.cuda\.amp\.|`broadcast_b")
    files = [handler for handler in logger.handlers if isinstance(handler, FileHandler)]
    logger.handlers = [*files, _WarningsToConsole()]
    return logger


def tell(message: str) -> None:
    """Say something to the person, once for all processes, and log it."""
    if is_main_process():
        say(message)
        logger = MMLogger.get_current_instance()
        for handler in logger.handlers:
            if isinstance(handler, FileHandler):
                handler.handle(
                    logger.makeRecord(logger.name, logging.INFO, "", 0, message, (), None)
                )
