"""One call of an algorithm, measured along each route that users take."""

import json
import sys
from dataclasses import dataclass, replace

from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
)

from ...resources.demo.command import command_line
from . import fresh_process, rasters, rows
from .bench import run_program

TEMPORARY = "TEMPORARY_OUTPUT"
MEMORY_LIMIT_MB = 300
TEN_TIMES_THE_PIXELS_LIMIT = 11


@dataclass(frozen=True)
class Call:
    algorithm: str
    inputs: dict
    outputs: dict
    """The suffix of each output's file, or TEMPORARY."""

    def on(self, **inputs):
        return replace(self, inputs={**self.inputs, **inputs})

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


def through_model(bench, call):
    step = QgsProcessingModelChildAlgorithm(call.algorithm)
    step.setChildId("step")
    for name, value in call.inputs.items():
        step.addParameterSources(name, [QgsProcessingModelChildParameterSource.fromStaticValue(value)])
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


def peak_memory(bench, call, label="peak memory above idle QGIS"):
    measured = in_fresh_qgis(call.algorithm, json.dumps(call.parameters(bench)))
    return rows.limited(label, measured["peak_mb"], "MB", MEMORY_LIMIT_MB)


def other_routes(bench, call, direct_seconds):
    """The rows that every job on a `MAP` shares. `direct_seconds` is its time through `processing.run`."""
    yield rows.multiple("in a model", through_model(bench, call), direct_seconds, "processing.run")
    yield rows.multiple(
        "qgis_process, net of a trivial run",
        through_qgis_process(bench, call),
        direct_seconds,
        "processing.run",
    )
    yield peak_memory(bench, call)
    if bench.scaling:
        small, large = (
            call.on(MAP=str(rasters.land_cover(side, bench.seed)))
            for side in (bench.size, round(bench.size * 10**0.5))
        )
        seconds, base = through_processing(bench, large), through_processing(bench, small)
        yield rows.multiple("ten times the pixels", seconds, base, "the time", TEN_TIMES_THE_PIXELS_LIMIT)
        yield peak_memory(bench, large, "ten times the pixels: peak memory")
