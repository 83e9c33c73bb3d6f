"""The outputs of every algorithm that ends in an error matrix."""

from __future__ import annotations

from typing import Any

from ...core.accuracy.estimate.report.data_tables import outcome_columns, region_columns
from ...core.accuracy.estimate.report.json_data import estimation_json
from ...core.accuracy.estimate.report.page import estimation_html
from ...core.accuracy.estimate.result import Estimation
from ...core.accuracy.estimate.unit_outcomes import UnitOutcomes
from ...core.accuracy.report.data_tables import class_columns, matrix_columns
from ...core.accuracy.result import MapAccuracy
from ...core.accuracy.workbook.books import accuracy_title, accuracy_workbook
from ...core.geodata.lookup import Points
from ...core.geodata.vectors.shapes import Shapes
from ...core.legend import Legend
from ...core.messages import tr
from ...core.report.estimate_cells import leading_figure
from ...core.report.numbers import HECTARES, PERCENT
from ..bridge.reading.inputs import Inputs
from ..bridge.reading.vectors import Features
from ..bridge.writing.layer_writer import LayerData
from ..bridge.writing.outputs import Outputs
from . import styles

_MOST_CLASSES_LOGGED = 20


def write_estimation(estimation: Estimation, inputs: Inputs, outputs: Outputs) -> dict[str, Any]:
    inputs.log(estimation.design.source)
    numbers = write_tables(estimation, "units", inputs, outputs, estimation.has_map)
    areas, absent = estimation.assessment.area_ha or {}, set(estimation.absent_classes)
    for key in [key for key in areas if key not in absent][:_MOST_CLASSES_LOGGED]:
        name, size = estimation.legend.name(key), leading_figure(areas[key], HECTARES)
        inputs.log(tr("Area of {name}: {area}", name=name, area=size))
    outputs.report(estimation, estimation_html, estimation_json)
    return {**numbers, "UNITS": estimation.assessment.units}


def write_tables(
    result: MapAccuracy, counted: str, inputs: Inputs, outputs: Outputs, has_matrix: bool = True
) -> dict[str, Any]:
    overall = result.assessment.overall_accuracy
    inputs.warn([*result.checked.warnings, *result.warnings])
    if overall.defined:
        figure = leading_figure(overall, PERCENT)
        inputs.log(tr("{subject}: {title}", subject=accuracy_title(result), title=figure))
    outputs.table("OUTPUT", class_columns, result, counted)
    if has_matrix:
        outputs.table("OUTPUT_MATRIX", matrix_columns, result, counted)
    outputs.workbook(accuracy_workbook, result, counted, has_matrix)
    return {"OVERALL_ACCURACY": overall.estimate, "OVERALL_ACCURACY_SE": overall.se}


def errors_layer(outcomes: UnitOutcomes, legend: Legend, sample: Features) -> LayerData:
    """The outcome first, then the sample's own columns."""
    columns: dict[str, Any] = outcome_columns(outcomes, legend)
    columns.update(sample.columns(outcomes.row.tolist(), without=columns))
    if not outcomes.located.any():
        return LayerData(columns)
    return LayerData(columns, Points(outcomes.x, outcomes.y, outcomes.crs), styles.by_outcome)


def regions_layer(estimation: Estimation, polygons: Shapes) -> LayerData:
    regions = [region for region in estimation.subregions if region.rows]
    shapes = polygons.collected(region.rows for region in regions)
    return LayerData(region_columns(regions, estimation.legend), shapes, styles.by_accuracy)
