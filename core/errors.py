"""Failures that a user can act on. Each message names the cause and the remedy."""

from __future__ import annotations

from .messages import Message, tr


class MapAssayError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class InputError(MapAssayError):
    """A file or parameter cannot be used as it is."""


class DesignError(MapAssayError):
    """The sample and its design do not allow the estimate or the draw that was asked for."""


class OutputError(MapAssayError):
    """A result cannot be written, or writing it would destroy something."""


class CancelledError(MapAssayError):
    def __init__(self, message: Message | None = None) -> None:
        super().__init__(message or tr("Cancelled. Nothing was written."))
