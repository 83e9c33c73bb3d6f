"""Failures that a user can act on. Each has a code, and a message that names the cause and the remedy."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from .messages import Problem

_Error = TypeVar("_Error", bound="MapAssayError")


class MapAssayError(Exception):
    def __init__(self, code: str, template: str, /, **values: Any) -> None:
        self.message = Problem(code, template, **values)
        super().__init__(self.message)

    @classmethod
    def of(cls: type[_Error], problem: Problem) -> _Error:
        return cls(problem.code, problem.template, **problem.values)

    @property
    def code(self) -> str:
        return self.message.code

    @property
    def values(self) -> Mapping[str, Any]:
        return self.message.values

    def __reduce__(self) -> tuple[Any, ...]:
        """An error in a worker process has to travel back whole."""
        return self.of, (self.message,)


class InputError(MapAssayError):
    """A file or parameter cannot be used as it is."""


class DesignError(MapAssayError):
    """The sample and its design do not allow the estimate or the draw that was asked for."""


class OutputError(MapAssayError):
    """A result cannot be written, or writing it would destroy something."""


class CancelledError(MapAssayError):
    """The user stopped the run."""


def cancelled() -> CancelledError:
    return CancelledError("cancelled", "Cancelled. Nothing was written.")
