"""The one window scan behind every raster job: threads, bounded memory, progress and cancelling."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from queue import SimpleQueue
from typing import TypeVar

import numpy as np

from ..progress import Progress
from .source import OpenFiles

Task = TypeVar("Task")
Result = TypeVar("Result")

# More threads would add memory but little speed, as they queue for Python's interpreter lock.
_MOST_THREADS = 8
_TASKS_AHEAD_PER_THREAD = 4
_SECONDS_BETWEEN_CHECKS = 0.1


def scan(
    job: Callable[[Task, OpenFiles], Result], tasks: Sequence[Task], progress: Progress
) -> Generator[Result, None, None]:
    """Run a job on each task, and yield the results in order for the caller to merge.

    A task is a window, with whatever belongs to that window alone. Jobs and tasks are picklable and hold
    no open file, so they can also be sent to another process.
    """
    threads = max(min(progress.threads, _MOST_THREADS, len(tasks)), 1)
    workers = [OpenFiles() for _ in range(threads)]
    idle: SimpleQueue[OpenFiles] = SimpleQueue()
    for files in workers:
        idle.put(files)

    def run(task: Task) -> Result:
        files = idle.get()
        try:
            with np.errstate(all="ignore"):
                result = job(task, files)
            files.release_blocks()
            return result
        finally:
            idle.put(files)

    pool = ThreadPoolExecutor(threads, thread_name_prefix="mapassay")
    ahead = threads * _TASKS_AHEAD_PER_THREAD
    try:
        pending = deque(pool.submit(run, task) for task in tasks[:ahead])
        for done in range(len(tasks)):
            result = _awaited(pending.popleft(), progress)
            pending.extend(pool.submit(run, task) for task in tasks[done + ahead : done + ahead + 1])
            progress.report((done + 1) / len(tasks))
            yield result
    finally:
        for files in workers:
            files.abandoned = True
        pool.shutdown(cancel_futures=True)
        for files in workers:
            files.close()


def _awaited(future: Future[Result], progress: Progress) -> Result:
    while not future.done():
        progress.check()
        wait([future], _SECONDS_BETWEEN_CHECKS)
    return future.result()
