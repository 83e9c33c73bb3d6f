"""How a long job reports progress, learns of a cancel, and where it may run."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from .errors import cancelled

if TYPE_CHECKING:
    from concurrent.futures import Executor

# More threads would pass 300 MB for little speed, as they queue for Python's interpreter lock.
MOST_THREADS = 4


@dataclass(frozen=True)
class Progress:
    on_progress: Callable[[float], None] = lambda share: None
    is_cancelled: Callable[[], bool] = lambda: False
    threads: int = os.cpu_count() or 1  # with an executor: how many workers it has
    executor: Executor | None = None  # runs raster jobs in place of our own threads

    def check(self) -> None:
        if self.is_cancelled():
            raise cancelled()

    def report(self, share: float) -> None:
        self.check()
        self.on_progress(share)

    def part(self, start: float, end: float) -> Progress:
        """The progress of a step that takes the given stretch of this one."""
        return replace(self, on_progress=lambda share: self.on_progress(start + share * (end - start)))


SILENT = Progress()
