"""Writes the ready-made models with QGIS's own model API: `make models`."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
    QgsProcessingParameterDefinition,
    QgsProcessingParameters,
)
from qgis.core import QgsProcessingModelChildParameterSource as Source
from qgis.PyQt.QtCore import QPointF, QSizeF

from ...algorithms.provider import MapAssayProvider

Flag = QgsProcessingParameterDefinition.Flag

# The inputs stand in a column on the left. The steps go down beside them, each with its outputs on the right.
BOX = QSizeF(260, 36)
LEFT, TOP, ROW, COLUMN, STEP_DOWN = 160, 50, 70, 400, 190


class Model:
    def __init__(self, name: str, description: str) -> None:
        self._model = QgsProcessingModelAlgorithm(name, "MapAssay", "mapassay")
        self._help = {"ALG_DESC": description, "SHORT_DESCRIPTION": description}
        self._order: list[str] = []

    def input(self, algorithm: str, name: str, label: str = "", required: bool = False) -> Source:
        """An input with the type, default and help of an algorithm's parameter."""
        original = _definition(algorithm, name)
        definition = QgsProcessingParameters.parameterFromVariantMap(original.toVariantMap())
        definition.setDescription(label or original.description())
        flags = definition.flags() & ~Flag.FlagAdvanced
        definition.setFlags(flags & ~Flag.FlagOptional if required else flags)
        box = QgsProcessingModelParameter(name)
        box.setPosition(QPointF(LEFT, TOP + ROW * len(self._order)))
        box.setSize(BOX)
        self._model.addModelParameter(definition, box)
        self._help[name] = original.help()
        self._order.append(name)
        return Source.fromModelParameter(name)

    def step(self, algorithm: str, outputs: dict[str, str], **sources: Source) -> None:
        """`outputs` names the results that the user gets. Any others are temporary."""
        x, y = LEFT + COLUMN, TOP + ROW + STEP_DOWN * len(self._model.childAlgorithms())
        step = QgsProcessingModelChildAlgorithm(f"mapassay:{algorithm}")
        step.setChildId(algorithm)
        step.setDescription(step.algorithm().displayName())
        step.setPosition(QPointF(x, y))
        step.setSize(BOX)
        # The modeler calls a step invalid unless it has a value for every parameter that is not optional.
        defaults = {
            definition.name(): Source.fromStaticValue(definition.defaultValue())
            for definition in step.algorithm().parameterDefinitions()
            if not definition.isDestination() and not definition.flags() & Flag.FlagOptional
        }
        for name, source in {**defaults, **sources}.items():
            step.addParameterSources(name, [source])
        boxes = {}
        for row, (name, label) in enumerate(outputs.items()):
            boxes[label] = box = QgsProcessingModelOutput(label, label)
            box.setChildId(algorithm)
            box.setChildOutputName(name)
            box.setPosition(QPointF(x + COLUMN, y + 40 + 50 * row))
            box.setSize(BOX)
            self._help[f"{algorithm}:{label}"] = _definition(algorithm, name).help()
        step.setModelOutputs(boxes)
        self._model.addChildAlgorithm(step)

    def result(self, algorithm: str, name: str) -> Source:
        """A step's output as the input of a later one. The user can then no longer skip it."""
        step = self._model.childAlgorithm(algorithm)
        boxes = step.modelOutputs()
        for box in boxes.values():
            box.setMandatory(box.isMandatory() or box.childOutputName() == name)
        step.setModelOutputs(boxes)
        return Source.fromChildOutput(algorithm, name)

    def write(self, name: str) -> None:
        self._model.setParameterOrder(self._order)
        self._model.setHelpContent(self._help)
        self._model.updateDestinationParameters()
        for output in self._model.destinationParameterDefinitions():
            output.setGuiDefaultValueOverride(None)  # a path on this computer, which QGIS renews
        path = Path(__file__).with_name(f"mapassay_{name}.model3")
        if not self._model.toFile(str(path)):
            raise OSError(f"cannot write {path}")
        # Qt orders attributes at random, which would change the file on every run.
        path.write_text(ET.canonicalize(from_file=path) + "\n", encoding="utf-8")


def _definition(algorithm: str, name: str) -> QgsProcessingParameterDefinition:
    found = QgsApplication.processingRegistry().algorithmById(f"mapassay:{algorithm}")
    return found.parameterDefinition(name)


def map_to_form() -> None:
    model = Model(
        "Map to reference form",
        "Plans a stratified sample of a map for its overall accuracy, draws it, and makes the form to label. "
        "Save the sample: it carries the design that the estimates need.",
    )
    shared = {name: model.input("classareas", name) for name in ("MAP", "BAND", "LEGEND", "IGNORE")}
    precision = {name: model.input("plansample", name) for name in ("TARGET_SE", "MIN_PER_STRATUM")}
    seed = model.input("drawsample", "SEED")
    people = model.input("referenceform", "INTERPRETERS")
    model.step("plansample", {"OUTPUT_HTML": "Plan report"}, **precision, **shared)
    plan = model.result("plansample", "OUTPUT")
    model.step("drawsample", {"OUTPUT": "Sample"}, PLAN=plan, SEED=seed, **shared)
    model.step(
        "referenceform",
        {"OUTPUT": "Form", "OUTPUT_FOLDER": "Folder of blind copies"},
        SAMPLE=model.result("drawsample", "OUTPUT"),
        SEED=seed,
        INTERPRETERS=people,
        **shared,
    )
    model.write("map_to_form")


def forms_to_report() -> None:
    model = Model(
        "Returned forms to report",
        "Merges the interpreters' labels into the sample, then estimates accuracy and area. Conflicts are "
        "left out and counted: label them, and run the model again with them as adjudicated labels.",
    )
    sources = {
        name: model.input("mergelabels", name, required=name == "SAMPLE")
        for name in ("SAMPLE", "LABELS", "ADJUDICATED", "LEGEND")
    }
    results = {"OUTPUT": "Merged sample", "OUTPUT_CONFLICTS": "Conflicts", "OUTPUT_HTML": "Agreement report"}
    model.step("mergelabels", results, **sources)
    model.step(
        "estimate",
        {"OUTPUT_HTML": "Report", "OUTPUT": "Areas and accuracies"},
        SAMPLE=model.result("mergelabels", "OUTPUT"),
        LEGEND=sources["LEGEND"],
    )
    model.write("forms_to_report")


def probabilities_to_sample() -> None:
    model = Model(
        "Probabilities to sample",
        "Makes a class map from a classifier's probabilities, splits each class by confidence, and draws a "
        "sample from those strata.",
    )
    stack = model.input("maxprobability", "PROBABILITIES", required=True)
    classes = model.input("maxprobability", "CLASSES")
    breaks = model.input("buildstrata", "BREAKS")
    draw = {name: model.input("drawsample", name) for name in ("SIZE", "MIN_PER_STRATUM", "SEED")}
    model.step("maxprobability", {"OUTPUT_CLASS": "Class map"}, PROBABILITIES=stack, CLASSES=classes)
    model.step(
        "buildstrata",
        {"OUTPUT": "Strata"},
        MAP=model.result("maxprobability", "OUTPUT_CLASS"),
        PROBABILITY=model.result("maxprobability", "OUTPUT"),
        BREAKS=breaks,
    )
    strata = model.result("buildstrata", "OUTPUT")
    model.step("drawsample", {"OUTPUT": "Sample", "OUTPUT_HTML": "Sample report"}, MAP=strata, **draw)
    model.write("probabilities_to_sample")


if __name__ == "__main__":
    application, provider = QgsApplication([], False), MapAssayProvider()
    application.processingRegistry().addProvider(provider)
    map_to_form()
    forms_to_report()
    probabilities_to_sample()
