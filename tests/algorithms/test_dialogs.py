"""Every algorithm in QGIS's own dialogs, and in a saved model."""

import sys

import numpy as np
import pytest
from qgis.core import (
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProject,
    QgsRasterLayer,
)
from qgis.PyQt import sip
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QComboBox

from mapassay.algorithms.bridge.dialogs import ModelerPhrases
from mapassay.algorithms.bridge.parameters.choices import shown_as
from support.geodata import write_raster
from support.jobs import JOBS, job, write_scene


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return write_scene(tmp_path_factory.mktemp("scene"))


@pytest.fixture
def dialogs(provider, monkeypatch):
    """With no desktop, as Processing allows: it rejects the stand-in that pytest-qgis gives it."""
    from processing.gui.AlgorithmDialog import AlgorithmDialog
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
    from processing.modeler.ModelerParametersDialog import ModelerParametersDialog

    for name, module in list(sys.modules.items()):
        if name.startswith("processing.") and hasattr(module, "iface"):
            monkeypatch.setattr(module, "iface", None)
    return lambda algorithm, model: (
        AlgorithmDialog(algorithm.create()),
        BatchAlgorithmDialog(algorithm.create()),
        ModelerParametersDialog(algorithm.create(), model, "step"),
    )


def saved_and_loaded(name, parameters, path):
    step = QgsProcessingModelChildAlgorithm(f"mapassay:{name}")
    step.setChildId("step")
    for key, value in parameters.items():
        step.addParameterSources(key, [QgsProcessingModelChildParameterSource.fromStaticValue(value)])
    output = QgsProcessingModelOutput("Result", "Result")
    output.setChildId("step")
    output.setChildOutputName("OUTPUT")
    step.setModelOutputs({"Result": output})
    model, loaded = QgsProcessingModelAlgorithm(name), QgsProcessingModelAlgorithm()
    model.addChildAlgorithm(step)
    assert model.toFile(str(path))
    assert loaded.fromFile(str(path))
    return loaded


def test_every_algorithm_has_a_job(provider):
    assert {algorithm.name() for algorithm in provider.algorithms()} == set(JOBS)


@pytest.mark.parametrize("name", JOBS)
def test_an_algorithm_opens_in_every_dialog_and_runs_in_a_saved_model(
    provider, dialogs, files, tmp_path, name
):
    import processing

    algorithm = provider.algorithm(name)
    given = {**job(name, files), **({"INTERPRETERS": ""} if name == "referenceform" else {})}
    model = saved_and_loaded(name, given, tmp_path / "saved.model3")
    single, batch, step = dialogs(algorithm, model)
    for dialog in (single, batch, step):
        dialog.show()
    parameters = algorithm.parameterDefinitions()
    assert set(single.mainWidget().wrappers) == {parameter.name() for parameter in parameters}
    assert batch.mainWidget().tblParameters.columnCount() == len(parameters)
    # As pressing OK does, which also writes every widget's default into the step.
    model.setChildAlgorithm(step.createAlgorithm())
    model.updateDestinationParameters()
    for dialog in (single, batch, step):
        dialog.hide()
        sip.delete(dialog)

    (output,) = (definition.name() for definition in model.destinationParameterDefinitions())
    assert processing.run(model, {output: QgsProcessing.TEMPORARY_OUTPUT})[output] is not None


def test_the_dialog_lists_a_stacks_bands_and_chooses_none(provider, dialogs, tmp_path):
    stack = str(write_raster(tmp_path / "stack.tif", np.ones((4, 2, 2), np.int16)))
    layer = QgsProject.instance().addMapLayer(QgsRasterLayer(stack, "stack"))
    model = saved_and_loaded("classareas", {}, tmp_path / "saved.model3")
    opened = dialogs(provider.algorithm("classareas"), model)
    opened[0].setParameters({"MAP": layer.id()})
    box = opened[0].mainWidget().wrappers["BAND"].wrappedWidget()
    shown = box.count(), box.currentData()
    for dialog in opened:
        sip.delete(dialog)
    QgsProject.instance().clear()
    assert shown == (5, -1)


def test_a_dialog_shows_phrases_for_choices_and_passes_words(provider, dialogs):
    for algorithm in provider.algorithms():
        dialog = algorithm.createCustomParametersWidget(None)
        for parameter in algorithm.parameterDefinitions():
            if parameter.type() == "enum":
                wrapper = dialog.mainWidget().wrappers[parameter.name()]
                for word in parameter.options():
                    wrapper.setParameterValue(word, QgsProcessingContext())
                    assert wrapper.parameterValue() == word
                    assert word.isdigit() or wrapper.wrappedWidget().currentText().endswith(f" ({word})")
        sip.delete(dialog)


def test_the_modeler_shows_phrases_and_saves_words(provider, dialogs, tmp_path, monkeypatch):
    pages = []
    monkeypatch.setattr(QDesktopServices, "openUrl", pages.append)
    phrases = ModelerPhrases()
    phrases.install()
    model = saved_and_loaded("drawsample", {"DESIGN": "spread"}, tmp_path / "saved.model3")
    *_, step = opened = dialogs(provider.algorithm("drawsample"), model)
    step.show()
    step.buttonBox.helpRequested.emit()
    shown = [box.currentText() for box in step.findChildren(QComboBox)]
    saved = step.createAlgorithm().parameterSources()["DESIGN"][0].staticValue()
    for dialog in opened:
        sip.delete(dialog)
    phrases.remove()
    assert shown_as("DESIGN", "spread") in shown
    assert saved == "spread"
    assert [page.fragment() for page in pages] == ["drawsample"]


def test_a_message_names_a_field_by_its_label_and_leaves_users_text_alone(run, provider, tmp_path):
    (tmp_path / "MAP.csv").write_text("map,SAMPLE\n1,1\n2,1\n")
    with pytest.raises(QgsProcessingException) as refusal:
        run("estimate", SAMPLE=tmp_path / "MAP.csv")
    label = provider.algorithm("estimate").parameterDefinition("REFERENCE_FIELD").description()
    assert f"“{label}” (REFERENCE_FIELD)" in str(refusal.value)
    assert str(refusal.value).count("“") == 1


def test_a_report_names_a_field_by_its_label_too(run, provider, files, tmp_path):
    run("plansample", MAP=job("classareas", files)["MAP"], OUTPUT_HTML=tmp_path / "plan.html")
    label = provider.algorithm("plansample").parameterDefinition("PILOT").description()
    assert f"“{label}” (PILOT)" in (tmp_path / "plan.html").read_text(encoding="utf-8")
