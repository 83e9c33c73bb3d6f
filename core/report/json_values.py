"""What every report's JSON shares: plain values at full precision, and their text."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from ..geodata.counting.class_areas import AreaBasis
from ..legend import Legend
from ..messages import Language, Problem
from ..survey.estimate import Confidence, Estimate
from .markup import writable
from .run import Run

FORMAT = 1
Json = dict[str, Any]


def estimate_json(figure: Estimate) -> Json:
    names = ("estimate", "se", "margin", "lower", "upper")
    return {name: plain(getattr(figure, name)) if figure.defined else None for name in names}


def run_json(run: Run) -> Json:
    return {
        "inputs": dict(run.inputs),
        "seed": plain_count(run.seed),
        "versions": dict(run.versions),
        "date": run.date,
        "command": run.command,
    }


def json_text(data: Json) -> str:
    """Strict JSON, with a line for each figure and each matrix row."""
    return writable(_indented(data, "")) + "\n"


def _indented(value: Any, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict) and any(isinstance(item, (dict, list)) for item in value.values()):
        lines = [f"{inner}{_one_line(str(key))}: {_indented(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], (dict, list)):
        return "[\n" + ",\n".join(inner + _indented(item, inner) for item in value) + f"\n{indent}]"
    return _one_line(value)


def _one_line(value: Any) -> str:
    separators = ("," if isinstance(value, list) else ", ", ": ")
    return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=separators)


def preamble(warnings: Iterable[Problem], language: Language) -> Json:
    return {"format": FORMAT, "warnings": [language.text(warning) for warning in warnings]}


def estimates_json(figures: Mapping[str, Estimate] | None) -> Json | None:
    return None if figures is None else {key: estimate_json(figure) for key, figure in figures.items()}


def plain(value: float | None) -> float | None:
    return float(value) if value is not None and math.isfinite(value) else None


def plain_numbers(values: Mapping[str, float] | None) -> Json | None:
    return None if values is None else {key: plain(value) for key, value in values.items()}


def plain_count(value: float | None) -> float | None:
    return int(value) if value is not None and value % 1 == 0 else plain(value)


def plain_counts(values: Mapping[str, int]) -> dict[str, int]:
    return {key: int(value) for key, value in values.items()}


def plain_matrix(values: np.ndarray) -> list[list[float | None]]:
    # Most cells of a large matrix are 0, and one shared object for them saves hundreds of megabytes.
    cells = np.full(values.shape, 0.0, dtype=object)
    filled = values != 0
    cells[filled] = [plain(value) for value in values[filled].tolist()]
    rows: list[list[float | None]] = cells.tolist()
    return rows


def count_matrix(counts: np.ndarray) -> list[list[float | None]]:
    whole = counts.astype(np.int64)
    return list(whole.tolist()) if np.array_equal(whole, counts) else plain_matrix(counts)


def legend_json(legend: Legend, classes: tuple[str, ...]) -> Json:
    return {
        "names": {key: legend.name(key) for key in classes},
        "colors": {key: legend.color(key) for key in classes},
    }


def basis_json(basis: AreaBasis) -> Json:
    return {"method": basis.method, "crs": basis.crs_name, "cell_m2": plain(basis.cell_m2)}


def confidence_json(confidence: Confidence) -> Json:
    return {"level": float(confidence.level), "z": confidence.z, "interval": confidence.interval}
