import itertools
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest
from qgis.core import QgsApplication, QgsProcessing, QgsProcessingFeedback


class RecordingFeedback(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.warnings = []
        self.log = []

    def pushWarning(self, warning):  # noqa: N802
        self.warnings.append(warning)

    def pushInfo(self, info):  # noqa: N802
        self.log.append(info)


@dataclass(frozen=True)
class Run:
    outputs: dict[str, Any]
    json: Any
    warnings: list[str]
    log: list[str]


def with_paths_as_text(value):
    if isinstance(value, list):
        return [with_paths_as_text(item) for item in value]
    return str(value) if isinstance(value, Path) else value


@pytest.fixture(scope="session")
def provider(qgis_app, qgis_processing):
    from mapassay.algorithms.provider import MapAssayProvider

    registry = QgsApplication.processingRegistry()
    provider = MapAssayProvider()
    assert registry.addProvider(provider)
    yield provider
    registry.removeProvider(provider)


@pytest.fixture
def run(provider, tmp_path):
    """Run an algorithm as a script would: `run("classareas", MAP=path).json`."""
    import processing

    run_numbers = itertools.count(1)

    def run_algorithm(name, **parameters):
        algorithm = provider.algorithm(name)
        assert algorithm is not None, f"the provider has no algorithm {name!r}"
        parameters.setdefault("OUTPUT", QgsProcessing.TEMPORARY_OUTPUT)
        if algorithm.parameterDefinition("OUTPUT_JSON"):
            parameters.setdefault("OUTPUT_JSON", tmp_path / f"{name}_{next(run_numbers)}.json")
        feedback = RecordingFeedback()
        outputs = processing.run(
            f"mapassay:{name}",
            {key: with_paths_as_text(value) for key, value in parameters.items()},
            feedback=feedback,
        )
        json_path = outputs.get("OUTPUT_JSON")
        figures = json.loads(Path(json_path).read_text(encoding="utf-8")) if json_path else None
        return Run(outputs, figures, feedback.warnings, feedback.log)

    return run_algorithm
