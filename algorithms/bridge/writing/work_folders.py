"""Hidden folders beside an output. A lock file tells those of a live run from those of a killed one."""

from __future__ import annotations

import secrets
import shutil
from contextlib import ExitStack
from pathlib import Path

from qgis.PyQt.QtCore import QLockFile

_PREFIX = ".mapassay-"
_DIGITS = 12


def unused_name(parent: Path, suffix: str) -> Path:
    """Not by `tempfile`, which on Windows retries a denied folder for hours, and makes one whose files
    only their owner can open.
    """
    return parent / f"{_PREFIX}{secrets.token_hex(_DIGITS // 2)}{suffix}"


def work_folder(parent: Path, clean_up: ExitStack) -> Path:
    _clear_abandoned(parent)
    folder = unused_name(parent, ".part")
    lock = _lock_of(folder)
    is_locked = lock.tryLock(0)  # first, so that no other run ever sees the folder without it
    clean_up.callback(lock.unlock)
    folder.mkdir()  # if both fail, this one says why
    clean_up.callback(shutil.rmtree, folder, ignore_errors=True)
    if not is_locked:
        raise OSError(0, "no lock file")
    return folder


def _clear_abandoned(parent: Path) -> None:
    for folder in parent.glob(f"{_PREFIX}{'[0-9a-f]' * _DIGITS}.part"):
        lock = _lock_of(folder)
        if lock.tryLock(0):
            shutil.rmtree(folder, ignore_errors=True)
            lock.unlock()


def _lock_of(folder: Path) -> QLockFile:
    lock = QLockFile(str(folder.with_suffix(".lock")))
    # Age then counts for nothing: Qt breaks the lock only if its process was on this computer and has ended.
    lock.setStaleLockTime(0)
    return lock
