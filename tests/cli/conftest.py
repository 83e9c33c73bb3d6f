import json
import subprocess
from typing import Any, NamedTuple

import pytest


class Finished(NamedTuple):
    code: int
    results: dict[str, Any]
    stderr: str


@pytest.fixture
def qgis_process(tmp_path):
    """Run an algorithm through the real executable. A failed run has no results."""

    def run_algorithm(name, **parameters):
        # A list is passed by repeating the parameter.
        arguments = [
            f"{key}={item}"
            for key, value in parameters.items()
            for item in (value if isinstance(value, list) else [value])
        ]
        process = subprocess.run(
            ["qgis_process", "run", f"mapassay:{name}", "--json", "--", *arguments],
            capture_output=True,
            check=False,
            cwd=tmp_path,
            encoding="utf-8",
            timeout=300,
        )
        results = json.loads(process.stdout)["results"] if process.returncode == 0 else {}
        return Finished(process.returncode, results, process.stderr)

    return run_algorithm
