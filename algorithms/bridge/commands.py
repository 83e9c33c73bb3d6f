"""Commands as they are typed on this computer."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess  # nosec B404
from collections.abc import Iterable
from pathlib import Path

from qgis.core import QgsApplication


def run_command(algorithm_id: str, arguments: Iterable[str] = ()) -> str:
    words = [launcher(Path(QgsApplication.prefixPath())), "run", algorithm_id, "--", *arguments]
    return " ".join(map(windows_word, words)) if os.name == "nt" else shlex.join(words)


def launcher(prefix: Path) -> str:
    """What starts `qgis_process` for the QGIS that is installed at `prefix`."""
    # The Windows installers put QGIS in apps/qgis or apps/qgis-ltr, and name the launcher after that folder.
    batch_file = prefix.parent.parent / "bin" / f"qgis_process-{prefix.name}.bat"
    if batch_file.is_file():
        return str(batch_file)
    if on_path := shutil.which("qgis_process"):
        # Debian 12's wrapper of this program is broken.
        return "qgis_process.bin" if Path(f"{on_path}.bin").is_file() else "qgis_process"
    return shutil.which("qgis_process", path=prefix / "bin") or "qgis_process"


def windows_word(word: str) -> str:
    """The shell also acts on marks that `subprocess` leaves bare, such as the bar before `layername`."""
    quoted = subprocess.list2cmdline([word])
    if quoted.startswith('"') or not re.search(r"[&|<>^(),;]", word):
        return quoted
    return '"' + re.sub(r"(\\+)$", r"\1\1", quoted) + '"'
