"""The inputs, versions and command that repeat a run."""

from __future__ import annotations

from datetime import date

import numpy as np
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsProcessing, QgsProcessingParameterDefinition

from ....core.geodata.gdal_calls import gdal_version
from ....core.report.run import Run
from ..about import plugin_version
from ..commands import run_command
from ..language import say
from ..reading.inputs import Inputs
from ..reading.loaded_layers import LAYER_TYPES, ask, shown_source
from ..reading.sources import public_source


def describe_run(inputs: Inputs) -> Run:
    shown, words = {}, []
    for definition in inputs.algorithm.parameterDefinitions():
        name = definition.name()
        values = _values(inputs, definition)
        words += [f"{name}={value}" for value in values]
        if values and not definition.isDestination():
            remarks = map(say, inputs.remarks.get(name, ()))
            shown[name] = " — ".join([", ".join(values), *remarks])
    versions = {
        "MapAssay": plugin_version(),
        "QGIS": Qgis.QGIS_VERSION,
        "GDAL": gdal_version(),
        "NumPy": np.__version__,
    }
    command = run_command(inputs.algorithm.id(), words)
    title = inputs.text("TITLE") if inputs.declares("TITLE") and inputs.given("TITLE") else ""
    unit = inputs.choice("AREA_UNIT") if inputs.declares("AREA_UNIT") and inputs.given("AREA_UNIT") else "ha"
    return Run(shown, versions, command, date.today().isoformat(), inputs.used_seed, title, unit)


def _values(inputs: Inputs, definition: QgsProcessingParameterDefinition) -> list[str]:
    name = definition.name()
    if not inputs.given(name):
        return []
    value = inputs.value(name)
    if definition.isDestination():
        if value == QgsProcessing.TEMPORARY_OUTPUT or value.startswith("memory:"):
            return [f"{name.lower()}.{definition.defaultFileExtension()}"]
        return [public_source(value, inputs.context) if ":" in value[2:] else value]
    if definition.type() in LAYER_TYPES:
        return [ask(shown_source, inputs, name, layer) for layer in inputs.values(name)]
    if isinstance(value, QgsCoordinateReferenceSystem):
        return [value.authid() or value.toWkt()] if value.isValid() else []
    return [] if value == definition.defaultValue() else [inputs.text(name)]
