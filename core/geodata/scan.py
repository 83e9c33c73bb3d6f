"""The one window scan behind every raster job: threads, bounded memory, progress and cancelling."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import closing
from queue import SimpleQueue
from typing import Generic, TypeVar

from ..progress import MOST_THREADS, Progress
from .remote import retrying
from .source import OpenFiles
from .spans import SharedSpans

Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_AHEAD_PER_THREAD = 2
_SECONDS_BETWEEN_CHECKS = 0.1
# Some tenths of a second's work: far more than it costs to send.
_MOST_TASKS_IN_A_BATCH = 64
_BATCHES_AHEAD_PER_WORKER = 2


def scan(
    job: Callable[[Task, OpenFiles], Result], tasks: Sequence[Task], progress: Progress
) -> Generator[Result, None, None]:
    """Run a job on each task, and yield the results in order for the caller to merge.

    A task is a window, with whatever belongs to that window alone. Jobs and tasks are picklable and hold
    no open file, so that they can run on `progress.executor`, in other processes.
    """
    if progress.executor is None:
        return _on_own_threads(job, tasks, progress)
    return _in_batches(job, tasks, progress.executor, progress)


def _on_own_threads(
    job: Callable[[Task, OpenFiles], Result], tasks: Sequence[Task], progress: Progress
) -> Generator[Result, None, None]:
    threads = max(min(progress.threads, MOST_THREADS, len(tasks)), 1)
    spans = SharedSpans()
    workers = [OpenFiles(spans) for _ in range(threads)]
    idle: SimpleQueue[OpenFiles] = SimpleQueue()
    for files in workers:
        idle.put(files)

    def run(task: Task) -> Result:
        files = idle.get()
        try:
            return _run(job, task, files)
        finally:
            idle.put(files)

    pool = ThreadPoolExecutor(threads, thread_name_prefix="mapassay")
    try:
        yield from _in_order(run, tasks, pool, threads * _TASKS_AHEAD_PER_THREAD, progress)
    finally:
        for files in workers:
            files.abandoned = True
        pool.shutdown()
        for files in workers:
            files.close()


def _in_batches(
    job: Callable[[Task, OpenFiles], Result], tasks: Sequence[Task], executor: Executor, progress: Progress
) -> Generator[Result, None, None]:
    ahead = progress.threads * _BATCHES_AHEAD_PER_WORKER
    size = max(min(math.ceil(len(tasks) / ahead), _MOST_TASKS_IN_A_BATCH), 1)
    batches = [_Batch(job, tasks[start : start + size]) for start in range(0, len(tasks), size)]
    with closing(_in_order(_Batch.run, batches, executor, ahead, progress)) as finished:
        for results in finished:
            yield from results


class _Batch(Generic[Task, Result]):
    """A plain class, because Dask would search a list, tuple or dataclass for tasks of its own."""

    def __init__(self, job: Callable[[Task, OpenFiles], Result], tasks: Sequence[Task]) -> None:
        self._job, self._tasks = job, tasks

    def run(self) -> list[Result]:
        with closing(OpenFiles()) as files:
            return [_run(self._job, task, files) for task in self._tasks]


def _run(job: Callable[[Task, OpenFiles], Result], task: Task, files: OpenFiles) -> Result:
    with retrying():
        result = job(task, files)
    files.release_blocks()
    return result


def _in_order(
    work: Callable[[Task], Result], items: Sequence[Task], executor: Executor, ahead: int, progress: Progress
) -> Generator[Result, None, None]:
    """Only `ahead` items are under way at a time, which bounds the results that wait to be merged."""
    pending = deque(executor.submit(work, item) for item in items[:ahead])
    try:
        for done in range(len(items)):
            result = _awaited(pending[0], progress)
            pending.popleft()
            pending.extend(executor.submit(work, item) for item in items[done + ahead : done + ahead + 1])
            progress.report((done + 1) / len(items))
            yield result
    finally:
        for future in pending:
            future.cancel()


def _awaited(future: Future[Result], progress: Progress) -> Result:
    while not future.done():
        progress.check()
        wait([future], _SECONDS_BETWEEN_CHECKS)
    return future.result()
