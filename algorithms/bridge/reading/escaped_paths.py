"""GeoPackages with something like %20 in their path.

QGIS has SQLite open a GeoPackage by a URL in which the path is not escaped, so it finds no file, or another.
"""

from __future__ import annotations

import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingUtils

from ..writing.staging import copy_database, failing_as_output
from .sources import is_plain_file
from .vectors import damaged

_ESCAPE = re.compile("%(?=[0-9a-f]{2})", re.IGNORECASE)


def qgis_misreads(path: Path) -> bool:
    return path.suffix.lower() == ".gpkg" and bool(_ESCAPE.search(str(path)))


def openable(value: Any) -> Any:
    """A parameter's value, or the address of a temporary copy if it names such a file."""
    path, bar, layer = value.partition("|") if isinstance(value, str) else ("", "", "")
    if not (is_plain_file(path) and qgis_misreads(Path(path))):
        return value
    copy = Path(QgsProcessingUtils.generateTempFilename(_ESCAPE.sub("_", Path(path).name)))
    try:
        copy_database(Path(path), copy)
    except (OSError, sqlite3.Error) as error:
        raise damaged(Path(path).stem, str(error)) from error
    return f"{copy}{bar}{layer}"


@contextmanager
def place_to_write(staged: Path, target: Path) -> Iterator[Path]:
    """The staged file, which is moved out of the way for the time if QGIS cannot open it where it is."""
    if not qgis_misreads(staged):
        yield staged
        return
    with failing_as_output(target), tempfile.TemporaryDirectory() as folder:
        place = Path(folder, "layers.gpkg")
        if staged.exists():
            shutil.move(staged, place)
        yield place
        shutil.copyfile(place, staged)  # on Windows, a moved file would stay private to its owner
