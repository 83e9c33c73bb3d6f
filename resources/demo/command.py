"""Algorithms run the way a shell script would run them."""

import json
import subprocess
from pathlib import Path
from typing import Any


def command_line(algorithm: str, parameters: dict[str, object]) -> list[str]:
    arguments = [
        f"{name}={item}"
        for name, value in parameters.items()
        for item in (value if isinstance(value, list) else [value])
    ]
    return ["qgis_process", "run", algorithm, "--json", "--", *arguments]


def run(name: str, report: Path, **parameters: object) -> dict[str, Any]:
    """Run an algorithm, write its report, and return the report's figures."""
    figures = report.with_suffix(".json")
    command = command_line(f"mapassay:{name}", {**parameters, "OUTPUT_HTML": report, "OUTPUT_JSON": figures})
    process = subprocess.run(command, capture_output=True, check=False, encoding="utf-8")
    if process.returncode != 0:
        raise SystemExit(f"mapassay:{name} failed:\n{process.stderr}")
    return json.loads(figures.read_text(encoding="utf-8"))
