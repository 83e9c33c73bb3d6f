"""The ready-made models run headless, with temporary outputs between their steps."""

from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsProcessing, QgsProcessingContext, QgsProcessingModelAlgorithm, QgsVectorLayer
from qgis.PyQt import sip

from mapassay.algorithms.toolbox_models import MODELS
from support.geodata import cell_of, label_from, landscape, write_raster

NAMES = ("forms_to_report", "map_to_form", "probabilities_to_sample")
MAPPED, TRUTH = landscape()


def load(name):
    model = QgsProcessingModelAlgorithm()
    assert model.fromFile(str(MODELS / f"mapassay_{name}.model3"))
    return model


def is_made(output):
    return output.createByDefault() or not output.flags() & output.Flag.FlagOptional


@pytest.fixture
def run_model(provider):
    """Outputs are given and returned by their labels. Those that the dialog would make are temporary."""
    import processing

    context = QgsProcessingContext()

    def run(name, saved=None, **inputs):
        model = load(name)
        outputs = {output.description(): output for output in model.destinationParameterDefinitions()}
        wanted = {label: QgsProcessing.TEMPORARY_OUTPUT for label in outputs if is_made(outputs[label])}
        wanted.update(saved or {})
        destinations = {outputs[label].name(): str(path) for label, path in wanted.items()}
        results = processing.run(model, {**inputs, **destinations}, context=context, is_child_algorithm=True)
        found = {label: results[outputs[label].name()] for label in wanted}
        return {label: context.getMapLayer(value) or value for label, value in found.items()}

    yield run
    sip.delete(context)  # pytest keeps the last test's fixtures beyond QGIS


def values(layer, field):
    return [feature[field] for feature in layer.getFeatures()]


@pytest.mark.parametrize("name", NAMES)
def test_a_model_is_valid_described_and_has_no_overlapping_boxes(provider, name):
    model = load(name)
    assert model.validate() == (True, [])
    inputs, steps = model.parameterComponents(), model.childAlgorithms().values()
    assert all(model.parameterDefinition(key).help() for key in inputs)
    assert model.shortDescription()
    boxes = [*inputs.values(), *steps, *(box for step in steps for box in step.modelOutputs().values())]
    centres = np.array([(box.position().x(), box.position().y()) for box in boxes])
    size = boxes[0].size()
    overlaps = (abs(centres[:, None] - centres) < (size.width(), size.height())).all(axis=2)
    assert overlaps.sum() == len(boxes)


def test_a_model_proposes_a_form_on_the_user_s_computer_and_stores_no_path(provider):
    model = load("map_to_form")
    proposed = Path(model.parameterDefinition("referenceform:Form").defaultValueForGui())
    assert proposed.parent.is_dir()
    assert proposed.name not in (MODELS / "mapassay_map_to_form.model3").read_text(encoding="utf-8")


def test_a_map_alone_gives_the_planned_sample_and_its_form(run_model, run, tmp_path):
    path = str(write_raster(tmp_path / "map.tif", MAPPED))
    results = run_model("map_to_form", MAP=path)
    assert set(results) == {"Plan report", "Sample", "Form"}
    form = QgsVectorLayer(results["Form"])
    assert (
        form.featureCount() == results["Sample"].featureCount() == run("plansample", MAP=path).outputs["SIZE"]
    )
    assert form.editorWidgetSetup(form.fields().indexOf("reference")).type() == "ValueMap"
    assert "</html>" in Path(results["Plan report"]).read_text(encoding="utf-8")


def test_returned_forms_give_the_stratified_estimate(run_model, tmp_path):
    path, sample = str(write_raster(tmp_path / "map.tif", MAPPED)), tmp_path / "sample.gpkg"
    saved = {"Sample": sample, "Folder of blind copies": tmp_path / "copies"}
    run_model("map_to_form", saved, MAP=path, TARGET_SE=0.03, INTERPRETERS="A,B", SEED=1)
    copies = [str(label_from(copy, TRUTH)) for copy in (tmp_path / "copies").glob("*.gpkg")]
    assert len(copies) == 2

    results = run_model("forms_to_report", SAMPLE=str(sample), LABELS=copies)

    layer = QgsVectorLayer(str(sample))
    points = [feature.geometry().asPoint() for feature in layer.getFeatures()]
    cells = tuple(np.array([cell_of(point.x(), point.y()) for point in points]).T)
    weights = (np.bincount(MAPPED.ravel())[1:] / np.bincount(MAPPED[cells])[1:])[MAPPED[cells] - 1]
    expected = np.bincount(TRUTH[cells], weights)[1:] * 0.09
    assert values(results["Areas and accuracies"], "area_ha") == pytest.approx(expected, rel=2e-3)
    assert "</html>" in Path(results["Report"]).read_text(encoding="utf-8")


def test_probabilities_give_a_sample_of_every_class_and_confidence(run_model, tmp_path):
    chance = np.random.default_rng(1).choice([0.4, 0.6, 0.9], MAPPED.shape)
    stack = np.stack([np.where(code == MAPPED, chance, (1 - chance) / 2) for code in (1, 2, 3)])
    path = str(write_raster(tmp_path / "stack.tif", stack.astype(np.float32)))
    sample = run_model("probabilities_to_sample", PROBABILITIES=path)["Sample"]
    found = set()
    for feature in sample.getFeatures():
        cell = cell_of(*feature.geometry().asPoint())
        assert feature["map_class"] == str(MAPPED[cell])
        found.add((feature["stratum"], MAPPED[cell], chance[cell]))
    assert len(found) == len(set(values(sample, "stratum"))) == 9
