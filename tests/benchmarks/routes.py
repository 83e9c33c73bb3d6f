"""One call of an algorithm, measured along each route that users take."""

import importlib
import json
import sys
import time
from dataclasses import dataclass, replace
from unittest.mock import patch

from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
)

from ...resources.demo.command import command_line
from . import fresh_process, rows
from .bench import run_program

TEMPORARY = "TEMPORARY_OUTPUT"
MEMORY_LIMIT_MB = 300
JOB_FUNCTIONS = {
    "designsample": "design.one_step.job:design_sample",
    "classareas": "geodata.counting.map_classes:class_areas",
    "buildstrata": "design.strata.job:build_strata",
    "plansample": "design.plan.job:plan_sample",
    "drawsample": "design.draw.job:draw_sample",
    "referenceform": "reference.form.job:prepare_form",
    "mergelabels": "reference.merge.job:merge_labels",
    "estimate": "accuracy.estimate.job:estimate",
    "estimatechange": "accuracy.change.job:estimate_change",
    "estimatequantity": "accuracy.quantity.job:estimate_quantity",
    "assessmatrix": "accuracy.matrix.job:assess_matrix",
    "comparemaps": "accuracy.compare.job:compare_maps",
    "arla": "noisy_labels.scene.job:score_scene",
    "arlatiles": "noisy_labels.tiles.job:score_tiles",
    "maxprobability": "probability.layers.job:max_probability",
    "reviewsites": "probability.review_sites.job:review_sites",
    "calibration": "probability.calibration.job:calibrate",
}


@dataclass(frozen=True)
class Call:
    algorithm: str
    inputs: dict
    outputs: dict
    """The suffix of each output's file, or TEMPORARY."""

    def on(self, **inputs):
        return replace(self, inputs={**self.inputs, **inputs})

    def writing(self, **outputs):
        return replace(self, outputs={**self.outputs, **outputs})

    def parameters(self, bench):
        """With new file names each time, so that no run pays for deleting the last one's outputs."""
        paths = {
            name: kind if kind == TEMPORARY else str(bench.new_path(kind))
            for name, kind in self.outputs.items()
        }
        return {**self.inputs, **paths}


def through_processing(bench, call):
    import processing

    return bench.seconds(lambda: processing.run(call.algorithm, call.parameters(bench)))


def in_core(bench, call):
    """The algorithm's one call of `core`: all but reading layers and writing layers and reports."""
    module, name = JOB_FUNCTIONS[call.algorithm.partition(":")[2]].split(":")
    module = importlib.import_module(f"mapassay.core.{module}")
    job, times = getattr(module, name), []

    def timed(*arguments, **keywords):
        start = time.perf_counter()
        result = job(*arguments, **keywords)
        times.append(time.perf_counter() - start)
        return result

    with patch.object(module, name, timed):
        through_processing(bench, call)
    return min(times)


def through_model(bench, call):
    step = QgsProcessingModelChildAlgorithm(call.algorithm)
    step.setChildId("step")
    for name, value in call.inputs.items():
        values = value if isinstance(value, list) else [value]
        step.addParameterSources(
            name, list(map(QgsProcessingModelChildParameterSource.fromStaticValue, values))
        )
    outputs = {name: QgsProcessingModelOutput(name, name) for name in call.outputs}
    for name, output in outputs.items():
        output.setChildId("step")
        output.setChildOutputName(name)
    step.setModelOutputs(outputs)
    model = QgsProcessingModelAlgorithm("benchmark")
    model.addChildAlgorithm(step)
    model.updateDestinationParameters()
    # QGIS versions differ in how they name a model's outputs, but not in how they describe them.
    destinations = {
        definition.name(): call.outputs[definition.description()]
        for definition in model.destinationParameterDefinitions()
    }
    return through_processing(bench, Call(model, {}, destinations))


def through_qgis_process(bench, call):
    trivial = command_line("native:raisewarning", {"MESSAGE": "idle"})
    whole = bench.seconds(lambda: run_program(command_line(call.algorithm, call.parameters(bench))))
    return max(whole - bench.seconds(lambda: run_program(trivial)), 0)


def in_fresh_qgis(*arguments):
    printed = run_program([sys.executable, "-m", fresh_process.__name__, *arguments])
    return json.loads(printed.splitlines()[-1])


def peak_megabytes(bench, call):
    return in_fresh_qgis(call.algorithm, json.dumps(call.parameters(bench)))["peak_mb"]


def peak_memory(bench, call, label="peak memory above idle QGIS"):
    return rows.limited(label, peak_megabytes(bench, call), "MB", MEMORY_LIMIT_MB)
