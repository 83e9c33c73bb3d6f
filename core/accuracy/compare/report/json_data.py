"""A comparison with a full reference as JSON. Keys are never translated."""

from __future__ import annotations

from dataclasses import asdict

from ....messages import ENGLISH, Language
from ....report.json_values import (
    Json,
    plain_matrix,
    plain_numbers,
)
from ....report.run import Run
from ....sample.summary import DesignSummary
from ...report.json_data import WITHOUT_SAMPLING, accuracy_json
from ..result import ALIGNMENTS, MapComparison


def comparison_json(comparison: MapComparison, run: Run, language: Language = ENGLISH) -> Json:
    hectares, source = comparison.matrix_ha, ALIGNMENTS[comparison.alignment]
    design = DesignSummary("census", (), source, basis=comparison.basis, excluded=comparison.excluded)
    return {
        **accuracy_json(comparison, design, run, language),
        **WITHOUT_SAMPLING,
        "reference": comparison.reference_name,
        "alignment": comparison.alignment,
        "polygons": comparison.polygons,
        "matrix_ha": None if hectares is None else plain_matrix(hectares),
        "map_only_pixels": comparison.map_only_pixels,
        "reference_only_pixels": comparison.reference_only_pixels,
        "excluded_ha": plain_numbers(comparison.excluded_ha),
        "map_classes": dict(comparison.map_classes),
        "reference_classes": dict(comparison.reference_classes),
        "map_grid": asdict(comparison.map_grid),
        "reference_grid": comparison.reference_grid and asdict(comparison.reference_grid),
    }
