"""Where a dialog proposes to save what must outlast QGIS's session."""

from __future__ import annotations

import itertools
import os
from pathlib import Path

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QStandardPaths


def documents_folder() -> Path:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(folder) if os.path.isdir(folder) else Path.home()  # noqa: PTH112 - never raises


def unused_path(name: str, folder: Path | None = None) -> Path:
    """Numbered if the name is taken. By default it lies beside the project, if that has been saved."""
    first = Path(folder or QgsProject.instance().homePath() or documents_folder(), name)
    numbered = (first.with_name(f"{first.stem}_{number}{first.suffix}") for number in itertools.count(2))
    paths = itertools.chain([first], numbered)
    return next(path for path in paths if not os.path.exists(path))  # noqa: PTH110 - never raises
