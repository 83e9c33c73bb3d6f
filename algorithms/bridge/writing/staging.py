"""Files are written beside their destination and moved into place only when all are complete."""

from __future__ import annotations

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from qgis.PyQt.QtCore import QLockFile

from ....core.errors import OutputError
from .work_folders import unused_name, work_folder

_SECONDS_TO_WAIT_FOR_A_LOCK = 2
_SPARE_BYTES = 1 << 16
# Left over from an earlier file, these would describe the new one wrongly.
_SIDECARS = {
    ".shp": (".dbf", ".shx", ".qix", ".sbn", ".sbx", ".prj", ".cpg"),
    ".tif": (".tif.aux.xml", ".tif.ovr", ".tif.msk"),
    ".tiff": (".tiff.aux.xml", ".tiff.ovr", ".tiff.msk"),
    ".csv": (".csvt",),
    ".gpkg": (".gpkg-wal", ".gpkg-shm"),
}


class Staging:
    def __init__(self) -> None:
        self._staged: dict[Path, Path] = {}
        self._updated: dict[Path, list[int]] = {}  # with the state in which each was copied
        self._new_folders: list[Path] = []
        self._set_aside: list[Path] = []
        self._work_folders = ExitStack()

    def reserve(self, target: Path) -> None:
        """Fails at once, before the work, if nothing can be written there."""
        if target not in self._staged:
            with failing_as_output(target):
                if target.is_dir():
                    raise IsADirectoryError(0, "Is a directory")
                if target.exists() and not os.access(target, os.W_OK):
                    raise PermissionError(0, "Read-only file")  # moving it aside would still succeed
                self._new_folders += [folder for folder in reversed(target.parents) if not folder.exists()]
                target.parent.mkdir(parents=True, exist_ok=True)
                self._staged[target] = work_folder(target.parent, self._work_folders) / target.name
                if not _is_geopackage(target):  # which is updated where it is
                    for file in filter(Path.is_file, [target, *_sidecars(target)]):
                        _refuse_if_in_use(file)
                elif _state(target):
                    with connect(target) as database:
                        database.execute("BEGIN IMMEDIATE")  # fails if another program is writing

    def path(self, target: Path) -> Path:
        """An existing GeoPackage is copied first, so that it keeps its other layers."""
        self.reserve(target)
        staged = self._staged[target]
        if _is_geopackage(target) and _state(target) and not staged.exists():
            with _turn_at(target), failing_as_output(target):
                copy_database(target, staged)
                self._updated[target] = _state(target)
        return staged

    def side_files(self) -> list[Path]:
        """The files beside the targets that a commit would replace or remove."""
        return [file for target in self._staged for file in self._in_the_way(target) if file != target]

    def commit(self) -> None:
        with ExitStack() as turns:
            for target in {path.resolve() for path in self._staged if _is_geopackage(path)}:
                turns.enter_context(_turn_at(target))
            self._check()
            self._replace()

    def _check(self) -> None:
        for target, staged in self._staged.items():
            with failing_as_output(target):
                if _is_geopackage(target) and staged.exists():
                    _end_logging_ahead(staged)
                for file in staged.parent.iterdir():
                    _check_room_after(file)
                if target in self._updated:
                    with connect(target) as database:
                        database.execute("BEGIN EXCLUSIVE")  # fails if it is locked
                # One that was not there to copy must still not be there.
                is_written = _is_geopackage(target) and staged.exists()
                if is_written and _state(target) != self._updated.get(target, []):
                    raise _changed(target)

    def _replace(self) -> None:
        with ExitStack() as undo:
            for target, staged in self._staged.items():
                if target not in self._updated:
                    with failing_as_output(target):
                        self._move_into_place(staged, target, undo)
            for target in self._updated:
                with failing_as_output(target):
                    self._update(target, undo)
            undo.pop_all()
        for folder in self._set_aside:
            shutil.rmtree(folder, ignore_errors=True)

    def _move_into_place(self, staged: Path, target: Path, undo: ExitStack) -> None:
        def move(file: Path, place: Path) -> None:
            file.replace(place)
            undo.callback(_move_back, place, file)

        earlier = self._in_the_way(target)
        if earlier:
            folder = self._folder_for_earlier(target)
            for file in earlier:
                move(file, folder / file.name)
        for file in list(staged.parent.iterdir()):
            move(file, target.with_name(file.name))

    def _in_the_way(self, target: Path) -> list[Path]:
        names = [file.name for file in self._staged[target].parent.iterdir()]
        if not names or target in self._updated:
            return []
        return [file for file in {*map(target.with_name, names), *_sidecars(target)} if file.is_file()]

    def _update(self, target: Path, undo: ExitStack) -> None:
        """SQLite does the copying, whole or not at all, as the GeoPackage may be open in QGIS."""
        staged = self._staged[target]
        if target == list(self._updated)[-1]:  # nothing can fail after it
            copy_database(staged, target)
            return
        # Not in the work folder, which the next run clears away if this one is killed.
        earlier = self._folder_for_earlier(target) / target.name
        try:
            copy_database(target, earlier)
            copy_database(staged, target)
        except (OSError, sqlite3.Error):
            earlier.unlink(missing_ok=True)
            raise
        undo.callback(self._restore, earlier, target)

    def _restore(self, earlier: Path, target: Path) -> None:
        with suppress(OSError, sqlite3.Error):
            self._staged[target].unlink()  # makes room for SQLite's journal
            copy_database(earlier, target)
            earlier.unlink()

    def _folder_for_earlier(self, target: Path) -> Path:
        """Cleaning up spares it if what it holds cannot be put back."""
        folder = unused_name(target.parent, ".earlier")
        folder.mkdir()
        self._set_aside.append(folder)
        return folder

    def clean_up(self) -> None:
        self._work_folders.close()
        for folder in (*self._set_aside, *reversed(self._new_folders)):
            with suppress(OSError):  # it stays if anything was put in it
                folder.rmdir()


def cannot_write(target: Path | str, cause: str) -> OutputError:
    return OutputError(
        "cannot_write",
        "'{path}' cannot be written. Check that the folder can be written to, that the disk has room "
        "and that no other program has the file open. ({cause})",
        path=str(target),
        cause=cause,
    )


@contextmanager
def failing_as_output(target: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise cannot_write(target, getattr(error, "strerror", None) or str(error)) from error


def _is_geopackage(path: Path) -> bool:
    return path.suffix.lower() == ".gpkg"


def _sidecars(target: Path) -> list[Path]:
    return [target.with_name(target.stem + suffix) for suffix in _SIDECARS.get(target.suffix.lower(), ())]


def _refuse_if_in_use(file: Path) -> None:
    """Windows cannot rename an open file, even to its own name. Elsewhere this does nothing."""
    try:
        file.rename(file)
    except PermissionError as error:
        raise OutputError(
            "file_in_use",
            "'{path}' is open or protected, so it cannot be replaced. Remove its layer from the QGIS "
            "project and close it in other programs, or choose another name.",
            path=str(file),
        ) from error


def _changed(target: Path) -> OutputError:
    return OutputError(
        "output_changed",
        "'{path}' was changed while the output was being written, and that change "
        "would be lost. Run this again.",
        path=str(target),
    )


@contextmanager
def _turn_at(target: Path) -> Iterator[None]:
    """Keeps other runs, in any process, from writing between our look at a file and our use of it."""
    lock = QLockFile(str(target.with_name(f".{target.name}.lock")))
    if not lock.tryLock(1000 * _SECONDS_TO_WAIT_FOR_A_LOCK):
        is_taken = lock.error() == QLockFile.LockError.LockFailedError
        raise cannot_write(target, "locked by another run" if is_taken else "no lock file")
    try:
        yield
    finally:
        lock.unlock()


def _check_room_after(file: Path) -> None:
    """Several of GDAL's writers say nothing when the disk fills up. A file that can still grow is whole."""
    size = file.stat().st_size
    with file.open("ab") as end:
        end.write(bytes(_SPARE_BYTES))
    os.truncate(file, size)


def _state(database: Path) -> list[int]:
    """Changes with every commit. An empty log, which a reader may leave, does not count."""
    files = filter(Path.exists, (database, database.with_name(f"{database.name}-wal")))
    return [
        part for stat in map(Path.stat, files) if stat.st_size for part in (stat.st_size, stat.st_mtime_ns)
    ]


def _end_logging_ahead(path: Path) -> None:
    """QGIS leaves a GeoPackage in SQLite's WAL mode, in which even a reader makes files beside it."""
    with suppress(sqlite3.OperationalError), connect(path) as database:
        database.execute("PRAGMA journal_mode = DELETE")


def _move_back(file: Path, place: Path) -> None:
    with suppress(OSError):
        file.replace(place)


def connect(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=_SECONDS_TO_WAIT_FOR_A_LOCK))


def copy_database(source: Path, copy: Path) -> None:
    def give_up_if_locked(status: int, remaining: int, total: int) -> None:
        if status & 0xFF in (5, 6):  # SQLITE_BUSY and SQLITE_LOCKED
            raise sqlite3.OperationalError("database is locked")

    with connect(source) as reader, connect(copy) as writer:
        reader.backup(writer, progress=give_up_if_locked)
